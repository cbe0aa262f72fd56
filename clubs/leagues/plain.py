"""A league as anyone may see it. It is stored as JSON, so a field is never renamed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from tables.plain import Pace

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 200
MOST_ROUNDS = 10
NAME_LENGTH, REASON_LENGTH = 40, 200
WIN = 12
"""First place's points. Every table size divides it evenly, and every tie into halves."""
LEFT = 0
"""In place of the place of someone who has left a game."""
MOST_AT_ONCE = 16


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Stall(StrEnum):
    """Why a game does not go on."""

    NO_THREAD = "no-thread"
    NO_ROOM = "no-room"
    PARKED = "parked"
    PAUSED = "paused"
    SHUT_OUT = "shut-out"


class Happening(StrEnum):
    ROUND = "round"
    FINAL = "final"
    LAST_DAY = "last-day"
    WITHDREW = "withdrew"
    TIMED_OUT = "timed-out"
    STALLED = "stalled"
    CORRECTED = "corrected"
    WON = "won"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    CUT_OFF = "cut-off"
    """From its channel, so this goes to the organiser's direct messages."""


class LeagueTerms(Struct, frozen=True, kw_only=True):
    name: str
    game_name: str
    table_size: int
    pace: Pace
    rounds: int
    round_days: int | None = None
    has_final: bool = False
    most_entrants: int = MOST_ENTRANTS


class Entrant(Struct, omit_defaults=True):
    """Known by their index, which is fixed once play begins. Someone forgotten has no name."""

    user_id: int
    name: str
    withdrawn: bool = False


class LeagueGame(Struct, omit_defaults=True):
    number: int
    round: int
    entrants: tuple[int, ...]
    """By seat."""
    is_final: bool = False
    arrangement: int = 0
    """While it waits for a thread."""
    table_id: int = 0
    channel_id: int = 0
    places: tuple[int, ...] | None = None
    """By seat, once it is decided."""
    corrected: bool = False
    stall: Stall | None = None
    threads_lost: int = 0


class News(Struct, omit_defaults=True):
    what: Happening
    number: int = 0
    """Of the round, the game or the entrant."""
    by: int = 0
    """The organiser who did it."""
    stall: Stall | None = None
    reason: str = ""
    old_places: tuple[int, ...] = ()
    new_places: tuple[int, ...] = ()
    channel_id: int = 0


class League(Struct, kw_only=True):
    id: int = 0
    guild_id: int
    channel_id: int
    forum_id: int = 0
    """Where its games are posts, in place of threads of its channel."""
    organiser_id: int
    """Who hears of trouble."""
    language: str
    terms: LeagueTerms
    seed: str
    """Of the draws, not of any game."""
    stage: Stage = Stage.SIGN_UP
    ends_at: float | None = None
    """The sign-up, or the round."""
    set_at: float = 0
    """Outages before this have been allowed for."""
    round: int = 0
    """Games that are played at once make one round."""
    entrants: list[Entrant] = []
    games: list[LeagueGame] = []
    byes: dict[int, int] = {}
    """By round, the entrant."""
    news: list[News] = []

    @property
    def threads_in(self) -> int:
        return self.forum_id or self.channel_id

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def is_swiss(self) -> bool:
        """Nobody can play several live games at once."""
        return len(self.entrants) > MOST_AT_ONCE or self.terms.pace is Pace.LIVE

    @property
    def active(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def undecided(self) -> list[LeagueGame]:
        return [game for game in self.games if game.places is None]

    @property
    def final(self) -> LeagueGame | None:
        return self.games[-1] if self.games and self.games[-1].is_final else None

    def index_of(self, user_id: int) -> int | None:
        return next((i for i, one in enumerate(self.entrants) if one.user_id == user_id), None)

    def games_of(self, user_id: int) -> list[LeagueGame]:
        index = self.index_of(user_id)
        return [game for game in self.games if index in game.entrants]


@dataclass(frozen=True)
class Standing:
    rank: int
    entrant: int
    points: float
    opponents: float
    """The mean of the points of those whom they have played."""
    wins: int
    games: int
    final_place: int | None


@dataclass(frozen=True)
class LeagueNow:
    league: League
    standings: Sequence[Standing]

    @property
    def leaders(self) -> list[Standing]:
        return [one for one in self.standings if one.rank == 1]


@dataclass(frozen=True)
class Bulletin:
    """What one of a league's messages is to show."""

    now: LeagueNow
    news: News | None
    """None for the message that is kept current."""
