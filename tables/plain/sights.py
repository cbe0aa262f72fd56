"""A game as one person sees it."""

from dataclasses import dataclass
from typing import Any

from rules import Seat
from tables.plain.settings import ServerSettings
from tables.plain.table import Table


@dataclass(frozen=True)
class Turn:
    """One turn of the log, or what has been confirmed of the current one."""

    number: int
    seat: Seat
    events: tuple[Any, ...]


@dataclass(frozen=True)
class Sight:
    """A table that has begun, as one seat or a spectator sees it."""

    table: Table
    viewer: Seat | None
    view: Any
    turns: tuple[Turn, ...]
    moves: int = 0
    """In a replay, how many moves of the record lead here."""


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


@dataclass(frozen=True)
class DuePost:
    """A table whose live post lags behind it."""

    table: Table
    sight: Sight | None
    """Public. None for a table that never began, or was ended with a state that does not load."""
    server: ServerSettings
    changes: int
    """How many are shown once it is out. None are if it repeats an attempt."""
    is_new: bool
    """It takes a new message. Otherwise the live one is edited."""
    pings: tuple[int, ...] = ()
    silent: bool = False
    by_dm: bool = False
    """The first ping, the mover's, is wanted as a direct message instead."""
    mirrors: tuple[int, ...] = ()
