"""Ratings, and what one person has played."""

from collections.abc import Sequence
from dataclasses import dataclass

from tables.plain import (
    HeadToHead,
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
