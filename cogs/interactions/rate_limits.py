"""How often one person may ask for something costly. Moves are never limited."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto


class Limit(Enum):
    """A command and its buttons share one."""

    FILM = auto(), 3
    POST_LEADERBOARD = auto(), 3
    CHECK = auto(), 4
    NEW_THREAD = auto(), 6
    IMPORT = auto(), 6
    NEW_GAME = auto(), 12
    PRIVACY = auto(), 12
    MOVE_TABLE = auto(), 12
    REPLACE = auto(), 12
    RESUME = auto(), 12
    SIGN_UP = auto(), 12
    WATCH = auto(), 12
    FOLLOW = auto(), 12
    UNDO = auto(), 20
    HINT = auto(), 20
    REVIEW = auto(), 30
    BOARD = auto(), 60
    HISTORY = auto(), 60
    STATS = auto(), 60
    HAND = auto(), 60
    REPLAY = auto(), 90
    RULES = auto(), 90
    TUTORIAL = auto(), 90

    @property
    def most_a_minute(self) -> int:
        return self.value[1]


class RateLimiter:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._minute = 0.0
        self._asked: Counter[tuple[int, Limit]] = Counter()

    def allows(self, user_id: int, limit: Limit) -> bool:
        if (now := self._now()) >= self._minute + 60:
            self._minute = now
            self._asked.clear()
        self._asked[user_id, limit] += 1
        return self._asked[user_id, limit] <= limit.most_a_minute
