"""A server's open tables and sign-ups."""

from collections.abc import Sequence
from dataclasses import dataclass

from tables.plain import (
    Pace,
    Snapshot,
    Table,
)


@dataclass(frozen=True)
class ListedTable:
    table: Table
    snapshot: Snapshot | None
    """Public. None for a lobby."""
    league_name: str = ""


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
