"""The computer player of any game, at each level."""

from typing import Any, TypeVar

from opponents.shelf import STRATEGIES
from rules import Chance, Game

View = TypeVar("View")
Move = TypeVar("Move")

LEVELS = ("random", "normal")


def choose(game: Game[Any, View, Move, Any], view: View, level: str, chance: Chance) -> Move:
    """The next move of the seat that has this view, which must be the seat to move."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}, only {', '.join(LEVELS)}.")
    if level == "random":
        # Legal moves depend only on what the mover knows, so any state that fits will do.
        return chance.pick(game.legal_moves(game.sample(view, chance)))
    move: Move = STRATEGIES[game.name].choose(view, chance)
    return move


def propose(game: Game[Any, View, Move, Any], view: View) -> tuple[Move, ...]:
    """The routine moves that finish the mover's turn; none where the next decision is theirs."""
    return STRATEGIES[game.name].propose(view)
