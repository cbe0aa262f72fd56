"""What the outbox holds. Contents are stored; `render` finds their words when they are sent."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from rules import Seat
from tables.plain.course import Course
from tables.plain.outcomes import Aftermath
from tables.plain.settings import PersonalSettings, ServerSettings
from tables.plain.snapshots import Snapshot
from tables.plain.table import Post, Question, Table


class Verdict(StrEnum):
    CARRIED = "carried"
    LOST = "lost"
    LAPSED = "lapsed"


class Handover(StrEnum):
    RESIGNED = "resigned"
    OPENED = "opened"
    """By somebody else."""
    TAKEN_OVER = "taken-over"
    STOOD_IN = "stood-in"
    """By the computer, for one turn."""


class _Content(Struct, frozen=True, tag_field="kind"):
    pass


class TablePost(_Content, frozen=True, tag="post"):
    """The lobby, or the turn post."""


class MirrorPost(_Content, frozen=True, tag="mirror"):
    channel_id: int
    one_message: bool = False


class MirrorEnd(_Content, frozen=True, tag="mirror-end"):
    """The last word of a mirror that is stopped."""


class Signpost(_Content, frozen=True, tag="signpost"):
    """The result, in the message that points to the game's thread."""


class ThreadUpkeep(_Content, frozen=True, tag="thread"):
    """No message: the thread's name, and whether it is archived."""


class FollowerNews(_Content, frozen=True, tag="follower"):
    table_id: int
    rounds: int | None
    """How many are finished. 0 is the first message, and None the last."""
    channel_id: int
    """Where they can see the game."""
    language: str


class VoteQuestion(_Content, frozen=True, tag="vote"):
    question: Question
    number: int
    asked_again: int = 0
    verdict: Verdict | None = None
    decided_by: str = ""


class OfferQuestion(_Content, frozen=True, tag="offer"):
    seat: Seat
    offered_to: int


class MirrorQuestion(_Content, frozen=True, tag="mirror-question"):
    channel_id: int
    asked_by: str


class MirrorNotice(_Content, frozen=True, tag="mirror-notice"):
    channel_id: int


class PauseNotice(_Content, frozen=True, tag="pause"):
    paused_by: str


class TableCall(_Content, frozen=True, tag="call"):
    answered: bool
    """By everyone."""


class Greeting(_Content, frozen=True, tag="greeting"):
    channel_id: int
    language: str


class Digest(_Content, frozen=True, tag="digest"):
    """The turns that wait for a person, in their direct messages."""

    is_trial: bool = False
    """It follows their choice of direct messages, to see that one gets through."""


class ClubMessage(_Content, frozen=True, tag="club"):
    """What it shows is for its owner, in `clubs`, to say when it is sent."""

    number: int | None = None


class Occupant(Struct, frozen=True):
    name: str
    user_id: int | None
    level: str | None


class SeatNotice(_Content, frozen=True, tag="seat"):
    how: Handover
    old: Occupant
    new: Occupant


TableContent = (
    TablePost
    | MirrorPost
    | MirrorEnd
    | Signpost
    | VoteQuestion
    | OfferQuestion
    | MirrorQuestion
    | MirrorNotice
    | PauseNotice
    | SeatNotice
    | TableCall
)
Content = TableContent | ThreadUpkeep | FollowerNews | Digest | Greeting | ClubMessage


@dataclass(frozen=True)
class TableNow:
    """A table as its due messages are to show it."""

    table: Table
    snapshot: Snapshot | None
    """Public. None unless a post needs it, the game has begun, and its state loads."""
    server: ServerSettings
    plays_itself: bool = False
    outcome: Aftermath | None = None
    course: Course | None = None


@dataclass(frozen=True)
class Inbox:
    """A person as their digest is to show them."""

    user_id: int
    settings: PersonalSettings
    waiting: tuple[Table, ...]


@dataclass(frozen=True, kw_only=True)
class DueMessage:
    id: int
    content: Content
    changes: int
    """How many had folded into it when it was read."""
    channel_id: int = 0
    about: TableNow | None = None
    subject: object = None
    """What it is to show, if that is no table: plain data of its owner's."""
    number: int = 0
    """Which of its topic's messages it is."""
    shown: Post | None = None
    is_last: bool = True
    """Once it is out, the outbox is done with its topic."""
    pings: tuple[int, ...] = ()
    silent: bool = False
    by_dm: bool = False
    """The first ping, the mover's, is wanted as a direct message instead."""
    recipient: int | None = None
    """Whose direct messages it is for, in place of a channel."""
    words_only: bool = False
    is_repeat: bool = False
    """An earlier attempt may have arrived."""
    needs_edit: bool = False
    """Discord would keep that copy, which may show an earlier step, so it stays due once out."""

    @property
    def is_new(self) -> bool:
        """Whether it takes a new message. Otherwise the one on show is edited."""
        return self.shown is None or self.shown.number != self.number

    @property
    def nonce(self) -> str:
        # A message that replaces a deleted one must not be taken for a second copy of it.
        replaces = f"{self.shown.message_id % 2**24:x}" if self.shown and not self.is_new else ""
        return f"{self.id:x}-{self.number:x}-{replaces}"
