"""Learn the weights by which `hard` judges zoos and parks, from games against itself.

    python benchmarks/learn_trucks.py [--players N] [--games N] [--seed S] [--jobs N]

Needs the `bench` extra. Prints new tables for opponents/trucks/weights.toml: `duel` from games of
two players, `crowd` from games of more. Check them with strength.py.

The method is least-squares temporal-difference learning: the lead that a player seems to have
when a round begins should be what they turn out to have later.
"""

import argparse
import itertools
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from numpy.typing import NDArray

from opponents import choose
from opponents.trucks.expert import STAGES, TRAITS, Expert
from opponents.trucks.judge import Judge
from rules import GAMES, Chance, Setup
from rules.trucks.position import View

TRUST_IN_LATER = 0.4
"""How much the rounds after the next count in the target: the λ of TD(λ)."""
CAUTION = 60
"""Pulls each weight towards 0, which is `normal`'s judgement."""
SMOOTHNESS = 300
"""Pulls the weights of neighbouring stages together."""

Array = NDArray[np.float64]


def observe(view: View) -> Array:
    """By seat: the lead over the average as `normal` sees it, then in each trait at each stage."""
    judge, expert, sides = Judge(view), Expert(view), []
    for player in view.position.players:
        traits = expert.traits(player)
        parts = (
            np.outer(traits[part] or [0] * len(names), expert.stages[part]).ravel()
            for part, names in TRAITS.items()
        )
        sides.append(np.concatenate([[judge.worth(player)], *parts]))
    return np.array(sides - np.mean(sides, axis=0))


def play(name: str, players: int, seed: str) -> Array:
    """A game, observed at the start of each round and at its end."""
    game, chance = GAMES[name], Chance(seed, "players")
    rounds: dict[int, View] = {}
    state = game.start(Setup(players=players, seed=seed))
    while seat := game.to_move(state):
        view = game.view(state, seat)
        rounds.setdefault(view.position.round, view)
        state, _ = game.apply(state, choose(game, view, "hard", chance))
    return np.array([observe(view) for view in (*rounds.values(), game.view(state, None))])


def surprises(game: Array) -> Array:
    """How much each observation falls short of those that follow it."""
    targets = game.copy()
    for now in reversed(range(len(game) - 1)):
        targets[now] = (1 - TRUST_IN_LATER) * game[now + 1] + TRUST_IN_LATER * targets[now + 1]
    return targets - game


def fit(games: Sequence[Array]) -> Array:
    """A row for each trait, and a column for each stage."""
    traits = np.concatenate([np.concatenate(game) for game in games])[:, 1:]
    errors = np.concatenate([np.concatenate(surprises(game)) for game in games])
    whole = traits.reshape(len(traits), -1, len(STAGES)).sum(axis=2)
    sizes = (whole**2).sum(axis=0) / np.maximum(1, (whole != 0).sum(axis=0)) + 1e-6
    steps = np.diff(np.eye(len(STAGES)), axis=0)
    restraint = np.kron(
        np.diag(sizes), CAUTION * np.eye(len(STAGES)) + SMOOTHNESS * steps.T @ steps
    )
    weights = np.linalg.solve(restraint - traits.T @ errors[:, 1:], traits.T @ errors[:, 0])
    return weights.reshape(-1, len(STAGES))


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the truck games' weights by self-play.")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 6))
    parser.add_argument("--games", type=int, default=400, help="of Zooloretto, and of Aquaretto")
    parser.add_argument("--seed", default="learn")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    args = parser.parse_args()
    if args.games < 1 or args.jobs < 1:
        parser.error("it takes at least one game and one job")
    seeds = [f"{args.seed} {number}" for number in range(args.games)]
    tables = itertools.product(("zooloretto", "aquaretto"), [args.players], seeds)
    with ProcessPoolExecutor(args.jobs) as pool:
        games = list(pool.map(play, *zip(*tables, strict=True)))
    weights = iter(fit(games).round(2).tolist())
    table = "duel" if args.players == 2 else "crowd"
    for part, names in TRAITS.items():
        print(f"\n[{table}.{part}]", *(f"{name} = {next(weights)}" for name in names), sep="\n")


if __name__ == "__main__":
    main()
