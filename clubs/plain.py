"""What `clubs` hands out: plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from rules import Seat
from rules.orders import StandingOrder
from tables.plain import (
    Aftermath,
    Deputy,
    HeadToHead,
    Pace,
    PersonalSettings,
    Snapshot,
    Status,
    Table,
)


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


@dataclass(frozen=True)
class Career:
    """One person on one server."""

    user_id: int
    name: str
    games: Sequence[GameStats]
    rivals: Sequence[HeadToHead]
    charted: str
    """The game that `ratings` belong to."""
    ratings: Sequence[int]
    """Before their first rated game, and after each. None are kept of the first release's."""


@dataclass(frozen=True)
class LadderPage:
    ratings: Sequence[Rating]
    number: int
    """From 0."""
    last: int
    count: int
    own: Rating | None


@dataclass(frozen=True)
class GameSearch:
    """0 or an empty name stands for any."""

    person: int = 0
    rival: int = 0
    game: str = ""


@dataclass(frozen=True)
class PastGame:
    snapshot: Snapshot
    finished_at: float
    outcome: Aftermath


@dataclass(frozen=True)
class HistoryPage:
    search: GameSearch
    names: Sequence[str]
    """Of the person and the rival, if they were asked for and anything was found."""
    games: Sequence[PastGame]
    number: int
    """From 0."""
    last: int
    first: int
    """How many games the pages before it hold."""
    count: int


@dataclass(frozen=True)
class ListedTable:
    table: Table
    snapshot: Snapshot | None
    """Public. None for a lobby."""


@dataclass(frozen=True)
class ListedSignUp:
    league_id: int
    name: str
    game_name: str
    pace: Pace
    channel_id: int
    ends_at: float


@dataclass(frozen=True)
class Listing:
    """One page of a server's open tables, and how many there are in all."""

    tables: Sequence[ListedTable]
    page: int
    last_page: int
    lobbies: int
    games: int
    leagues: Sequence[ListedSignUp]


@dataclass(frozen=True)
class DirectoryNow:
    language: str
    listing: Listing | None
    """None once the list is no longer kept in that channel."""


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
