"""A server's queue as plain data. It is stored as JSON under these field names."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rules import GAMES
from tables.plain import DAY, HOUR, Pace

_MINUTE = 60
PLAYER_COUNTS = tuple(sorted({count for game in GAMES.values() for count in game.players}))


class Patience(NamedTuple):
    """In seconds."""

    entry: float
    answer: float
    step: float
    """After each of these, rivals may differ by one step more."""


PATIENCE = {
    Pace.LIVE: Patience(30 * _MINUTE, 3 * _MINUTE, 2 * _MINUTE),
    Pace.WAKING: Patience(3 * DAY, 16 * HOUR, HOUR),
    Pace.DAILY: Patience(7 * DAY, DAY, HOUR),
}
"""A game among strangers needs a clock."""


class Wishes(Struct, frozen=True):
    games: tuple[str, ...] = tuple(GAMES)
    counts: tuple[int, ...] = PLAYER_COUNTS
    pace: Pace = Pace.DAILY

    @property
    def tables(self) -> list[tuple[str, int]]:
        """Each game and number of players that would do."""
        return [(g, n) for g in self.games for n in self.counts if n in GAMES[g].players]


class Place(Struct, frozen=True):
    ask_in: int
    """The channel for a match's question."""
    play_in: int
    """The channel or forum for its thread."""
    language: str


class Seeker(Struct, kw_only=True):
    user_id: int
    name: str
    wishes: Wishes
    place: Place
    since: float
    until: float
    match: int = 0
    """The number of the match that they are asked about."""
    confirmed: bool = False


class MatchStage(StrEnum):
    ASKING = "asking"
    STARTING = "starting"
    STARTED = "started"
    OFF = "off"
    FAILED = "failed"
    """No thread could be opened."""


class Match(Struct, kw_only=True):
    number: int
    game_name: str
    pace: Pace
    place: Place
    stage: MatchStage = MatchStage.ASKING
    until: float
    """The time to answer ends; or, once it is settled, it is dropped."""
    set_at: float = 0
    """Outages before this have been allowed for."""
    arrangement: int = 0
    thread_id: int = 0


class Expiry(Struct):
    """An entry that has run out, kept for a while so that its owner can learn of it."""

    number: int
    seeker: Seeker


class Queue(Struct):
    seekers: list[Seeker] = []
    """The longest wait first."""
    matches: list[Match] = []
    matches_made: int = 0
    """Expiries take their numbers from it too, so a number says what a message is about."""
    expiries: list[Expiry] = []

    @property
    def unmatched(self) -> list[Seeker]:
        return [seeker for seeker in self.seekers if not seeker.match]

    def seeker(self, user_id: int) -> Seeker | None:
        return next((one for one in self.seekers if one.user_id == user_id), None)

    def expired(self, user_id: int) -> Seeker | None:
        return next((one.seeker for one in self.expiries if one.seeker.user_id == user_id), None)

    def match(self, number: int | None) -> Match | None:
        return next((one for one in self.matches if one.number == number), None)

    def asked_about(self, match: Match) -> list[Seeker]:
        return [seeker for seeker in self.seekers if seeker.match == match.number]


@dataclass(frozen=True)
class QueueView:
    """What one person may know of it."""

    own: Seeker | None
    match: Match | None
    others: Sequence[Wishes]
    avoided: Sequence[int]
    expired: Seeker | None = None


@dataclass(frozen=True)
class MatchNow:
    match: Match
    asked: Sequence[Seeker]
