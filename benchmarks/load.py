"""The real bot under all the turns that Discord allows: `python -m benchmarks.load --help`."""

import argparse
import asyncio
import gc
import os
import random
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import uvloop

from benchmarks.loopback.channels import Message
from benchmarks.loopback.crowd import NEVER, Crowd, Figures
from benchmarks.loopback.league import seed_league
from benchmarks.loopback.process import BotProcess
from benchmarks.loopback.seeding import Seeded, guild_ids, seed
from benchmarks.loopback.standin import ANSWER_SECONDS, StandIn
from render import presenter_for
from rules import GAMES

_SERVERS, _SHARDS, _POSITIONS = 1000, 2, 400
_LEAD_IN_RATE = 10
_CPU = "Bot's CPU a turn, ms"
_LASTING = ("bot", "painter")


class Aim(NamedTuple):
    name: str
    value: float
    most: float


class Outcome(NamedTuple):
    rows: dict[str, str]
    aims: list[Aim]


async def measure(database: Path, tables: list[Seeded], options: argparse.Namespace) -> Outcome:
    discord = StandIn(guild_ids(_SERVERS), _SHARDS, options.request_limit)
    lengths = {name: presenter_for(game).usual_turns(3) for name, game in GAMES.items()}
    mix, dice = dict.fromkeys(GAMES, 1) if options.even else lengths, random.Random(options.seed)
    crowd = Crowd(discord, tables, mix, dice, only_turns=options.only_turns)
    settings = {"REQUEST_LIMIT": options.request_limit, "PAINTERS": options.painters or ""}
    async with discord.serving():
        began = time.monotonic()
        bot = await BotProcess.start(database, discord.port, settings)
        try:
            await bot.logs("Ready")
            start_up = time.monotonic() - began
            print(f"Measuring process {bot.pid}", file=sys.stderr)
            await crowd.run(bot, _LEAD_IN_RATE, options.lead_in)
            figures = await crowd.run(
                bot, options.rate, options.seconds, league=not options.only_turns
            )
        finally:
            await bot.stop()
    complaints = [line for line in bot.log if " INFO " not in line]
    print(*complaints[:20], sep="\n", file=sys.stderr)
    size = (await asyncio.to_thread(database.stat)).st_size
    rows = {
        "Open tables": f"{options.tables:,} ({size / 1e6:,.0f} MB)",
        "Start-up, s": f"{start_up:.1f}",
        "Turns": f"{figures.turns:,} of {len(figures.posts):,} in {options.seconds:g} s",
    }
    judged = judge(figures, discord)
    errors = Aim("Errors in the log", sum(" ERROR " in line for line in bot.log), 0)
    return Outcome(rows | judged.rows, [*judged.aims, errors])


def judge(figures: Figures, discord: StandIn) -> Outcome:
    turns, sizes = figures.turns, figures.megabytes
    answers = [(call.answered_at or NEVER) - call.sent_at for call in figures.interactions]
    panels = [call.shown_at - call.sent_at for call in figures.clicks if call.shown_at]
    sent = (message for channel in discord.channels.values() for message in channel.sent)
    pictures = [message.picture_bytes for message in sent if _is_turn_post(message)]
    quarter, fullest = len(sizes) // 4, max(sizes, key=Counter.total)
    lasting = [sum(size[kind] for kind in _LASTING) for size in sizes]
    level = [fmean(lasting[n * quarter : (n + 1) * quarter]) for n in range(4)]
    rows = {
        "Other requests": _parts(figures.asked),
        "Interactions": f"{len(answers):,}",
        "First answer, ms (median, 99%, worst)": _spread(answers),
        "Panel with its picture, ms": _spread(panels),
        "Post, ms": _spread(figures.posts),
        "Rate-limited requests a turn": f"{discord.counts['limited requests'] / turns:.2f}",
        _CPU: f"{1000 * figures.cpu_seconds / turns:.1f}",
        "… by process": _parts(figures.cpu_seconds_by_kind, 1000 / turns, digits=1),
        "Stand-in's CPU a turn, ms": f"{1000 * figures.own_cpu_seconds / turns:.0f}",
        "Memory at most, MB": f"{fullest.total():.0f}: {_parts(fullest)}",
        "Bot and painters by quarter of the run, MB": ", ".join(f"{mean:.0f}" for mean in level),
    }
    aims = [
        Aim("99% of first answers, ms", 1000 * _percentile(answers, 99), 250),
        Aim("The slowest first answer, ms", 1000 * max(answers), 1000 * ANSWER_SECONDS),
        Aim("99% of posts, ms", 1000 * _percentile(figures.posts, 99), 1000),
        Aim("99% of panels with their picture, ms", 1000 * _percentile(panels, 99), 300),
        Aim("Memory, MB", fullest.total(), 400),
        Aim("Growth of memory in the last quarter, %", 100 * (level[3] / level[2] - 1), 3),
        Aim("Turns without a post", len(figures.posts) - turns, 0),
        Aim("Posts without a picture", pictures.count(0), 0),
        Aim("Other requests unanswered", (figures.asked - figures.answered).total(), 0),
        Aim("Requests over the limit", discord.counts["over the limit"], 0),
    ]
    if split := figures.posts_before_league:
        before, after = median(figures.posts[:split]), median(figures.posts[split:])
        threads = discord.counts["threads"]
        rows["Median post before and after a league's start, ms"] = (
            f"{1000 * before:.0f}, {1000 * after:.0f} ({threads} threads opened)"
        )
        aims.append(Aim("Posts' slowing by the league's start, times", after / before, 1.5))
        aims.append(Aim("Leagues that opened no thread", not threads, 0))
    return Outcome(rows, aims)


def _is_turn_post(message: Message) -> bool:
    return any(control.verb in ("begin", "rematch") for control in message.first_controls)


def measure_beside(checkout: Path, options: argparse.Namespace) -> Outcome:
    """By that checkout's own benchmark, and in its own environment if it has one."""
    python = own if (own := checkout / ".venv/bin/python").exists() else sys.executable
    shared = ("tables", "rate", "seconds", "lead_in", "seed")
    flags = [f"--{name.replace('_', '-')}={getattr(options, name)}" for name in shared]
    printed = subprocess.run(
        [python, "-m", "benchmarks.load", *flags, *["--even"] * options.even],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(checkout)},
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    ).stdout
    rows = dict(re.findall(r"(?m)^\| (.+?) \| (.+?) \|$", printed))
    if _CPU not in rows:
        sys.exit(f"The benchmark in {checkout} gave no figures. `make load` there may say why.")
    return Outcome(rows, [])


def compare(pairs: list[tuple[Outcome, Outcome]]) -> Aim:
    """The median counts, since the machine may speed up or slow down between any two runs."""
    shares = [float(ours.rows[_CPU]) / float(other.rows[_CPU]) for ours, other in pairs]
    listed = ", ".join(f"{share:.2f}" for share in shares)
    return Aim(f"Processor time against the other checkout ({listed})", median(shares), 0.65)


def report(outcomes: dict[str, Outcome], compared: Aim | None) -> bool:
    """Prints a table with a column for each run, and returns whether all met every aim."""
    columns = {name: each.rows for name, each in outcomes.items()}
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for name in next(iter(columns.values())):
        print(f"| {name} | {' | '.join(rows.get(name, '') for rows in columns.values())} |")
    aims = [aim for outcome in outcomes.values() for aim in outcome.aims]
    if compared:
        print(f"\n{compared.name}: {compared.value:.2f}")
        aims.append(compared)
    else:
        print("\nProcessor time is judged only with --beside.")
    missed = [aim for aim in aims if aim.value > aim.most]
    for name, value, most in missed:
        print(f"Missed: {name}: {value:.4g}, where the aim is {most:g}")
    return not missed


def _parts(counts: Counter[str], factor: float = 1, digits: int = 0) -> str:
    return ", ".join(f"{name} {factor * count:.{digits}f}" for name, count in counts.most_common())


def _percentile(values: list[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]


def _spread(seconds: list[float]) -> str:
    return ", ".join(f"{1000 * _percentile(seconds, percent):.0f}" for percent in (50, 99, 100))


def _checkout(text: str) -> Path:
    if not Path(text, "benchmarks/load.py").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of Turnpost")
    return Path(text).resolve()


def options_from(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tables", type=int, default=10_000, help="open; finished games and ratings follow them")
    add("--rate", type=float, default=20, help="turns a second")
    add("--seconds", type=float, default=120)
    add("--lead-in", type=float, default=60, help="seconds to fill the caches")
    add("--runs", type=int, default=1, help="each with a new bot; all must meet the aims")
    add("--beside", type=_checkout, help="a checkout of 523f92e, to be measured after each run")
    add("--even", action="store_true", help="as many turns of each game, not games")
    add("--only-turns", action="store_true", help="no league, and no other requests")
    add("--request-limit", type=int, default=50, help="as if Discord had granted it")
    add("--painters", type=int, help="by default they follow the cores")
    add("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if options.seconds < 5 or options.runs < 1 or options.tables < 100 or options.rate < 1:
        parser.error("it takes at least 5 seconds, 1 run, 100 tables and 1 turn a second")
    return options


def _with(options: argparse.Namespace, **others: object) -> argparse.Namespace:
    return argparse.Namespace(**vars(options) | others)


def _on_a_copy(seeded: Path, tables: list[Seeded], options: argparse.Namespace) -> Outcome:
    with TemporaryDirectory(dir=seeded.parent) as folder:
        outcome = uvloop.run(measure(Path(shutil.copy(seeded, folder)), tables, options))
    gc.collect()
    return outcome


def main() -> None:
    options, outcomes, pairs = options_from(sys.argv[1:]), {}, []
    count, guilds, dice = options.tables, guild_ids(_SERVERS), random.Random(options.seed)
    with TemporaryDirectory() as folder:
        seeded = Path(folder, "seeded.db")
        kinds = min(_POSITIONS, count)
        tables = asyncio.run(seed(seeded, count, guilds, dice, kinds=kinds, finished=count // 10))
        asyncio.run(seed_league(seeded))
        gc.disable()  # or the stand-in's own pauses would be charged to the bot
        for number in range(1, options.runs + 1):
            own = _with(options, seed=options.seed + number - 1)
            outcomes[f"Run {number}"] = ours = _on_a_copy(seeded, tables, own)
            if not options.beside:
                continue
            if not options.only_turns:
                # The other checkout is asked for nothing else, so this is the run to compare.
                alone = _with(own, only_turns=True)
                outcomes[f"Turns alone {number}"] = ours = _on_a_copy(seeded, tables, alone)
            outcomes[f"Beside {number}"] = other = measure_beside(options.beside, own)
            pairs.append((ours, other))
    sys.exit(not report(outcomes, compare(pairs) if pairs else None))


if __name__ == "__main__":
    main()
