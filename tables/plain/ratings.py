"""How people have done, on one server."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rating:
    rank: int
    user_id: int
    name: str
    points: int


@dataclass(frozen=True)
class Tally:
    """One person's finished games of one kind."""

    game_name: str
    games: int
    wins: int
    rated_games: int
    best_score: int | None
    rating: Rating | None
