"""What a game supplies so that the computer can play it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules import Chance

View = TypeVar("View")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Strategy(Generic[View, Move]):
    """Both functions get the mover's view and nothing more, so neither can cheat."""

    choose: Callable[[View, Chance], Move]
    """The `normal` player's next move."""
    propose: Callable[[View], tuple[Move, ...]]
    """The routine moves that finish what a person has begun, such as unloading a truck.

    Empty where the next decision is theirs to make. Only the last move may reveal something.
    """
