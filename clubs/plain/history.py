"""Finished games, as they are found again."""

from collections.abc import Sequence
from dataclasses import dataclass

from tables.plain import (
    Aftermath,
    Snapshot,
)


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
    league_name: str = ""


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
