"""Search for house numbers of Art Decko that meet the aims of balance.py.

    python -m benchmarks.tune_edition [--rounds N] [--editions N] [--caution C] [--seed S]
                                      [--jobs N] [--journal FILE]

Each round plays editions scattered around the present one, fits a model to all the games so far,
and moves to the best edition nearby. Prints the numbers for rules/artdecko/house.toml.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

import msgspec
import numpy as np

from benchmarks.market.knobs import KNOBS, edition_at
from benchmarks.market.model import ROWS, Model, Trial, figures_of
from rules import Chance

MOST_TURNED = 30
"""The highest chance, in percent, that a trial's edition has a given knob turned."""


def scattered(centre: Sequence[int], chance: Chance) -> tuple[int, ...]:
    turned = chance.below(MOST_TURNED)
    return tuple(
        min(knob.most, max(knob.least, value + chance.pick((knob.step, -knob.step))))
        if chance.below(100) < turned
        else value
        for value, knob in zip(centre, KNOBS.values(), strict=True)
    )


def play_round(
    pool: Executor, number: int, centre: tuple[int, ...], editions: int, seed: str
) -> list[Trial]:
    chance = Chance(seed, number)
    drawn = [scattered(centre, chance) for _ in range(editions)]
    figures = pool.map(figures_of, drawn, repeat(f"{seed} {number}"), range(editions))
    return [Trial(number, centre, *trial) for trial in zip(drawn, figures, strict=True)]


def report(model: Model, goal: Sequence[int]) -> None:
    knobs = np.array(goal)
    print(f"  Loss {model.loss(model.centre):.1f}, and {model.loss(knobs):.1f} after the move:")
    moved = zip(KNOBS, model.centre, goal, strict=True)
    print("   ", ", ".join(f"{name} {old} to {new}" for name, old, new in moved if old != new))
    rows = zip(ROWS, model.figures(knobs), model.dangers(knobs), strict=True)
    for (series, aim), figure, danger in rows:
        if danger > 0.4:
            print(f"    {series.players} {series.kind}: {aim.name}: {figure:.2f}", flush=True)


def read_journal(journal: Path) -> list[Trial]:
    try:
        return msgspec.json.Decoder(Trial).decode_lines(journal.read_bytes())
    except (OSError, msgspec.DecodeError) as error:
        sys.exit(f"{journal} is not a journal of this search: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for Art Decko's house numbers.")
    parser.add_argument("--rounds", type=int, default=16, help="on top of the journal's")
    parser.add_argument("--editions", type=int, default=200, help="tried in each round")
    parser.add_argument("--caution", type=float, default=0.5, help="more means smaller moves")
    parser.add_argument("--seed", default="tune")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--journal", type=Path, help="keeps the games, so that a run can go on")
    args = parser.parse_args()
    if args.editions < 2 or args.jobs < 1:
        parser.error("it takes at least two editions and one job")
    trials = read_journal(args.journal) if args.journal and args.journal.exists() else []
    centre, first = tuple(knob.start for knob in KNOBS.values()), 0
    if trials:
        centre = Model(trials, trials[-1].centre).best_nearby(args.caution)
        first = trials[-1].round + 1
    with ProcessPoolExecutor(args.jobs) as pool:
        for number in range(first, first + args.rounds):
            trials += (new := play_round(pool, number, centre, args.editions, args.seed))
            if args.journal:
                with args.journal.open("ab") as journal:
                    journal.write(msgspec.json.Encoder().encode_lines(new))
            model = Model(trials, centre)
            centre = model.best_nearby(args.caution)
            print(f"Round {number + 1}, {len(trials):,} editions in all", flush=True)
            report(model, centre)
    print(dict(zip(KNOBS, centre, strict=True)))
    for section, numbers in edition_at(centre).items():
        print(section, "=", json.dumps(numbers))


if __name__ == "__main__":
    main()
