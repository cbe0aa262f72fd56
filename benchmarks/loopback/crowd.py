"""People at thousands of tables: their turns, and what else they ask for meanwhile."""

import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from benchmarks.loopback.channels import Channel, Interaction
from benchmarks.loopback.league import LAST_ENTRANT, league_channel
from benchmarks.loopback.players import Players
from benchmarks.loopback.process import BotProcess
from benchmarks.loopback.seeding import Seeded
from benchmarks.loopback.standin import StandIn

NEVER = float("inf")
_PAUSE, _PATIENCE = 0.5, 300
_TURNS_TO_A_REQUEST = {
    "games": 20,
    "orders": 30,
    "hint": 50,
    "tables": 50,
    "replay": 100,
    "leaderboard": 100,
}
_TURNS_TO_A_REVIEW = 1200
_THEN_PRESS = {"games": "turn", "orders": "give-order", "replay": "replay"}


@dataclass
class Figures:
    posts: list[float] = field(default_factory=list)
    """Seconds from a turn's last click to the next post."""
    posts_before_league: int = 0
    interactions: list[Interaction] = field(default_factory=list)
    clicks: list[Interaction] = field(default_factory=list)
    """Those of turns."""
    asked: Counter[str] = field(default_factory=Counter)
    answered: Counter[str] = field(default_factory=Counter)
    megabytes: list[Counter[str]] = field(default_factory=list)
    """Each second, by the kind of process."""
    cpu_seconds: float = 0
    cpu_seconds_by_kind: Counter[str] = field(default_factory=Counter)
    own_cpu_seconds: float = 0

    @property
    def turns(self) -> int:
        return len(self.posts) - self.posts.count(NEVER)


class Crowd:
    """Turns begin at random moments at random tables, however far behind the bot is."""

    def __init__(
        self,
        discord: StandIn,
        tables: list[Seeded],
        mix: Mapping[str, int],
        dice: random.Random,
        *,
        only_turns: bool,
    ) -> None:
        """`mix` gives each game's share of the turns."""
        self._figures = Figures()
        self._discord = discord
        self._finished = [seeded for seeded in tables if seeded.table.is_over]
        self._idle = defaultdict[str, list[Seeded]](list)
        for seeded in tables:
            if not seeded.table.is_over:
                self._idle[seeded.table.game_name].append(seeded)
        self._league = league_channel()
        discord.channels[self._league.id] = self._league
        self._mix = mix
        self._dice = dice
        self._only_turns = only_turns

    async def run(
        self, bot: BotProcess, rate: float, seconds: float, *, league: bool = False
    ) -> Figures:
        """The figures are of this run alone. A `league` starts halfway."""
        self._figures = figures = Figures()
        earlier = len(self._discord.interactions)
        self._discord.counts.clear()
        dice, began = self._dice, time.monotonic()
        cpu, own_cpu = bot.cpu_seconds(), time.process_time()
        watching = asyncio.create_task(self._watch(bot))
        moments = sorted(dice.uniform(0, seconds) for _ in range(round(rate * seconds)))
        async with asyncio.TaskGroup() as people:
            for number, moment in enumerate(moments):
                await asyncio.sleep(began + moment - time.monotonic())
                idle = self._idle[dice.choices([*self._mix], [*self._mix.values()])[0]]
                if idle:
                    people.create_task(self._turn(idle.pop(dice.randrange(len(idle))), number))
                else:
                    figures.posts.append(NEVER)  # every table of that game still waits for the bot
                if number % _TURNS_TO_A_REVIEW == 0 and self._finished and not self._only_turns:
                    people.create_task(self._review(self._finished.pop()))
                if league and number == len(moments) // 2:
                    people.create_task(self._start_league())
        watching.cancel()
        figures.interactions = [*self._discord.interactions.values()][earlier:]
        figures.cpu_seconds = bot.cpu_seconds() - cpu
        figures.own_cpu_seconds = time.process_time() - own_cpu
        return figures

    async def _turn(self, seeded: Seeded, number: int) -> None:
        figures, channel = self._figures, self._channel(seeded)
        players = Players(self._discord, channel, self._dice, pause=_PAUSE, patience=_PATIENCE)
        for offset, (command, every) in enumerate(_TURNS_TO_A_REQUEST.items()):
            if number % every == offset and not self._only_turns:
                await self._ask(players, seeded, command)
        clicks: list[Interaction] = []
        players.on_click = lambda call, _: clicks.append(call)
        posted = await players.take_turn()
        figures.clicks += clicks
        if not posted:
            seen = [one.text for one in (channel.post, *(call.shown for call in clicks)) if one]
            print(f"Table {seeded.table.id} got no post. Its player saw {seen}", file=sys.stderr)
        figures.posts.append(channel.post.sent_at - players.last_click_at if posted else NEVER)
        if players.can_move:
            self._idle[seeded.table.game_name].append(seeded)

    async def _ask(self, players: Players, seeded: Seeded, command: str) -> None:
        """The mover asks, and presses one thing in the answer. Orders are for somebody else."""
        channel, user_id = players.channel, players.caller
        if command == "orders":
            user_id = next((other for other in seeded.table.user_ids if other != user_id), user_id)
        self._figures.asked[command] += 1
        call = await self._discord.command(user_id, channel, command)
        if not (call and await channel.until(lambda: call.shown, _PATIENCE)):
            return
        offered = [one for one in call.shown.controls if one.verb == _THEN_PRESS.get(command)]
        is_mover_alone = command == "orders" and user_id == players.caller
        if offered and not is_mover_alone:
            await asyncio.sleep(_PAUSE)
            if not await players.press(user_id, call.shown, self._dice.choice(offered)):
                return
        self._figures.answered[command] += 1

    async def _review(self, seeded: Seeded) -> None:
        channel = self._channel(seeded)
        self._figures.asked["review"] += 1
        call = await self._discord.command(seeded.table.host_id, channel, "review")
        if call and await channel.until(lambda: call.shown and call.shown.picture_bytes, _PATIENCE):
            self._figures.answered["review"] += 1

    async def _start_league(self) -> None:
        figures, channel = self._figures, self._league
        figures.posts_before_league = len(figures.posts)
        figures.asked["league"] += 1
        join = next(control for control in channel.post.controls if control.verb == "league-join")
        call = await self._discord.click(LAST_ENTRANT, channel, channel.post, join)
        if call and await channel.until(lambda: call.shown, _PATIENCE):
            figures.answered["league"] += 1

    def _channel(self, seeded: Seeded) -> Channel:
        channels, channel_id = self._discord.channels, seeded.table.channel_id
        channels[channel_id] = channels.get(channel_id) or seeded.channel()
        return channels[channel_id]

    async def _watch(self, bot: BotProcess) -> None:
        used = {usage.pid: usage.cpu_seconds for usage in bot.usage()}
        while True:
            self._figures.megabytes.append(megabytes := Counter())
            for pid, kind, cpu_seconds, size in bot.usage():
                megabytes[kind] += size
                self._figures.cpu_seconds_by_kind[kind] += cpu_seconds - used.get(pid, 0)
                used[pid] = cpu_seconds
            await asyncio.sleep(1)
