"""What `clubs` hands out: plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from rules import Seat
from rules.orders import StandingOrder
from tables.plain import Deputy, PersonalSettings, Status


@dataclass(frozen=True)
class Rating:
    rank: int
    user_id: int
    name: str
    points: int


@dataclass(frozen=True)
class GameStats:
    """One person's finished games of one kind, on one server."""

    game_name: str
    games: int
    wins: int
    rated_games: int
    best_score: int | None
    rating: Rating | None


# A person's export, which people read under these field names. Discord's ids are strings, because
# many readers of JSON round numbers of that size.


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


@dataclass(frozen=True)
class OwnNote:
    table: int
    text: str


@dataclass(frozen=True)
class OwnRating:
    server_id: str
    game: str
    name: str
    rating: int
    mu: float
    sigma: float


@dataclass(frozen=True)
class PersonalData:
    user_id: str
    exported_at: datetime
    settings: PersonalSettings
    notes: Sequence[OwnNote]
    ratings: Sequence[OwnRating]
    tables: Sequence[OwnTable]
    unreadable_tables: Sequence[int]
