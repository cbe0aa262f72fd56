"""What a game supplies so that it can be shown and played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from render.art import Box, Canvas
from render.lesson import Lesson
from render.menu import Choice, Group, Menu, Path
from render.picture import Picture
from render.reading import Passage
from render.scene import Scene
from render.words import Words
from rules import AnyGame, Refusal, Seat
from rules.orders import StandingOrder

View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Board:
    """One close-up behind the Boards button."""

    key: str
    label: str
    picture: Picture
    seat: Seat | None = None


@dataclass(frozen=True)
class RulePage:
    title: str
    text: str
    """Discord's Markdown, at most 1,800 characters."""
    keywords: str
    """Lines of a phrase from the text, a colon, and other words that should lead to it."""

    @classmethod
    def written(cls, words: Words, key: str, /, **values: str | int) -> "RulePage":
        """From the messages KEY, KEY-title and KEY-keywords."""
        return cls(words(f"{key}-title"), words(key, **values), words(f"{key}-keywords"))


@dataclass(frozen=True)
class Hand:
    """What only the viewer may see."""

    lines: Sequence[str]
    picture: Picture
    summary: str = ""
    """The cards in one line, for a list of everybody's."""


class Alarm(NamedTuple):
    """That a turn sets off the end of the game."""

    text: str
    brief: str
    """For the button that does it: "ends the game"."""


class Term(NamedTuple):
    """One of the things that add up to a part of a score."""

    figures: str
    """Such as "3×5"."""
    label: str = ""
    icon: Callable[[Canvas, Box], None] | None = None
    """In a picture it stands for the label."""


@dataclass(frozen=True)
class Outlook:
    """What each thing on offer would do for each player: public facts, and no advice."""

    title: str
    passages: Sequence[Passage]
    picture: Picture
    """It shows all that the passages say."""
    note: str = ""
    """Small print."""


@dataclass(frozen=True)
class OrderWords:
    """For a game with standing orders."""

    kind: Callable[[Words, str], Choice]
    """One of the things that can be marked."""
    rule: Callable[[Scene[Any, Any], StandingOrder], Sequence[str]]
    """What the viewer's order does, fully enough to predict it."""
    poor_load: Callable[[Scene[Any, Any]], str]
    """When it calls for one."""


class Likelihood(NamedTuple):
    label: str
    """What may happen. It follows a percentage: "helps", "pays 9 or more"."""
    share: Fraction


@dataclass(frozen=True)
class Odds:
    """The chances of one thing to come, such as the next tile of a pile."""

    title: str
    lines: Sequence[str] = ()
    likelihoods: Sequence[Likelihood] = ()
    notes: Sequence[str] = ()
    """Small print."""


@dataclass(frozen=True, kw_only=True)
class Presenter(Generic[View, Move, Event]):
    """A game's words, menus and pictures.

    All text but the rule pages is plain, and is escaped on its way into a message. The catalogue
    also holds `game-NAME`, `game-NAME-blurb`, `option-NAME`, `option-NAME-hint` and
    `score-PART` for the game.
    """

    emoji: str
    usual_turns: Callable[[int], int]
    """About how many turns a game takes, by the number of players."""
    live_turn_seconds: int
    """About how long a person needs for a turn, with the table before them."""
    left_by_orders: Callable[[int], float]
    """The share of the waiting that remains when all leave orders, as `make days` finds it."""

    # Words
    tell: Callable[[Scene[View, Event], Seat, Sequence[Event]], str]
    """A seat's turn, or the part of it played so far, in full sentences."""
    headline: Callable[[Scene[View, Event], Seat, Sequence[Event]], str]
    """The same in a few words for a notification, with no full stop: "Bob took truck 2"."""
    notices: Callable[[Scene[View, Event]], Sequence[str]]
    """What the post should stress now, such as that this is the last round."""
    notes: Callable[[Scene[View, Event]], Sequence[str]]
    """Small print for the post or the panel, such as why something is not on offer."""
    describe: Callable[[Scene[View, Event], Move], str]
    """The price and effect of one of the viewer's legal moves, to stand beside its notation."""
    explain: Callable[[Words, Refusal], str]
    """A refusal of the game's own, or a common one."""
    reading: Callable[[Scene[View, Event]], Sequence[Passage]]
    """All that the pictures show the viewer, to be read aloud."""
    alarm: Callable[[Scene[View, Event], Sequence[Move]], Alarm | None] = lambda *_: None
    """For the mover's panel, given the moves that Confirm would add to its view."""
    workings: Callable[[Scene[View, Event], Seat], Mapping[str, Sequence[Term]]] = lambda *_: {}
    """The sums behind the parts of a seat's score, as the viewer sees it."""

    # Learning
    rule_pages: Callable[[Scene[View, Event]], Sequence[RulePage]]
    """The rules, with the numbers of the game in the scene."""
    crib: Callable[[Scene[View, Event]], Picture]
    """The same in one picture."""
    lessons: Callable[[AnyGame], Sequence[Lesson]]
    """The tutorial."""

    # Advice
    name_move: Callable[[Scene[View, Event], Move], str]
    """One of the viewer's legal moves as an instruction, with no full stop: "Draw a tile"."""
    merits: Callable[[Scene[View, Event], Sequence[Move]], Sequence[str]]
    """What such a move, with the routine ones after it, brings, denies and risks."""
    odds: Callable[[Scene[View, Event]], Sequence[Odds]]
    """The viewer's chances in a running game. Raises a `Refusal` if they can have none."""

    # Menus
    post_choices: Callable[[Scene[View, Event]], Sequence[Group]]
    """The buttons of the turn post, from the public view, in at most four rows."""
    menu: Callable[[Scene[View, Event], Path], Menu]
    """The mover's private step. A path that leads nowhere gives the menu at ()."""
    find_on_post: Callable[[Scene[View, Event], str], Choice | None] | None = None
    find_in_menu: Callable[[Scene[View, Event], Path, str], Choice | None] | None = None
    """A click's choice by its key, without its words. If absent, all the choices are worded."""
    at_once: Callable[[Move], bool]
    """Whether choosing a move also confirms it. A move that reveals something always does."""
    by_hand: str
    """The message that labels the button for setting a proposal aside."""
    orders: OrderWords | None = None

    # Pictures
    overview: Callable[[Scene[View, Event]], Picture]
    """The turn post's picture."""
    preview: Callable[[Scene[View, Event]], Picture]
    """The panel's picture: what the viewer's turn has come to so far."""
    boards: Callable[[Scene[View, Event]], Sequence[Board]]
    whole: Callable[[Scene[View, Event]], Picture]
    """Everything on the table, as one large picture to zoom into."""
    hand: Callable[[Scene[View, Event]], Hand] | None = None
    outlook: Callable[[Scene[View, Event]], Outlook] | None = None
    """For a game that is not over."""


AnyPresenter = Presenter[Any, Any, Any]
