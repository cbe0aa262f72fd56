"""A person's export, which people read under these field names.

Discord's ids are strings, because many readers of JSON round numbers of that size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from rules import Seat
from rules.orders import StandingOrder
from tables.plain import (
    Deputy,
    PersonalSettings,
    Status,
)


@dataclass(frozen=True)
class OwnMove:
    turn: int
    move: str
    at: datetime


@dataclass(frozen=True)
class OwnResult:
    place: int
    points: int | None
    rated: bool
    name: str
    rating_before: int | None
    rating_after: int | None


@dataclass(frozen=True)
class OwnOrders:
    usual: StandingOrder
    for_round: bool
    in_force: Deputy | None
    planned_moves: Sequence[str]
    unconfirmed_plan: Sequence[str]


@dataclass(frozen=True)
class OwnTable:
    """A table that they have played at, been asked to, or acted on."""

    table: int
    server_id: str
    channel_id: str
    game: str
    status: Status
    is_host: bool
    names: Sequence[str]
    seat: Seat | None
    seats_left: Sequence[Seat]
    seats_offered: Sequence[Seat]
    deadlines_missed: int
    result: OwnResult | None
    moves: Sequence[OwnMove]
    unconfirmed_moves: Sequence[str]
    orders: OwnOrders | None = None
    seconds_off_the_clock: float = 0


@dataclass(frozen=True)
class OwnNote:
    table: int
    text: str


@dataclass(frozen=True)
class OwnFollowing:
    table: int
    channel_id: str
    language: str


@dataclass(frozen=True)
class OwnRating:
    server_id: str
    game: str
    name: str
    rating: int
    mu: float
    sigma: float


@dataclass(frozen=True)
class OwnEntry:
    name: str
    rank: int
    points: float
    withdrawn: bool


@dataclass(frozen=True)
class OwnLeague:
    name: str
    server_id: str
    is_organiser: bool
    entry: OwnEntry | None
    tables: Sequence[int]
    reasons_given: Sequence[str]


@dataclass(frozen=True)
class OwnQueueEntry:
    server_id: str
    channel_id: str
    name: str
    games: Sequence[str]
    players: Sequence[int]
    pace: str


@dataclass(frozen=True)
class PersonalData:
    user_id: str
    exported_at: datetime
    settings: PersonalSettings
    notes: Sequence[OwnNote]
    ratings: Sequence[OwnRating]
    tables: Sequence[OwnTable]
    unreadable_tables: Sequence[int]
    following: Sequence[OwnFollowing] = ()
    leagues: Sequence[OwnLeague] = ()
    queues: Sequence[OwnQueueEntry] = ()
    avoided_ids: Sequence[str] = ()
