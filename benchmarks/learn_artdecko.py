"""Tune the taste by which `hard` judges Art Decko, in games against `normal` and itself.

    python benchmarks/learn_artdecko.py two|more [--steps N] [--seed S]

Prints a table for opponents/artdecko/taste.toml; check it with strength.py. Each step nudges
every number at random, plays one deal with the nudge and with its opposite, and leans towards
the one that did better (simultaneous perturbation).
"""

import argparse
from statistics import fmean

from opponents import choose
from opponents.artdecko.taste import Taste, taste_for
from opponents.artdecko.weighing import Weighing
from rules import Chance, Setup
from rules.artdecko import ARTDECKO

NUDGES = Taste(
    horizon=0.1,
    pay_now=0.24,
    pay_later=0.3,
    painting=0.5,
    gold=0.5,
    five=0.6,
    early_painting=2.5,
    painting_points=0.3,
    gold_points=0.5,
    bonuses=0.3,
    invited=1.5,
    own_style=0.4,
    their_style=0.3,
    early_lead=0.5,
    sellout=1.5,
    rumour=2.0,
    tip=2.0,
    ability=2.0,
    aimed=3.0,
    rise=0.3,
    early_rise=0.5,
    any_rise=0.3,
    exhibit=2.0,
    early_exhibit=3.2,
    full_museum=2.5,
    exhibit_points=0.3,
    first_pick=0.4,
    haggle=1.2,
    next_hand=0.2,
)
PACE = 0.0008
"""The share of a nudge that is kept, for each point by which it did better. It slows to 30%."""
VICTORY = 8
"""What winning is worth beyond the lead."""
TABLES = {"two": (2,), "more": (3, 4, 4)}


def merit(taste: Taste, rivals: Taste | None, setup: Setup, own: int) -> float:
    """Rivals without a taste are `normal`."""
    state = ARTDECKO.start(setup)
    while seat := ARTDECKO.to_move(state):
        view, chance = ARTDECKO.view(state, seat), Chance(state.seed, ARTDECKO.turn(state))
        if theirs := taste if seat == own else rivals:
            worths = Weighing(view, theirs).worths(chance)
            move = max(worths, key=worths.__getitem__)
        else:
            move = choose(ARTDECKO, view, "normal", chance)
        state, _ = ARTDECKO.apply(state, move)
    totals = [score.total for score in ARTDECKO.scores(state)]
    return totals.pop(own - 1) - fmean(totals) + VICTORY * (own in ARTDECKO.winners(state))


def moved(taste: Taste, nudge: list[float], share: float) -> Taste:
    return Taste(*(number + share * change for number, change in zip(taste, nudge, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune Art Decko's taste by self-play.")
    parser.add_argument("players", choices=TABLES)
    parser.add_argument("--steps", type=int, default=8000, help="of two games each")
    parser.add_argument("--seed", default="learn")
    args = parser.parse_args()
    if args.steps < 1:
        parser.error("it takes at least one step")
    counts, edition = TABLES[args.players], ARTDECKO.house_edition()
    chance, tastes = Chance(args.seed), [taste_for(counts[0])]
    for step in range(args.steps):
        setup = Setup(players=chance.pick(counts), seed=f"{args.seed} {step}", edition=edition)
        seat, nudge = 1 + chance.below(setup.players), [chance.pick((n, -n)) for n in NUDGES]
        now, pace = tastes[-1], PACE * (1 - 0.7 * step / args.steps)
        rivals = now if chance.below(setup.players) == 0 else None
        ahead, back = (merit(moved(now, nudge, way), rivals, setup, seat) for way in (1, -1))
        tastes.append(moved(now, nudge, pace * (ahead - back)))
    print(f"[{args.players}]")
    for name, *numbers in zip(Taste._fields, *tastes[2 * len(tastes) // 3 :], strict=True):
        print(name, "=", round(fmean(numbers), 2))


if __name__ == "__main__":
    main()
