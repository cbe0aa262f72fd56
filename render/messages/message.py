"""A message as plain data, already within Discord's limits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from render.messages.actions import Action
from render.picture import Picture

MOST_ROWS = 5
ROW_WIDTH = 5
LABEL_LENGTH = 80
OPTION_LENGTH = 100
PLACEHOLDER_LENGTH = 150
TEXT_LENGTH = 2000


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    emoji: str | None = None
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class SelectOption:
    action: Action
    label: str
    description: str = ""
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Select:
    """A list. Its options' actions are of one kind, at one table and step."""

    placeholder: str
    options: Sequence[SelectOption]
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
    """A pop-up with one box of text, which comes back as the action's last field."""

    title: str
    label: str
    text: str
    most: int
    action: Action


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
