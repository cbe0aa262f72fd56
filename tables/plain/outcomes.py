"""What games have meant for their people."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class RatingChange:
    name: str
    before: int
    after: int


@dataclass(frozen=True)
class HeadToHead:
    """In how many games one person has finished ahead of another, behind them, and level."""

    name: str
    rival: str
    ahead: int
    behind: int
    level: int

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


@dataclass(frozen=True)
class Aftermath:
    ratings: Sequence[RatingChange]
    scores: Sequence[HeadToHead]
