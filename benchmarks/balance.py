"""How well an edition of Art Decko is balanced, as the computer plays it.

    python benchmarks/balance.py [--games N] [--edition FILE] [--seed S] [--jobs N]

Prints the tables of docs/art-decko-balance.md, which explains them. Exits 1 if an aim is missed.
"""

import argparse
import itertools
import math
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple, get_args

from rich.console import Console
from rich.progress import track

from opponents.artdecko.turn import Kind, choose, kind_of
from rules import Chance, Refusal, Setup
from rules.artdecko import ARTDECKO, events
from rules.artdecko.position import Ending

KINDS: tuple[Kind, ...] = get_args(Kind)
ENDINGS: tuple[Ending, ...] = get_args(Ending)
LEAN = 3.0
"""The points that a leaning player adds to each deal of its kind."""


class Table(NamedTuple):
    edition: Mapping[str, Any] | None
    seed: str
    leanings: tuple[Kind | None, ...]


class Result(NamedTuple):
    leanings: tuple[Kind | None, ...]
    wins: list[float]
    deals: list[Counter[Kind]]
    rounds: int
    ending: Ending | None


def play(table: Table) -> Result:
    players, chance = len(table.leanings), Chance(table.seed, "players")
    state = ARTDECKO.start(Setup(players=players, seed=table.seed, edition=table.edition))
    deals: list[Counter[Kind]] = [Counter() for _ in table.leanings]
    while seat := ARTDECKO.to_move(state):
        kind = table.leanings[seat - 1]
        move = choose(ARTDECKO.view(state, seat), chance, {kind: LEAN} if kind else None)
        state, happened = ARTDECKO.apply(state, move)
        deals[seat - 1].update(kind_of(e.deal) for e in happened if isinstance(e, events.Declared))
    winners, position = ARTDECKO.winners(state), state.position
    wins = [(seat in winners) / len(winners) for seat in position.seats]
    return Result(table.leanings, wins, deals, position.round, position.ending)


def seatings(players: int) -> list[tuple[Kind | None, ...]]:
    """Every way to seat as many different leanings as there is room for."""
    different = min(players, len(KINDS))
    return [one for one in itertools.product(KINDS, repeat=players) if len(set(one)) == different]


def seat_row(players: int, results: Sequence[Result], missed: list[str]) -> list[str]:
    seats = [100 * fmean(result.wins[seat] for result in results) for seat in range(players)]
    if any(abs(share - 100 / players) > 5 for share in seats):
        missed.append(f"{players} players: a seat is more than 5 points from its fair share")
    return [" / ".join(f"{share:.1f}" for share in seats)]


def course_row(players: int, results: Sequence[Result], missed: list[str]) -> list[str]:
    rounds = median(result.rounds for result in results)
    if not 8 <= rounds <= 16:
        missed.append(f"{players} players: a median of {rounds:g} rounds is outside 8 to 16")
    endings = Counter(result.ending for result in results)
    return [f"{rounds:g}", *(str(endings[ending]) for ending in ENDINGS)]


def leaning_row(
    players: int, kind: Kind, results: Sequence[Result], missed: list[str]
) -> list[str]:
    seats = [
        (result, seat)
        for result in results
        for seat in range(players)
        if result.leanings[seat] == kind
    ]
    won = fmean(result.wins[seat] for result, seat in seats)
    margin = 1.96 * math.sqrt(won * (1 - won) / len(seats))
    if not 0.6 <= won * players <= 1.4:
        missed.append(f"{players} players: leaning to {kind} is outside 0.6 to 1.4")
    return [
        str(players),
        kind,
        f"{won * players:.2f} ± {margin * players:.2f}",
        *(f"{fmean(result.deals[seat][one] for result, seat in seats):.1f}" for one in KINDS),
    ]


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(row), "|")
    print()


def measure(edition: Mapping[str, Any] | None, games: int, seed: str, jobs: int) -> list[str]:
    """Print the tables, and return the aims that were missed."""
    courses, leaning = [], []
    missed: list[str] = []
    console = Console(stderr=True)
    with ProcessPoolExecutor(jobs) as pool:

        def series(name: str, orders: Sequence[tuple[Kind | None, ...]]) -> list[Result]:
            tables = [
                Table(edition, f"{seed} {name} {n}", orders[n % len(orders)]) for n in range(games)
            ]
            results = pool.map(play, tables, chunksize=10)
            return list(
                track(results, name, total=games, console=console, disable=not console.is_terminal)
            )

        for players in ARTDECKO.players:
            alike = series(f"{players} alike", [(None,) * players])
            mixed = series(f"{players} leaning", seatings(players))
            for name, results in (("alike", alike), ("leaning", mixed)):
                figures = seat_row(players, results, missed) + course_row(players, results, missed)
                courses.append([str(players), name, *figures])
            leaning += [leaning_row(players, kind, mixed, missed) for kind in KINDS]
            unseen = set(ENDINGS) - {"idle"} - {result.ending for result in alike + mixed}
            missed += (f"{players} players: no game ended by {one}" for one in sorted(unseen))
    ends = [f"Ended by {ending}" for ending in ENDINGS]
    print_table(["Players", "Series", "Wins by seat, %", "Median rounds", *ends], courses)
    made = ["Paintings bought", "Gold bought", "Exhibits"]
    print_table(["Players", "Leans to", "Times its fair share", *made], leaning)
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the balance of an Art Decko edition.")
    parser.add_argument("--games", type=int, default=1008, help="in each of the six series")
    parser.add_argument("--edition", type=Path, help="an edition file; the house one if left out")
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    args = parser.parse_args()
    least = len(seatings(ARTDECKO.players[-1]))
    if args.games < least or args.jobs < 1:
        parser.error(f"it takes at least {least} games and one job")
    try:
        edition = ARTDECKO.read_edition(args.edition.read_bytes()) if args.edition else None
    except (OSError, Refusal) as error:
        parser.error(f"{args.edition}: {error}")
    missed = measure(edition, args.games, args.seed, args.jobs)
    print("\n".join(f"Missed: {aim}." for aim in missed) or "Every aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
