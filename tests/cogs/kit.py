"""Playing through the real cogs on a simulated Discord."""

import copy
import random
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from bot import Turnpost
from demo.simulation.access import Simulation

SILENT = 1 << 12
SENDING = ("POST", "/channels/*/messages")
SEATS = ("tp:claim", "tp:wait", "tp:stand-in", "tp:open-seat")
LOOKING = (
    "tp:orders",
    "tp:board",
    "tp:hand",
    "tp:score",
    "tp:rules",
    "tp:follow:",
    "tp:log",
    "tp:back",
    "tp:outlook",
    *SEATS,
)


@dataclass(frozen=True)
class Control:
    """A button, or one option of a list."""

    label: str
    id: str
    value: str | None = None
    description: str = ""
    several: bool = False


class Ping(NamedTuple):
    at: datetime
    name: str
    how: str
    """`ping`, `silent` or `dm`."""


class Shown:
    """A message as it was when looked at. Its controls can be pressed even once they are gone."""

    def __init__(self, world, message):
        self._world = world
        self.raw = copy.copy(message)
        self.id, self.text, self.private = message.id, message.content, message.is_ephemeral
        self.line = self.text.partition("\n")[0]
        self.pinged = world.pinged_by.get(message.id, [])

    @property
    def controls(self):
        found = []
        for part in (part for row in self.raw.components for part in row["components"]):
            if "options" in part:
                several = ":tick:" in part["custom_id"]
                found += [
                    Control(
                        o["label"], part["custom_id"], o["value"], o.get("description", ""), several
                    )
                    for o in part["options"]
                ]
            elif not part.get("disabled"):
                found.append(Control(part["label"], part["custom_id"]))
        return found

    @property
    def labels(self):
        return [control.label for control in self.controls]

    def control(self, label):
        """The one with that label, or else the first whose label begins so."""
        found = [c for c in self.controls if c.label == label]
        found += [c for c in self.controls if c.label.startswith(label)]
        assert found, f"no {label!r} among {self.labels} under {self.text!r}"
        return found[0]

    @property
    def alt(self):
        return self.raw.attachments[0]["description"] if self.raw.attachments else None

    @property
    def picture(self):
        [attachment] = self.raw.attachments
        return self._world.simulation.file(attachment["url"])

    def now(self):
        """The same message as it is now; None if it has been deleted."""
        message = self._world.simulation.stored(self.raw.channel_id).get(self.id)
        return message and Shown(self._world, message)

    def __repr__(self):
        return f"<Shown {self.text!r} {self.labels}>"


class Person:
    """Each action returns the private message that it made or changed, if any."""

    def __init__(self, world, actor, name):
        self.name = name
        self._world = world
        self.actor = actor
        self.id = actor.id
        self.mention = f"<@{actor.id}>"

    @property
    def locale(self):
        return self._world.simulation.locales.get(self.id, "en-US")

    @locale.setter
    def locale(self, locale):
        self._world.simulation.locales[self.id] = locale

    async def slash(self, name, channel=None, /, **options):
        """The channel may be `actor.user.dm_channel`."""
        where = (channel or self._world.channel).id
        return self._answer(await self._world.simulation.command(self.actor, where, name, options))

    async def suggestions(self, name, option, typed="", channel=None):
        where = (channel or self._world.channel).id
        result = await self._world.simulation.suggest(self.actor, where, name, option, typed, {})
        assert result.acknowledged
        return {choice["value"]: choice["name"] for choice in result.autocomplete_choices}

    async def press(self, shown, control):
        control = shown.control(control) if isinstance(control, str) else control
        return (
            await self.tick(shown, [control])
            if control.value
            else await self.send(shown, control.id)
        )

    async def tick(self, shown, controls):
        controls = [shown.control(c) if isinstance(c, str) else c for c in controls]
        return await self.send(shown, controls[0].id, [control.value for control in controls])

    async def send(self, shown, custom_id, values=None):
        """A click with any id, as a client that is out of date, or forging, would send it."""
        return self._answer(await self._dispatch(shown, custom_id, values))

    async def _dispatch(self, shown, custom_id, values=None):
        return await self._world.simulation.click(self.actor, shown.raw, custom_id, values)

    def _answer(self, result):
        assert result.acknowledged, "an interaction went unanswered"
        answers = Simulation.private_answers(result)
        return Shown(self._world, answers[-1]) if answers else None

    async def fill_in(self, shown, label, text):
        """Press a button that opens a form, and submit that."""
        opened = await self._dispatch(shown, shown.control(label).id)
        await self._world.restart()  # a form outlives the process that showed it
        return self._answer(await self.actor.submit_modal(opened, {"text": text}))

    async def submit(self, shown, custom_id, text):
        """Like `send`, as a form that the bot never showed, opened from that message."""
        result = await self._world.simulation.submit(
            self.actor, shown.raw.channel_id, shown.raw, custom_id, {"text": text}
        )
        return self._answer(result)

    def dismiss(self, shown):
        self._world.simulation.dismiss(shown.raw.channel_id, shown.id)


class World:
    """A server with one channel, `general`, and the bot."""

    def __init__(self, env, settings):
        self.env = env
        self.simulation = Simulation(env)
        self.settings = settings
        self.guild = env.create_guild("Server")
        self.channel = self.guild.create_text_channel("general")
        self.people = {}
        self.pings = []
        self.pinged_by = {}
        """By message, as it was sent: an edit changes its mentions, but pings nobody."""
        self.simulation.on_message(self._note_ping)

    def _note_ping(self, message):
        self.pinged_by[message.id] = list(message.ping_user_ids)
        by_dm = self.simulation.recipient(message.channel_id)
        how = "dm" if by_dm else "silent" if message.flags & SILENT else "ping"
        for user in [by_dm] if by_dm else message.ping_user_ids:
            self.pings.append(Ping(self.now, self.people[user].name, how))

    @property
    def now(self):
        return self.env.now()

    async def wait(self, **time):
        await self.env.advance_time(timedelta(**time).total_seconds())

    async def wait_until(self, moment):
        await self.env.advance_time((moment - self.now).total_seconds())

    async def outage(self, **time):
        """The bot is stopped, and started again that much later."""
        await self._stop()
        await self.wait(**time)
        await self.restart()

    async def _stop(self):
        await self.simulation.stop_bot()

    async def gateway_says(self, event, *details):
        await self.simulation.gateway_says(event, *details)

    async def add_bot(self, guild):
        await self.simulation.add_bot(guild)

    async def remove_bot(self, guild, **details):
        await self.simulation.remove_bot(guild, **details)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.settings.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    async def delete(self, shown):
        await self.simulation.delete_message(shown.raw.channel_id, shown.id)

    async def delete_channel(self, channel):
        await self.simulation.delete_channel(channel.id)

    async def rename(self, channel):
        await self.simulation.edit_channel(channel.id, {"name": "renamed"})

    async def lock(self, thread, *, locked=True):
        await self.simulation.edit_channel(thread.id, {}, locked=locked)

    @property
    def requests(self):
        return self.env.http_requests

    def person(self, name, *, moderator=False, administrator=False, guild=None, roles=()):
        guild = guild or self.guild
        rights = discord.Permissions(manage_messages=True, manage_channels=True, manage_guild=True)
        rights.administrator = administrator
        roles = (
            [guild.create_role("mod", permissions=rights)] if moderator or administrator else roles
        )
        user = self.env.create_user(f"user{len(self.people)}")
        person = Person(self, guild.add_member(user, nick=name, roles=roles), name)
        self.people[person.id] = person
        return person

    def new_channel(self, name, **denied_to_bot):
        overwrites = {self.guild.me: discord.PermissionOverwrite(**denied_to_bot)}
        return self.guild.create_text_channel(
            name, overwrites=overwrites if denied_to_bot else None
        )

    def posts(self, channel=None):
        messages = self.simulation.stored((channel or self.channel).id).values()
        return [Shown(self, message) for message in messages if self._is_post(message)]

    def post(self, channel=None):
        """The bot's latest public message."""
        messages = self.simulation.stored((channel or self.channel).id).values()
        return Shown(self, next(filter(self._is_post, reversed(messages))))

    def _is_post(self, message):
        return (
            message.author_id not in self.people
            and not message.is_ephemeral
            and message.type in (0, 19, 20)
        )

    def live_post(self, channel=None):
        """The latest with a picture: a word about a seat or a vote may have come after it."""
        messages = reversed(self.simulation.stored((channel or self.channel).id).values())
        return Shown(self, next(m for m in messages if self._is_post(m) and m.attachments))

    def mover(self, channel=None):
        """Whom the latest post asks to move; None once the game is over."""
        line = self.live_post(channel).line
        return next((p for p in self.people.values() if line.startswith(p.mention)), None)

    async def restart(self, **changed_settings):
        self.settings = replace(self.settings, **changed_settings)
        await self.simulation.restart_bot(Turnpost(self.settings))

    async def start(self, game, people, computers=0, channel=None, pace=None):
        host, *guests = people
        await host.slash("game new", channel, game=game)
        if pace:
            await host.press(self.post(channel), pace)
        for guest in guests:
            await guest.press(self.post(channel), "Join")
        for _ in range(computers):
            await host.press(self.post(channel), "Add computer")
        await host.press(self.post(channel), "Start")

    async def at_once(self, *clicks):
        """Let (person, shown, label) clicks all arrive before the bot handles any."""
        async with self.simulation.all_at_once():
            results = [
                await who._dispatch(shown, shown.control(label).id) for who, shown, label in clicks
            ]
        return [click[0]._answer(result) for click, result in zip(clicks, results, strict=True)]

    async def draw_and_load(self, channel=None):
        """A whole turn of a truck game, while two trucks have room."""
        mover = self.mover(channel)
        await mover.press(self.live_post(channel), "Draw")
        await mover.press(self.live_post(channel), "Load truck")

    async def play_turn(self, dice, channel=None, between_clicks=None):
        """One turn at random, only by pressing what the bot shows."""
        mover, post = self.mover(channel), self.live_post(channel)
        panel = None
        for _ in range(200):
            shown = panel or post.now()
            control = dice.choice([c for c in shown.controls if not c.id.startswith(LOOKING)])
            if control.several:
                ticks = [c for c in shown.controls if c.several and dice.random() < 0.6]
                panel = await mover.tick(shown, ticks or [control])
            else:
                panel = await mover.press(shown, control)
            if panel and panel.line.startswith("📋"):
                panel = None  # it only says why an order has called them
            assert panel is None or "❗" not in panel.text, panel
            if self.live_post(channel).id != post.id:
                leads_on = panel and any(c.id.startswith("tp:turn:") for c in panel.controls)
                assert panel is None or leads_on, f"the panel outlived its turn: {panel}"
                return
            if between_clicks:
                await between_clicks(panel)
        raise AssertionError("the turn does not end")

    async def play_on(self, turns=10_000, seed=0, channel=None, between_clicks=None):
        """Up to that many turns by people. Returns how many were played."""
        dice = random.Random(seed)
        for played in range(turns):
            if self.mover(channel) is None:
                return played
            await self.play_turn(dice, channel, between_clicks)
        return turns
