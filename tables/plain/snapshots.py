"""A game as one person sees it."""

from dataclasses import dataclass
from typing import Any

from rules import Seat
from tables.plain.table import Table


@dataclass(frozen=True)
class Turn:
    """One turn of the log, or what has been confirmed of the current one."""

    number: int
    seat: Seat
    events: tuple[Any, ...]
    by_order: bool = False


@dataclass(frozen=True)
class Snapshot:
    """A table that has begun, as one seat or a spectator sees it."""

    table: Table
    viewer: Seat | None
    view: Any
    turns: tuple[Turn, ...]
    moves: int = 0
    """In a replay, how many moves of the record lead here."""


@dataclass(frozen=True)
class ReplayPage:
    snapshot: Snapshot
    turn: int
    """That many are played."""
    last_turn: int
    dealt: tuple[Snapshot, ...] = ()
    """The start as each seat saw it, on the first page of a game with secrets that is over."""


@dataclass(frozen=True)
class Preview:
    """What Confirm would do."""

    view: Any
    events: tuple[Any, ...]
    unseen_move: Any | None
    """A last move that would reveal something, and so is left out of the view."""
    has_alternatives: bool
    """It ends in a proposal that the player could make otherwise."""
    ends_turn: bool
    points_before: int
    """The player's score without the draft."""
    forced: tuple[Any, ...] = ()
    """The moves that take themselves after that one. They are not in the view either."""

    @property
    def later_moves(self) -> tuple[Any, ...]:
        """All that Confirm plays beyond the view."""
        return self.forced if self.unseen_move is None else (self.unseen_move, *self.forced)


@dataclass(frozen=True)
class Panel:
    """Where the mover stands in their turn, their draft included."""

    table: Table
    seat: Seat
    view: Any
    events: tuple[Any, ...]
    path: tuple[str, ...]
    opened_by: str | None
    """The key of the draft's first choice; None while there is no draft."""
    preview: Preview | None
    done: int = 0
    """How many of the first events are confirmed."""
