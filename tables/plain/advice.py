"""What the computer thinks of a move, and of a whole game."""

from dataclasses import dataclass
from typing import Any

from tables.plain.snapshots import Panel, Snapshot


@dataclass(frozen=True)
class Plan:
    """A move, worked out from the mover's view."""

    moves: tuple[Any, ...]
    """The move, and the routine ones that the panel would propose after it."""
    view: Any
    """Where the moves lead, short of a last one that would reveal something."""
    events: tuple[Any, ...]
    shortfall: float = 0
    """The points of lead that it is expected to bring less than the best move."""

    @property
    def move(self) -> Any:
        return self.moves[0]


@dataclass(frozen=True)
class Decision:
    """A move of a draft that its player chose."""

    at: Panel
    """Where they stood before it."""
    kept: int
    """How many steps of the draft come before it."""
    move: Any


@dataclass(frozen=True)
class Hint:
    plans: tuple[Plan, ...] = ()
    """The best first; none if the computer would confirm the preview."""
    instead_of: Decision | None = None
    """What they would replace. Without it, they go on from the draft."""
    shortfall: float = 0
    """Of that decision."""


@dataclass(frozen=True)
class TurningPoint:
    """A decision that cost its player dearly, by what they could know."""

    sight: Snapshot
    """As they saw the table just before it, with that whole turn."""
    made: Plan
    preferred: Plan

    @property
    def snapshot(self) -> Snapshot:
        """The field keeps its released name."""
        return self.sight


@dataclass(frozen=True)
class Review:
    sight: Snapshot
    """The end of the game."""
    totals: tuple[tuple[int, ...], ...]
    """Each seat's score at the start and after every turn."""
    turning_points: tuple[TurningPoint, ...]
    """In the order of play."""

    @property
    def snapshot(self) -> Snapshot:
        """The field keeps its released name."""
        return self.sight
