"""How an edition of Art Decko plays, and whether it meets the aims of a house edition.

    python -m benchmarks.balance [--games N] [--hard-games N] [--edition FILE] [--seed S]
                                 [--jobs N] [--journal FILE]

Prints the tables of docs/art-decko-balance.md, which explains them. Exits 1 if an aim is missed.
"""

import argparse
import hashlib
import json
import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
from rich.console import Console
from rich.progress import track

from benchmarks.market.aims import Aim, aims_of
from benchmarks.market.games import Result, Series, Table, at_each_count, play
from rules import Refusal
from rules.artdecko import ARTDECKO
from rules.artdecko.edition_file import edition_from

SERIES = [*at_each_count("normal", "leaning"), Series("heedless", 2), *at_each_count("hard")]


def key_of(table: Table) -> str:
    return hashlib.sha256(json.dumps(table, sort_keys=True).encode()).hexdigest()[:16]


def results(tables: Sequence[Table], jobs: int, journal: Path | None) -> dict[str, Result]:
    """A game that is in the journal is not played again, and each new one is added to it."""
    lines = journal.read_bytes() if journal and journal.exists() else b""
    known = dict(msgspec.json.Decoder(tuple[str, Result]).decode_lines(lines))
    new = [table for table in tables if key_of(table) not in known]
    with ProcessPoolExecutor(jobs) as pool:
        played = zip(map(key_of, new), pool.map(play, new), strict=True)
        console = Console(stderr=True)
        for key, result in track(played, "Playing", len(new), console=console, transient=True):
            known[key] = result
            if journal:
                with journal.open("ab") as file:
                    file.write(msgspec.json.encode([key, result]) + b"\n")
    return known


def limits(aim: Aim) -> str:
    if aim.high == math.inf:
        return f"at least {aim.low:g}"
    return f"at most {aim.high:g}" if aim.low == -math.inf else f"{aim.low:g} to {aim.high:g}"


def report(kind: str, played: Mapping[Series, list[Result]], ratios: Iterable[int]) -> list[str]:
    """Print one kind's table, and return the aims that it missed."""
    columns = [series for series in played if series.kind == kind]
    rows: dict[tuple[str, str], dict[Series, str]] = {}
    missed = []
    for series in columns:
        games = played[series]
        for aim in aims_of(series, ratios):
            cell = f"{aim.figure(games):.{aim.digits}f}"
            # `hard` plays too few games to be held to the limit itself.
            margin = aim.margin(games) if kind == "hard" else 0
            cell += f" ± {margin:.0f}" if margin >= 0.5 else ""
            if not aim.met(games, margin):
                missed.append(f"{series.players} {kind} players: {aim.name}: {cell}")
                cell = f"**{cell}**"
            rows.setdefault((aim.name, limits(aim)), {})[series] = cell
    heads = [f"`{kind}`, {len(played[columns[0]]):,} games each", "Aim"]
    heads += [f"{series.players} players" for series in columns]
    body = [[*aim, *(cells.get(series, "") for series in columns)] for aim, cells in rows.items()]
    for row in (heads, ["---"] * len(heads), *body):
        print("|", " | ".join(row), "|")
    print()
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the balance of an Art Decko edition.")
    parser.add_argument("--games", type=int, default=1008, help="in each series but `hard`'s")
    parser.add_argument("--hard-games", type=int, default=120, help="0 leaves those series out")
    parser.add_argument("--edition", type=Path, help="an edition file; the house one if left out")
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--journal", type=Path, help="keeps results, so that a run can go on later")
    args = parser.parse_args()
    least = max(len(series.seatings()) for series in SERIES)
    if args.games < least or args.hard_games < 0 or args.jobs < 1:
        parser.error(f"it takes at least {least} games, 0 hard games and one job")
    try:
        edition = ARTDECKO.house_edition()
        if args.edition:
            edition = ARTDECKO.read_edition(args.edition.read_bytes())
    except (OSError, Refusal) as error:
        parser.error(f"{args.edition}: {error}")
    tables = {
        series: [series.table(edition, args.seed, number) for number in range(games)]
        for series in SERIES
        if (games := args.hard_games if series.kind == "hard" else args.games)
    }
    try:
        known = results([one for own in tables.values() for one in own], args.jobs, args.journal)
    except (OSError, msgspec.DecodeError) as error:
        parser.error(f"{args.journal}: {error}")
    played = {series: [known[key_of(table)] for table in own] for series, own in tables.items()}
    ratios, missed = edition_from(edition).gold_ratios, []
    for kind in dict.fromkeys(series.kind for series in played):
        missed += report(kind, played, ratios)
    print("\n".join(f"Missed: {aim}." for aim in missed) or "Every aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
