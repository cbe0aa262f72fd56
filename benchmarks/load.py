"""The real bot under all the turns that Discord allows: `python -m benchmarks.load --help`."""

import argparse
import asyncio
import gc
import random
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.loopback.players import Players
from benchmarks.loopback.process import BotProcess
from benchmarks.loopback.seeding import Seeded, guild_ids, seed
from benchmarks.loopback.standin import ANSWER_SECONDS, StandIn
from render import presenter_for
from rules import GAMES

_SERVERS, _SHARDS, _POSITIONS = 1000, 2, 400
_PAUSE, _PATIENCE = 0.5, 300
_LEAD_IN_RATE = 10
_NEVER = float("inf")


@dataclass
class Figures:
    start_up: float = 0
    turns: int = 0
    posts: list[float] = field(default_factory=list)
    """Seconds from a turn's last click to the next post."""
    megabytes: list[float] = field(default_factory=list)
    cpu_seconds: float = 0
    own_cpu_seconds: float = 0


class Load:
    """Turns begin at random moments at random tables, however far behind the bot is."""

    def __init__(
        self, discord: StandIn, tables: list[Seeded], mix: Mapping[str, int], dice: random.Random
    ) -> None:
        """`mix` gives each game's share of the turns."""
        self.figures = Figures()
        self._discord = discord
        self._idle = {game: [t for t in tables if t.table.game_name == game] for game in mix}
        self._mix = mix
        self._dice = dice

    async def run(self, bot: BotProcess, rate: float, seconds: float) -> None:
        """The figures are of this run alone."""
        self.figures = Figures()
        self._discord.interactions.clear()
        self._discord.counts.clear()
        dice, began = self._dice, time.monotonic()
        cpu, own_cpu = bot.cpu_seconds(), time.process_time()
        watching = asyncio.create_task(self._watch(bot))
        async with asyncio.TaskGroup() as turns:
            for moment in sorted(dice.uniform(0, seconds) for _ in range(round(rate * seconds))):
                await asyncio.sleep(began + moment - time.monotonic())
                idle = self._idle[dice.choices([*self._mix], [*self._mix.values()])[0]]
                turns.create_task(self._turn(idle.pop(dice.randrange(len(idle)))))
            watching.cancel()
        self.figures.cpu_seconds = bot.cpu_seconds() - cpu
        self.figures.own_cpu_seconds = time.process_time() - own_cpu

    async def _turn(self, seeded: Seeded) -> None:
        channels, channel_id = self._discord.channels, seeded.table.channel_id
        channel = channels[channel_id] = channels.get(channel_id) or seeded.channel()
        players = Players(self._discord, channel, self._dice, pause=_PAUSE, patience=_PATIENCE)
        if await players.take_turn():
            self.figures.turns += 1
            self.figures.posts.append(channel.post.sent_at - players.last_click_at)
        else:
            self.figures.posts.append(_NEVER)
        if players.can_move:
            self._idle[seeded.table.game_name].append(seeded)

    async def _watch(self, bot: BotProcess) -> None:
        while True:
            self.figures.megabytes.append(bot.megabytes())
            await asyncio.sleep(1)


async def measure(folder: Path, options: argparse.Namespace) -> bool:
    dice, database, guilds = random.Random(options.seed), folder / "load.db", guild_ids(_SERVERS)
    kinds = min(_POSITIONS, options.tables)
    tables = await seed(database, options.tables, guilds, dice, kinds=kinds)
    discord = StandIn(guilds, _SHARDS)
    lengths = {name: presenter_for(game).usual_turns(3) for name, game in GAMES.items()}
    load = Load(discord, tables, dict.fromkeys(GAMES, 1) if options.even else lengths, dice)
    gc.disable()  # or the stand-in's own pauses would be charged to the bot
    async with discord.serving():
        began = time.monotonic()
        bot = await BotProcess.start(database, discord.port)
        try:
            await bot.logs("Ready")
            start_up = time.monotonic() - began
            print(f"Measuring process {bot.pid}", file=sys.stderr)
            await load.run(bot, _LEAD_IN_RATE, options.lead_in)
            await load.run(bot, options.rate, options.seconds)
            load.figures.start_up = start_up
        finally:
            await bot.stop()
    complaints = [line for line in bot.log if " INFO " not in line]
    print(*complaints[:20], sep="\n", file=sys.stderr)
    return report(load.figures, discord, options, database.stat().st_size)


def report(figures: Figures, discord: StandIn, options: argparse.Namespace, size: int) -> bool:
    """Prints a table, and returns whether every aim is met."""
    calls = discord.interactions.values()
    answers = [(call.answered_at or _NEVER) - call.sent_at for call in calls]
    panels = [call.shown_at - call.sent_at for call in calls if call.shown_at]
    pictures = [m.picture_bytes for channel in discord.channels.values() for m in channel.sent]
    quarter = len(figures.megabytes) // 4
    memory = [fmean(figures.megabytes[n * quarter : (n + 1) * quarter]) for n in range(4)]
    rows = {
        "Open tables": f"{options.tables:,} ({size / 1e6:,.0f} MB)",
        "Start-up, s": f"{figures.start_up:.1f}",
        "Turns": f"{figures.turns:,} of {len(figures.posts):,} in {options.seconds:g} s",
        "Interactions": f"{len(answers):,}",
        "First answer, ms (median, 99%, worst)": _spread(answers),
        "Panel with its picture, ms": _spread(panels),
        "Post, ms": _spread(figures.posts),
        "Posts without a picture": f"{pictures.count(0)} of {len(pictures):,}",
        "Rate-limited requests a turn": f"{discord.counts['limited requests'] / figures.turns:.2f}",
        "Answered with 429": f"{discord.counts['over the limit']}",
        "Bot's CPU a turn, ms": f"{1000 * figures.cpu_seconds / figures.turns:.0f}",
        "Stand-in's CPU a turn, ms": f"{1000 * figures.own_cpu_seconds / figures.turns:.0f}",
        "Memory by quarter of the run, MB": ", ".join(f"{mean:.0f}" for mean in memory),
        "Memory at most, MB": f"{max(figures.megabytes):.0f}",
    }
    for name, value in rows.items():
        print(f"| {name} | {value} |")
    aims = {
        "99% answered within 250 ms": _percentile(answers, 99) <= 0.25,
        "none answered after 3 s": max(answers) <= ANSWER_SECONDS,
        "99% of posts within 2 s": _percentile(figures.posts, 99) <= 2,
        "every post with its picture": all(pictures),
        "under 400 MB": max(figures.megabytes) < 400,
        "memory level within 3%": memory[3] <= 1.03 * memory[2],
    }
    for aim in (aim for aim, met in aims.items() if not met):
        print(f"Missed: {aim}")
    return all(aims.values())


def _percentile(values: list[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]


def _spread(seconds: list[float]) -> str:
    return ", ".join(f"{1000 * _percentile(seconds, percent):.0f}" for percent in (50, 99, 100))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=20, help="turns a second")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--lead-in", type=float, default=60, help="seconds to fill the caches")
    parser.add_argument("--even", action="store_true", help="as many turns of each game, not games")
    parser.add_argument("--seed", type=int, default=1)
    with TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(Path(folder), parser.parse_args())))


if __name__ == "__main__":
    main()
