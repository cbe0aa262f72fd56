"""A message as plain data, already within Discord's limits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from render.picture import Picture

MOST_ROWS = 5
ROW_WIDTH = 5
LABEL_LENGTH = 80
OPTION_LENGTH = 100
PLACEHOLDER_LENGTH = 150
TEXT_LENGTH = 2000


class Verb(StrEnum):
    """What a control asks for. The values stand in posted buttons, so they never change."""

    # The lobby
    JOIN = "join"
    LEAVE = "leave"
    COMPUTERS = "computers"
    LEVEL = "level"
    GAME = "game"
    OPTION = "option"
    PACE = "pace"
    LANGUAGE = "language"
    TERMS = "terms"
    START = "start"
    START_IN_THREAD = "start-thread"
    NEW_IN_THREAD = "new-thread"
    REMATCH = "rematch"
    # A turn. BEGIN's moment is the table's moment; the others' is its step.
    BEGIN = "begin"
    CONTINUE = "continue"
    CHOOSE = "choose"
    TICK = "tick"
    BACK = "back"
    BY_HAND = "by-hand"
    CONFIRM = "confirm"
    FOLLOW_HINT = "follow-hint"
    # Looking
    BOARD = "board"
    READ = "read"
    HAND = "hand"
    SCORE = "score"
    LOG = "log"
    RULES = "rules"
    TUTORIAL = "tutorial"
    REPLAY = "replay"
    EXPORT = "export"
    FILM = "film"
    REVIEW = "review"
    GAMES = "games"
    LEADERBOARD = "leaderboard"
    NOTES = "notes"
    SAVE_NOTES = "save-notes"
    PRIVACY = "privacy"
    # Questions
    END = "end"
    END_VOTE = "end-vote"
    UNDO_VOTE = "undo-vote"
    CANCEL = "cancel"
    # Seats, and a mover who is late
    RESIGN = "resign"
    OFFER = "offer"
    CLAIM = "claim"
    WAIT = "wait"
    STAND_IN = "stand-in"
    OPEN_SEAT = "open-seat"
    RESUME = "resume"
    # Mirrors
    WATCH = "watch"
    UNWATCH = "unwatch"


@dataclass(frozen=True)
class Press:
    """All that a control means. Nothing about it is held in memory."""

    verb: Verb
    table: int = 0
    moment: int = 0
    key: str = ""


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    press: Press
    emoji: str | None = None
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    description: str = ""
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Select:
    """A list. The key of the option chosen takes the place of the press's."""

    placeholder: str
    press: Press
    options: Sequence[Option]
    least: int = 1
    most: int = 1


Row = Sequence[Button] | Select


@dataclass(frozen=True)
class File:
    """An attachment other than a picture. Like one, it is made away from the event loop."""

    name: str
    make: Callable[[], bytes]
    alt: str = ""
    is_slow: bool = False
    """Then it is made in another process, and `make` must pickle."""


@dataclass(frozen=True)
class Form:
    """A pop-up with one box of text, which comes back as the press's key."""

    title: str
    label: str
    text: str
    most: int
    press: Press


@dataclass(frozen=True)
class Message:
    text: str
    """Markdown, in which all that people chose has been escaped."""
    picture: Picture | None = None
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    silent: bool = False
    file: File | None = None
    has_signs: bool = False
    """Its text has arrows, bars and the like, to be put into words for a screen reader."""
