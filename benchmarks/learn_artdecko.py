"""Tune the taste by which `hard` judges Art Decko, in games against `normal`.

    python benchmarks/learn_artdecko.py [--steps N] [--seed S]

Prints a new `TASTE` for opponents/artdecko/expert.py; check it with strength.py. Each step nudges
every number at random, plays one deal with the nudge and with its opposite, and leans towards
the one that did better (simultaneous perturbation).
"""

import argparse
from statistics import fmean

from opponents import choose
from opponents.artdecko.expert import TASTE, Taste
from opponents.artdecko.weighing import Weighing
from rules import Chance, Setup
from rules.artdecko import ARTDECKO

NUDGES = Taste(
    pay_now=0.24,
    pay_later=0.24,
    painting=0.5,
    gold=0.5,
    invited=1.2,
    small_ability=0.8,
    large_ability=1.2,
    rise=0.3,
    step=0.4,
    exhibit=1.6,
    early_exhibit=3.2,
    exhibit_points=0.24,
    first_pick=0.4,
    bonuses=0.3,
    haggle=1.2,
    next_hand=0.2,
)
PACE = 0.0025
"""The share of a nudge that is kept, for each point by which it did better."""
TABLES = (2, 2, 2, 2, 4)


def lead(taste: Taste, setup: Setup, own: int) -> float:
    state = ARTDECKO.start(setup)
    while seat := ARTDECKO.to_move(state):
        view, chance = ARTDECKO.view(state, seat), Chance(state.seed, ARTDECKO.turn(state))
        if seat == own:
            worths = Weighing(view, taste).worths(chance)
            move = max(worths, key=worths.__getitem__)
        else:
            move = choose(ARTDECKO, view, "normal", chance)
        state, _ = ARTDECKO.apply(state, move)
    totals = [score.total for score in ARTDECKO.scores(state)]
    return totals.pop(own - 1) - fmean(totals)


def moved(taste: Taste, nudge: list[float], share: float) -> Taste:
    return Taste(*(number + share * change for number, change in zip(taste, nudge, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune Art Decko's taste by self-play.")
    parser.add_argument("--steps", type=int, default=1200, help="of two games each")
    parser.add_argument("--seed", default="learn")
    args = parser.parse_args()
    if args.steps < 1:
        parser.error("it takes at least one step")
    chance, tastes = Chance(args.seed), [TASTE]
    for step in range(args.steps):
        setup = Setup(players=chance.pick(TABLES), seed=f"{args.seed} {step}")
        seat, nudge = 1 + chance.below(setup.players), [chance.pick((n, -n)) for n in NUDGES]
        ahead, back = (lead(moved(tastes[-1], nudge, way), setup, seat) for way in (1, -1))
        tastes.append(moved(tastes[-1], nudge, PACE * (ahead - back)))
    settled = tastes[2 * len(tastes) // 3 :]
    print("TASTE =", Taste(*(round(fmean(numbers), 2) for numbers in zip(*settled, strict=True))))


if __name__ == "__main__":
    main()
