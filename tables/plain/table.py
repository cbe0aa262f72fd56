"""A table as anyone may see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from rules import GAMES, AnyGame, Seat
from tables.plain.players import Person, Player, Stint, Terms
from tables.plain.timing import DAY, Clock, Gathering, Pace, Pause

NO_SERVER = 0
"""The `guild_id` of a table in someone's direct messages."""
_LOBBY_LIFE = 7 * DAY
_IDLE_LIFE = 30 * DAY


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"
    """Put away after a long silence. It holds no channel, and can be resumed."""
    FINISHED = "finished"
    """Played to its end."""
    ENDED = "ended"
    """Called off, as a lobby or as a game."""


OPEN_STATUSES = (Status.LOBBY, Status.PLAYING)
OVER_STATUSES = (Status.FINISHED, Status.ENDED)


class Cause(StrEnum):
    """Why a table is parked."""

    CHANNEL_GONE = "channel-gone"
    THREAD_LOCKED = "thread-locked"
    NO_PERMISSION = "no-permission"
    POSTS_DELETED = "posts-deleted"
    BLOCKED = "blocked"


class Occasion(StrEnum):
    """Why the live post was sent."""

    TURN = "turn"
    REMINDER = "reminder"
    OVERDUE = "overdue"
    """A reminder that also calls the other people, who now have a say."""
    TAKEN_BACK = "taken-back"
    RESUMED = "resumed"
    REMATCH = "rematch"
    INVITATION = "invitation"
    DECLINED = "declined"
    """The last guest to answer has said no, and too few are left to start."""
    NEW_TERMS = "new-terms"
    """Start was pressed, and some have yet to agree."""
    READY = "ready"
    """The lobby could start."""
    SHUT_OUT = "shut-out"
    """The mover cannot see the channel."""
    STALLED = "stalled"
    """Nothing has happened for long, and everyone is told."""
    FELL_BACK = "fell-back"
    """The table was playing now, and the mover has gone quiet."""


class Question(StrEnum):
    END = "end"
    UNDO = "undo"


@dataclass(frozen=True)
class Motion:
    """A question to the table's people. The first to agree is the one who asked."""

    question: Question
    number: int
    """Stands in its buttons, so that they answer no later question."""
    agreed: tuple[Seat, ...]
    asked_in: tuple[int, int] | None = None
    """Its channel and message, where a `Hall`'s caller asks. Otherwise the outbox has those."""
    asked_again: int = 0


@dataclass(frozen=True)
class Imported:
    """A table that begins part of the way through a record."""

    players: int
    moves: int
    host_seat: Seat


@dataclass(frozen=True)
class Fixture:
    """Which game of which league a table is."""

    league_id: int
    number: int


@dataclass(frozen=True)
class Post:
    """A message of the bot's that is on show, such as a table's live post."""

    channel_id: int
    message_id: int
    number: int
    turn: int
    line: str
    """What it shrinks to when the next one comes."""


@dataclass(frozen=True, kw_only=True)
class Table:
    id: int = 0
    guild_id: int
    channel_id: int
    host_id: int
    host_aside: str = ""
    """The name of a host who has no seat."""
    game_name: str
    players: tuple[Player, ...]
    stints: tuple[Stint, ...] = ()
    status: Status = Status.LOBBY
    paused: bool = False
    pause: Pause | None = None
    parked: Cause | None = None

    options: Mapping[str, bool] = field(default_factory=dict)
    language: str = "en"
    """Of all that is public."""
    pace: Pace = Pace.NONE
    pace_is_default: bool = False
    """In a lobby where nobody has chosen one."""
    hints: bool = True
    allows_orders: bool = True
    stands_in: bool = False
    """The computer plays at a deadline, without being asked."""
    rated: bool = False
    by_invitation: bool = False
    imported: Imported | None = None
    fixture: Fixture | None = None
    finisher: str | None = None
    """The level of the computer that plays every seat, now that time is up."""
    starters: tuple[Person | None, ...] = ()
    """By seat, the person who began there. An imported game counts for nobody."""

    turn: int = 0
    """The game's own count."""
    round: int = 0
    """Also the game's own. 0 until a move is made at a table from before it was kept."""
    mover: Seat | None = None
    moment: int = 0
    """What a post's buttons belong to: 0 in the lobby, then new for every turn, undone or not."""
    step: int = 0
    """What a panel's buttons belong to: new for every step of a turn."""
    earliest_undo: int = 0
    """The last turn in which cards were shown and then taken back. The log has forgotten them."""
    clock: Clock = Clock()  # noqa: RUF009  (it is frozen)
    motions: tuple[Motion, ...] = ()
    motions_raised: int = 0
    gathering: Gathering | None = None
    called_at: float = 0

    post_number: int = 0
    """One more whenever the table needs a new message, not just an edit."""
    deletions: int = 0
    """How often the live post has been deleted."""
    retries: int = 0
    """How often it has been tried again after Discord turned it away."""
    occasion: Occasion = Occasion.TURN
    post: Post | None = None
    signpost: tuple[int, int] | None = None
    """The channel and message of its lobby, which point to the thread that it began in."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_open(self) -> bool:
        """Whether it holds its channel."""
        return self.status in OPEN_STATUSES

    @property
    def is_over(self) -> bool:
        return self.status in OVER_STATUSES

    @property
    def has_begun(self) -> bool:
        return self.moment > 0

    @property
    def is_running(self) -> bool:
        """Whether a move can be made."""
        return self.status is Status.PLAYING and not self.paused

    @property
    def player_counts(self) -> range:
        count = self.imported.players if self.imported else 0
        return range(count, count + 1) if count else self.game.players

    @property
    def is_full(self) -> bool:
        return len(self.players) >= self.player_counts[-1]

    @property
    def is_direct(self) -> bool:
        """Whether it is played in its host's direct messages, where nobody else can sit."""
        return self.guild_id == NO_SERVER

    @property
    def is_solo(self) -> bool:
        """One person against computers."""
        return len(self.people) == 1 and (self.is_direct or bool(self.computers))

    @property
    def pace_at_start(self) -> Pace:
        """Computers do not mind waiting."""
        return Pace.NONE if self.pace_is_default and self.is_solo else self.pace

    @property
    def terms(self) -> Terms:
        return Terms(self.game_name, self.pace, self.rated, self.stands_in)

    @property
    def yet_to_accept_terms(self) -> list[int]:
        behind = (p for p in self.players if p.agreed_to not in (None, self.terms))
        return [player.user_id for player in behind if player.user_id]

    @property
    def yet_to_join(self) -> list[Player]:
        """A friendly rematch is taken to be welcome."""
        return [p for p in self.players if p.invited and (self.rated or self.by_invitation)]

    @property
    def host_name(self) -> str:
        return next((p.name for p in self.people if p.user_id == self.host_id), self.host_aside)

    @property
    def pause_ends_at(self) -> float | None:
        pause = self.pause if self.paused else None
        return pause.since + self.player(pause.seat).time_off_left if pause else None

    @property
    def put_away_at(self) -> float:
        """Unless somebody does something. A lobby is closed then."""
        return self.clock.idle_since + (_LOBBY_LIFE if self.status is Status.LOBBY else _IDLE_LIFE)

    @property
    def can_be_called(self) -> bool:
        by_post = self.pace is not Pace.LIVE and len(self.people) > 1
        return by_post and self.is_running and not self.parked and not self.is_gathered

    @property
    def is_gathered(self) -> bool:
        return self.gathering is not None and not self.yet_to_arrive

    @property
    def yet_to_arrive(self) -> list[int]:
        here, seats = self.gathering.here if self.gathering else (), enumerate(self.players, 1)
        return [p.user_id for seat, p in seats if p.user_id and seat not in here]

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.user_id is not None)

    @property
    def user_ids(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id]

    @property
    def computers(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.user_id is None)

    @property
    def waiting_for(self) -> int | None:
        """The person whose move it is, in a running game."""
        waits = self.is_running and not self.finisher
        return self.player(self.mover).user_id if self.mover and waits else None

    @property
    def urgency(self) -> tuple[bool, float, bool, float]:
        """To sort by: the late, then by deadline, and last those where only computers wait."""
        clock = self.clock
        return not clock.overdue, clock.deadline or inf, len(self.people) < 2, clock.started_at

    @property
    def computer_to_move(self) -> str | None:
        """Its level, in a running game."""
        if not (self.mover and self.is_running):
            return None
        return self.finisher or self.player(self.mover).level

    @property
    def kept_waiting(self) -> list[int]:
        """The other people, once the mover is overdue. Computers have no say in that."""
        late = self.waiting_for if self.clock.overdue else None
        return [p.user_id for p in self.players if late and p.user_id and p.user_id != late]

    @property
    def stand_in_is_due(self) -> bool:
        return self.stands_in and bool(self.kept_waiting)

    @property
    def forfeited_seat(self) -> Seat | None:
        """The mover's, once they are so late that the others may open it."""
        late = self.mover and self.clock.overdue and self.player(self.mover).may_lose_seat
        return self.mover if late else None

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def players_in(self, turn: int) -> tuple[Player, ...]:
        """By seat, who was playing then."""
        then = {
            s.seat: s.player for s in reversed(self.stints) if s.first_turn <= turn <= s.last_turn
        }
        return tuple(then.get(seat, player) for seat, player in enumerate(self.players, 1))

    def seat_of(self, user_id: int) -> Seat | None:
        return next((s for s, p in enumerate(self.players, 1) if p.user_id == user_id), None)

    def is_moderated_by(self, person: Person) -> bool:
        """Nobody moderates a rated game that they play in, or have left."""
        has_played = any(person.id in (one.user_id, *one.former) for one in self.players)
        return person.moderator and not (self.rated and self.has_begun and has_played)

    def gives_a_say(self, person: Person) -> bool:
        return person.moderator or self.seat_of(person.id) is not None

    def motion(self, question: Question) -> Motion | None:
        return next((motion for motion in self.motions if motion.question is question), None)

    def yet_to_agree(self, motion: Motion) -> list[int]:
        seats = enumerate(self.players, 1)
        return [p.user_id for seat, p in seats if p.user_id and seat not in motion.agreed]
