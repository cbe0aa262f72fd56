"""Learn the weights by which `hard` judges zoos and parks, from games that it plays.

    python benchmarks/learn_trucks.py [--players N] [--combined] [--rival LEVEL] [--games N]
                                      [--seed S] [--jobs N]

Needs the `bench` extra. Prints new tables for opponents/trucks/weights.toml: `duel` from games of
two players, `crowd` from games of more, and `combined` from combined games of more. Check them
with strength.py.

The method is least-squares temporal-difference learning: the lead that a player seems to have
when a round begins should be what they turn out to have later.
"""

import argparse
import itertools
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from opponents import LEVELS, choose
from opponents.trucks.expert import STAGES, TRAITS, WEIGHTS, Expert, table_for
from opponents.trucks.judge import Judge
from rules import GAMES, Chance, Setup
from rules.trucks.position import View

TRUST_IN_LATER = 0.4
"""How much the rounds after the next count in the target: the λ of TD(λ)."""
CAUTION = 60
"""Pulls each weight towards its first guess."""
BORROWED = 0.4
"""How much of `duel` and of `crowd` goes into the first guess at `combined`."""
SMOOTHNESS = 300
"""Pulls the weights of neighbouring stages together."""

Array = NDArray[np.float64]


def traits_of(table: str) -> list[tuple[str, str]]:
    """Each with its part, in the order of the weights."""
    return [(part, name) for part in WEIGHTS[table] for name in TRAITS[part]]


def first_guess(table: str) -> Array:
    """0 is `normal`'s judgement. Combined games are slow to play, so theirs gets a head start."""
    guess = np.zeros((len(traits_of(table)), len(STAGES)))
    for lender in ("duel", "crowd") if table == "combined" else ():
        for row, (part, name) in zip(guess, traits_of(table), strict=True):
            row += BORROWED * np.array(WEIGHTS[lender].get(part, {}).get(name, 0))
    return guess


def observe(view: View, table: str, levels: Sequence[str]) -> Array:
    """By seat: the lead over the average as `normal` sees it, then in each trait at each stage.

    Being `hard` counts as a last trait, so that its skill is not put down to its boards.
    """
    judge, expert, sides = Judge(view), Expert(view), []
    for player, level in zip(view.position.players, levels, strict=True):
        traits = expert.traits(player)
        parts = (
            np.outer(traits[part] or [0] * len(TRAITS[part]), expert.stages[part]).ravel()
            for part in WEIGHTS[table]
        )
        skill = np.multiply(level == "hard", expert.stages["joint"])
        sides.append(np.concatenate([[judge.worth(player)], *parts, skill]))
    return np.array(sides - np.mean(sides, axis=0))


def play(name: str, seed: str, table: str, levels: Sequence[str]) -> Array:
    """A game, observed at the start of each round and at its end."""
    game, chance = GAMES[name], Chance(seed, "players")
    seated = chance.shuffled(levels)
    rounds: dict[int, View] = {}
    state = game.start(Setup(players=len(seated), seed=seed))
    while seat := game.to_move(state):
        view = game.view(state, seat)
        rounds.setdefault(view.position.round, view)
        state, _ = game.apply(state, choose(game, view, seated[seat - 1], chance))
    views = *rounds.values(), game.view(state, None)
    return np.array([observe(view, table, seated) for view in views])


def surprises(game: Array) -> Array:
    """How much each observation falls short of those that follow it."""
    targets = game.copy()
    for now in reversed(range(len(game) - 1)):
        targets[now] = (1 - TRUST_IN_LATER) * game[now + 1] + TRUST_IN_LATER * targets[now + 1]
    return targets - game


def fit(games: Sequence[Array], guess: Array) -> Array:
    """A row for each trait, and a column for each stage."""
    traits = np.concatenate([np.concatenate(game) for game in games])[:, 1:]
    errors = np.concatenate([np.concatenate(surprises(game)) for game in games])
    whole = traits.reshape(len(traits), -1, len(STAGES)).sum(axis=2)
    sizes = (whole**2).sum(axis=0) / np.maximum(1, (whole != 0).sum(axis=0)) + 1e-6
    steps = np.diff(np.eye(len(STAGES)), axis=0)
    restraint = np.kron(
        np.diag(sizes), CAUTION * np.eye(len(STAGES)) + SMOOTHNESS * steps.T @ steps
    )
    pull = restraint @ np.append(guess, np.zeros(len(STAGES)))
    weights = np.linalg.solve(restraint - traits.T @ errors[:, 1:], traits.T @ errors[:, 0] + pull)
    return weights.reshape(-1, len(STAGES))[:-1]


def tables(table: str, weights: Array) -> Iterator[str]:
    """The lines for weights.toml."""
    rows = iter((weights.round(2) + 0).tolist())  # Adding 0 turns -0.0 into 0.0.
    for part in WEIGHTS[table]:
        yield f"\n[{table}.{part}]"
        yield from (f"{name} = {next(rows)}" for name in TRAITS[part])


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the truck games' weights by self-play.")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 6))
    parser.add_argument("--combined", action="store_true", help="in place of its two halves")
    parser.add_argument("--rival", default="hard", choices=LEVELS, help="in all seats but one")
    parser.add_argument("--games", type=int, default=400, help="of each game that is played")
    parser.add_argument("--seed", default="learn")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    args = parser.parse_args()
    if args.games < 1 or args.jobs < 1:
        parser.error("it takes at least one game and one job")
    if args.combined and args.players == 2:
        parser.error("the combined game has its own weights only with three players or more")
    table = table_for(args.players, piles=2 if args.combined else 1)
    names = ["combined"] if args.combined else ["zooloretto", "aquaretto"]
    deals = itertools.product(names, [f"{args.seed} {number}" for number in range(args.games)])
    levels = ["hard", *[args.rival] * (args.players - 1)]
    with ProcessPoolExecutor(args.jobs) as pool:
        games = list(pool.map(partial(play, table=table, levels=levels), *zip(*deals, strict=True)))
    print(*tables(table, fit(games, first_guess(table))), sep="\n")


if __name__ == "__main__":
    main()
