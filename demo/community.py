"""The demo's server: its members and channels, and the bot in it."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

import discord
from simcord import InteractionResult, MemberActor

from bot import Settings, Turnpost
from demo.activity import Activity
from demo.simulation.access import Simulation
from demo.simulation.environments import LiveEnv
from demo.words import discord_locale, words_in

_PEOPLE = {
    **dict.fromkeys(("Ann", "Bob", "Cleo", "Dev", "Eli"), "player"),
    "Sam": "spectator",
    "Mia": "moderator",
}
_ROBOTS = "Chip Dot Bolt Nut Pixel Rivet Volt Watt Byte Fuse Gear Coil Zinc"
_MODERATING = discord.Permissions(
    manage_channels=True,
    manage_events=True,
    manage_guild=True,
    manage_messages=True,
    manage_threads=True,
)
PATIENCE = 30
"""Seconds to wait for an answer. The bot is quick, but the machine may be busy."""


class Community:
    def __init__(self, settings: Settings, language: str) -> None:
        self._settings = settings
        self.language = language
        self.activity = Activity()
        self.env = LiveEnv(Turnpost(settings), self.activity.announce)
        self.simulation = Simulation(self.env)
        self._steady = asyncio.Lock()
        """Held while time is skipped or the bot restarts, so that no click falls into that."""
        self.readers: Counter[int] = Counter()
        """By channel, how many tabs show it."""
        self.unread: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """By person, the channels with something new, and how often it pings them."""

        words = words_in(language)
        guild = self.env.create_guild(words["server"], preferred_locale=discord_locale(language))
        self.home, self.free_channel, self.robots_channel, self.league_channel = (
            guild.create_text_channel(words[f"channel-{name}"])
            for name in ("home", "free", "robots", "league")
        )
        roles = {"moderator": [guild.create_role("moderator", permissions=_MODERATING)]}
        people = [
            guild.add_member(self.env.create_user(name), roles=roles.get(role, ()))
            for name, role in _PEOPLE.items()
        ]
        self.people = {person.id: person for person in people}
        self.roles = {person.id: _PEOPLE[person.name] for person in people}
        self.direct = {person.id: person.user.dm_channel.id for person in people}
        organiser = guild.create_role(
            "organiser", permissions=discord.Permissions(manage_events=True)
        )
        self.server_roles = {
            role.id: role for role in (guild.default_role, *roles["moderator"], organiser)
        }
        self.robots = [
            guild.add_member(self.env.create_user(f"🤖 {name}"), roles=[] if index else [organiser])
            for index, name in enumerate(_ROBOTS.split())
        ]
        self.members = self.people | {robot.id: robot for robot in self.robots}
        self.simulation.locales |= dict.fromkeys(self.members, discord_locale(language))
        self.simulation.on_message(
            lambda message: self._mark_unread(message.channel_id, message.ping_user_ids)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """It opens on a lobby, and a pointer to what else there is."""
        await self.env.start()
        try:
            host, *_, moderator = self.people.values()
            await self._open_lobby(host)
            await moderator.send(self.home, self._welcome(moderator))
            self.unread.clear()
            yield
        finally:
            await self.simulation.stop_bot()
            await self.env.shutdown()

    async def _open_lobby(self, host: MemberActor) -> None:
        """Its pace is chosen, or a game against computers would have no reminder to skip to."""
        simulation, home = self.simulation, self.home.id
        await self.ask(partial(simulation.command, host, home, "game new", {}))
        await self.env.settle()
        lobby = simulation.history(host.id, home)[-1]
        paces = lobby.control("pace")
        assert paces is not None
        stored = simulation.stored(home)[lobby.id]
        await self.ask(partial(simulation.click, host, stored, paces["custom_id"], ["daily"]))
        await self.env.settle()

    def _welcome(self, author: MemberActor) -> str:
        ids = {c["name"]: c["id"] for c in self.simulation.commands(author.id, self.home.id)}
        return words_in(self.language)["welcome"].format(
            tutorial=f"</tutorial:{ids['tutorial']}>",
            channel=self.robots_channel.mention,
            league=self.league_channel.mention,
        )

    def _mark_unread(self, channel_id: int, pinged: list[int]) -> None:
        recipient = self.simulation.recipient(channel_id)
        for person_id in [recipient] if recipient else self.people:
            unread = self.unread[person_id]
            unread[channel_id] = unread.get(channel_id, 0) + (person_id in (recipient, *pinged))

    def mark_read(self, person_id: int, channel_id: int) -> None:
        if self.unread[person_id].pop(channel_id, None) is not None:
            self.activity.announce()

    async def ask(self, interact: Callable[[], Awaitable[InteractionResult]]) -> InteractionResult:
        """Waits for the bot's first answer. Raises `TimeoutError`."""
        async with self._steady:
            result = await interact()
        async with asyncio.timeout(PATIENCE):
            await self.activity.until(lambda: result.acknowledged)
        self.env.forget_the_past()
        return result

    async def say(self, person: MemberActor, channel_id: int, text: str) -> None:
        async with self._steady:
            if channel_id == self.direct.get(person.id):
                await person.user.send_dm(text)
            else:
                await person.send(self.simulation.channel(person, channel_id), text)

    async def skip(self, time: timedelta) -> None:
        async with self._steady:
            await self.env.advance_time(time.total_seconds())
        self.activity.announce()

    async def delete_thread(self, thread_id: int) -> None:
        async with self._steady:
            await self.simulation.delete_channel(thread_id)

    async def restart(self) -> None:
        """A new bot, which has nothing of the old one but its database."""
        async with self._steady:
            await self.simulation.restart_bot(Turnpost(self._settings))
