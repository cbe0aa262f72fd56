"""What a game supplies so that the computer can play it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules import Chance

View = TypeVar("View")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Strategy(Generic[View, Move]):
    """Each function gets the mover's view and nothing more, so none can cheat."""

    easy: Callable[[View, Chance], Move]
    """The next move of a beginner."""
    normal: Callable[[View, Chance], Move]
    """The next move of a good judge of positions, found in a few milliseconds."""
    search: Callable[[View, Chance, Move | None], Mapping[Move, float]]
    """The sensible moves, and a given legal one, each with its worth in points. `hard` plays
    the best. The amount of search must not depend on the clock."""
    propose: Callable[[View], tuple[Move, ...]]
    """The routine moves that finish what a person has begun, such as unloading a truck.

    Empty where the next decision is theirs to make. Only the last move may reveal something.
    """
