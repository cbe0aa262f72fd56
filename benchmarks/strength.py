"""How strong each level of the computer player is.

    python -m benchmarks.strength [--game NAME]... [--match NAME]... [--games N] [--seed S]
                                  [--jobs N] [--journal FILE]

Prints a table of docs/computer-players.md, which explains it. Exits 1 if an aim is missed.
"""

import argparse
import math
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.journal import results
from opponents import choose
from rules import GAMES, Chance, Setup


class Match(NamedTuple):
    level: str
    rival: str
    players: int
    aim: float


MATCHES = {
    "normal-random": Match("normal", "random", 2, 0.95),
    "normal-easy": Match("normal", "easy", 2, 0.70),
    "hard-normal": Match("hard", "normal", 2, 0.70),
    "hard-3-normal": Match("hard", "normal", 4, 0.32),
}


class Table(NamedTuple):
    game: str
    match: str
    seed: str
    number: int


class Result(NamedTuple):
    """For the level that is being measured."""

    win: float
    """A shared win counts as its share."""
    lead: float
    """Over the average rival."""
    decisions: int
    """Those with more than one legal move."""
    seconds: float
    longest_turn: float


def play(table: Table) -> Result:
    """Each deal is played once from every seat."""
    game, match = GAMES[table.game], MATCHES[table.match]
    deal, own = divmod(table.number, match.players)
    seed = f"{table.seed} {deal}"
    setup = Setup(players=match.players, seed=seed, edition=game.house_edition())
    state, chance = game.start(setup), Chance(seed, "players")
    turns: dict[int, float] = {}
    decisions = 0
    while seat := game.to_move(state):
        measured, view, began = seat == own + 1, game.view(state, seat), time.process_time()
        move = choose(game, view, match.level if measured else match.rival, chance)
        if measured:
            turn = game.turn(state)
            turns[turn] = turns.get(turn, 0) + time.process_time() - began
            decisions += len(game.legal_moves(state)) > 1
        state, _ = game.play(state, move)
    winners, totals = game.winners(state), [score.total for score in game.scores(state)]
    win, lead = (own + 1 in winners) / len(winners), totals.pop(own) - fmean(totals)
    return Result(win, lead, decisions, sum(turns.values()), max(turns.values()))


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% confidence interval, which stays sound near 0 and 100%."""
    middle = share + z * z / (2 * games)
    reach = z * math.sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2)
    return (middle - reach) / (1 + z * z / games), (middle + reach) / (1 + z * z / games)


def row(game: str, match: str, series: Sequence[Result]) -> list[str]:
    share = fmean(result.win for result in series)
    low, high = wilson(share, len(series))
    seconds = sum(result.seconds for result in series)
    return [
        match,
        game,
        str(len(series)),
        f"{100 * share:.1f}",
        f"{100 * low:.0f} to {100 * high:.0f}",
        f"{100 * MATCHES[match].aim:.0f}",
        f"{fmean(result.lead for result in series):+.1f}",
        f"{1000 * seconds / sum(result.decisions for result in series):.0f}",
        f"{1000 * max(result.longest_turn for result in series):.0f}",
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the strength of the computer players.")
    parser.add_argument("--game", action="append", choices=GAMES, help="all if left out")
    parser.add_argument("--match", action="append", choices=MATCHES, help="all if left out")
    parser.add_argument("--games", type=int, default=200, help="in each match of each game")
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--journal", type=Path, help="keeps results, so that a run can go on later")
    args = parser.parse_args()
    if args.games < 1 or args.games % 4 or args.jobs < 1:
        parser.error("it takes at least one job, and games in fours so that the seats rotate")
    series = [(game, match) for match in args.match or MATCHES for game in args.game or GAMES]
    tables = [Table(*one, args.seed, number) for number in range(args.games) for one in series]
    try:
        known = results(play, tables, Result, args.jobs, args.journal)
    except OSError as error:
        parser.error(str(error))
    heads = ["Match", "Game", "Games", "Wins, %", "95% interval", "Aim", "Mean lead"]
    rows = [[*heads, "ms a decision", "Longest turn, ms"], ["---"] * (len(heads) + 2)]
    missed = []
    for game, match in series:
        played = [known[Table(game, match, args.seed, number)] for number in range(args.games)]
        rows.append(row(game, match, played))
        if fmean(result.win for result in played) < MATCHES[match].aim:
            missed.append(f"{match} in {game}")
    print("\n".join(f"| {' | '.join(cells)} |" for cells in rows))
    print(f"\nMissed: {', '.join(missed)}." if missed else "\nEvery aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
