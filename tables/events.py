"""Who asks for a change, and what happens in one."""

from dataclasses import dataclass
from enum import Enum, auto

from rules import Seat
from tables.plain import Handover, Motion, Person, Player, Verdict


class Agent(Enum):
    """Whatever changes a table that is not a person."""

    TIMER = auto()
    COMPUTER = auto()
    ORDER = auto()
    HOUSEKEEPING = auto()
    """Keeping up with something outside the game, such as a lost channel or new settings."""
    PRIVACY = auto()


Actor = Person | Agent


@dataclass(frozen=True)
class TableOpened:
    """It is new, or comes back from being put away."""


@dataclass(frozen=True)
class TableMoved:
    pass


@dataclass(frozen=True)
class Arranged:
    """It has the thread that an arrangement asked for."""

    id: int
    details: str
    """The arrangement as it was read."""


@dataclass(frozen=True)
class SatDown:
    user_id: int


@dataclass(frozen=True)
class TurnBegan:
    pass


@dataclass(frozen=True)
class TableClosed:
    """Its game is finished, or it is called off."""


@dataclass(frozen=True)
class Paused:
    by: Person


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class SeatOffered:
    seat: Seat
    to: int


@dataclass(frozen=True)
class SeatChanged:
    old: Player
    new: Player
    how: Handover | None
    """None where the table needs no word of it."""


@dataclass(frozen=True)
class VoteChanged:
    """It is opened, asked again, or has another yes."""

    motion: Motion


@dataclass(frozen=True)
class VoteClosed:
    motion: Motion
    verdict: Verdict


@dataclass(frozen=True)
class CallChanged:
    """A call to play now is made, answered by somebody, or over."""


@dataclass(frozen=True)
class MirrorAsked:
    channel_id: int
    by: Person
    allowed: bool
    """At once, because the host asked."""
    one_message: bool


@dataclass(frozen=True)
class MirrorAllowed:
    channel_id: int


@dataclass(frozen=True)
class MirrorStopped:
    channel_id: int


TableEvent = (
    TableOpened
    | TableMoved
    | Arranged
    | SatDown
    | TurnBegan
    | TableClosed
    | Paused
    | Resumed
    | SeatOffered
    | SeatChanged
    | VoteChanged
    | VoteClosed
    | CallChanged
    | MirrorAsked
    | MirrorAllowed
    | MirrorStopped
)
