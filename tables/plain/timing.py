"""A table's pace, and the state of its clock."""

from dataclasses import dataclass
from enum import StrEnum

from rules import Seat

HOUR = 3600
DAY = 24 * HOUR


class Pace(StrEnum):
    LIVE = "live"
    WAKING = "waking"
    DAILY = "daily"
    NONE = "none"


@dataclass(frozen=True)
class Clock:
    """A table's timers, in seconds since 1970."""

    idle_since: float = 0
    started_at: float = 0
    """When the mover's allowance began."""
    set_at: float = 0
    """Outages before this have been allowed for."""
    runs_for: tuple[int, int] | None = None
    """The moment and the person that it was started for."""
    back_at: float | None = None
    """When the mover returns, if they are away."""
    halted_at: float | None = None
    deadline: float | None = None
    overdue: bool = False
    remind_at: float | None = None
    reminders: int = 0
    shut_out: bool = False
    """The mover could not see the channel when it was last wound."""
    told_at: float = 0
    """When the whole table last heard that it has stalled."""


@dataclass(frozen=True)
class Gathering:
    """A call to play now. The first to be here is the one who called."""

    here: tuple[Seat, ...]
    until: float


@dataclass(frozen=True)
class Pause:
    """One that a seat pays for, in a rated game."""

    seat: Seat
    since: float
