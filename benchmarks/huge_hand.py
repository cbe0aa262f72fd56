"""What a hand with millions of ways to pay costs, wherever those are counted, searched or offered.

    python -m benchmarks.huge_hand

Prints a table of docs/computer-players.md. Exits 1 if an aim is missed.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import opponents
from inputs.turns import suggestions
from render import words_in
from rules import GAMES, Chance, read_record
from tables.plain import Panel, Player, Table

RECORD = Path(__file__).parents[1] / "tests/rules/artdecko/huge-hand.json"
DEAL = "exhibit h5 nouveau"
MOST_MILLISECONDS, MOST_MEGABYTES = 250, 10


def jobs() -> dict[str, Callable[[], object]]:
    record = read_record(RECORD.read_bytes())
    game, words = GAMES[record.game], words_in()
    state = game.start(record.setup)
    for text in (*record.moves, DEAL):
        state, _ = game.play(state, game.read_move(state, text))
    seat = game.to_move(state)
    assert seat is not None
    view, last = game.view(state, seat), game.legal_moves(state)[-1]
    players = (Player("Ann"), Player("Bob"))
    table = Table(guild_id=1, channel_id=1, host_id=1, game_name=game.name, players=players)
    at = Panel(table, seat, view, (), (), None, None)
    return {
        f"Counting the {len(game.legal_moves(state)):,} payments": lambda: len(
            game.legal_moves(state)
        ),
        "Finding the last one's number": lambda: game.legal_moves(state).index(last),
        "Playing it": lambda: game.play(state, last),
        "Proposing one": lambda: opponents.propose(game, view),
        "A hint": lambda: opponents.appraise(game, view, Chance("hint")),
        "`/move`'s suggestions": lambda: suggestions(words, at, ""),
    }


def measure(job: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds of processor time once warm, and the peak of new memory in megabytes."""
    job()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    began = time.process_time()
    job()
    return 1000 * (time.process_time() - began), peak / 1e6


def main() -> int:
    print("| Job | Milliseconds | Megabytes |\n| --- | --- | --- |")
    missed = []
    for name, job in jobs().items():
        milliseconds, megabytes = measure(job)
        print(f"| {name} | {milliseconds:.1f} | {megabytes:.1f} |")
        if milliseconds > MOST_MILLISECONDS or megabytes > MOST_MEGABYTES:
            missed.append(name)
    print(f"\nMissed: {', '.join(missed)}." if missed else "\nEvery aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
