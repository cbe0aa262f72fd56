"""How fast the rules run: random whole games, beside python-chess's in the same run.

    python benchmarks/speed.py [--seconds S] [--seed S]

Needs the `bench` extra. Prints a table of docs/computer-players.md. Exits 1 if an aim is missed.
"""

import argparse
import itertools
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

import chess

from rules import GAMES, AnyGame, Setup

CHESS = "python-chess"
AIMS = {"zooloretto": 3.0}
"""In times python-chess's moves a second."""
USUAL_AIM = 1.5
LAPS = 10
"""The games take turns, so that a busy moment of the machine slows them all alike."""


def play_chess(rng: random.Random) -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board.ply()


def play(game: AnyGame, rng: random.Random) -> int:
    """A fresh deal for any number of players, with the legal moves found before every move."""
    state = game.start(Setup(players=rng.choice(game.players), seed=rng.getrandbits(64)))
    moves = 0
    while game.to_move(state) is not None:
        state, _ = game.apply(state, rng.choice(game.legal_moves(state)))
        moves += 1
    game.places(state)
    return moves


def measure(seconds: float, rng: random.Random) -> dict[str, float]:
    """Moves a second of processor time."""
    players: dict[str, Callable[[random.Random], int]] = {CHESS: play_chess}
    players.update((name, partial(play, game)) for name, game in GAMES.items())
    moves: Counter[str] = Counter()
    spent = dict.fromkeys(players, 0.0)
    for _, name in itertools.product(range(LAPS), players):
        began = time.process_time()
        while time.process_time() - began < seconds / LAPS:
            moves[name] += players[name](rng)
        spent[name] += time.process_time() - began
    return {name: moves[name] / spent[name] for name in players}


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the speed of the rules.")
    parser.add_argument("--seconds", type=float, default=5, help="for each game")
    parser.add_argument("--seed", default="speed")
    args = parser.parse_args()
    if not args.seconds > 0:
        parser.error("--seconds must be more than 0")
    speeds = measure(args.seconds, random.Random(args.seed))
    print("| Game | Moves a second | Times python-chess | Aim |\n| --- | --- | --- | --- |")
    print(f"| {CHESS} {chess.__version__} | {speeds[CHESS]:,.0f} | | |")
    missed = []
    for name in GAMES:
        times, aim = speeds[name] / speeds[CHESS], AIMS.get(name, USUAL_AIM)
        print(f"| {name} | {speeds[name]:,.0f} | {times:.2f} | {aim:g} |")
        if times < aim:
            missed.append(name)
    print(f"\nMissed: {', '.join(missed)}." if missed else "\nEvery aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
