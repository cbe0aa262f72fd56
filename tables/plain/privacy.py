"""What is kept about people, and what takes its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from rules import Seat
from tables.plain.settings import PersonalSettings
from tables.plain.table import Status

DAYS_KEPT = 30
"""How long a server's data outlasts the bot's removal from it."""
FORGOTTEN = 0
"""Stands in a table for the id of someone who has had their data deleted."""


@dataclass(frozen=True)
class Blanks:
    """The words that take a forgotten person's place at one table."""

    seat_labels: Sequence[str]
    computer_names: Sequence[str]
    post_line: str


# The export, which people read under these field names. Discord's ids are strings, because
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
