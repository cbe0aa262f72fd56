"""The computer player of any game, at each level."""

from typing import Any, TypeVar

from opponents.shelf import STRATEGIES
from rules import Chance, Game

View = TypeVar("View")
Move = TypeVar("Move")

LEVELS = ("random", "easy", "normal", "hard")


def choose(game: Game[Any, View, Move, Any], view: View, level: str, chance: Chance) -> Move:
    """The next move of the seat that has this view, which must be the seat to move."""
    check_level(level)
    if level == "random":
        # Legal moves depend only on what the mover knows, so any state that fits will do.
        return chance.pick(game.legal_moves(game.sample(view, chance)))
    if level == "hard":
        return appraise(game, view, chance)[0][0]
    strategy = STRATEGIES[game.name]
    move: Move = (strategy.easy if level == "easy" else strategy.normal)(view, chance)
    return move


def appraise(
    game: Game[Any, View, Move, Any], view: View, chance: Chance, including: Move | None = None
) -> list[tuple[Move, float]]:
    """The mover's sensible moves, and `including`, as `hard` values them: the best first.

    A value is the points of lead over the rivals that a move is expected to bring, compared with
    the best move. So the first is 0, and the others are 0 or less.
    Raises `IllegalMove` if `including` is not legal.
    """
    if including is not None:
        check_move(game, view, including)
    worths = STRATEGIES[game.name].search(view, chance, including)
    best = max(worths.values())
    return sorted(((move, worth - best) for move, worth in worths.items()), key=lambda m: -m[1])


def propose(game: Game[Any, View, Move, Any], view: View) -> tuple[Move, ...]:
    """The routine moves that finish the mover's turn; none where the next decision is theirs."""
    return STRATEGIES[game.name].propose(view)


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}, only {', '.join(LEVELS)}.")


def check_move(game: Game[Any, View, Move, Any], view: View, move: Move) -> None:
    game.play(game.sample(view, Chance("any")), move)
