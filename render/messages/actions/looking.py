"""Looking at a game, and at what is a person's own."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from render.messages.actions.base import Action, Number, TableAction

# Looking


class ShowBoard(TableAction, frozen=True, tag="board"):
    part: str = ""


class ReadTable(TableAction, frozen=True, tag="read"):
    part: str = ""
    """The whole table, the hand or a seat."""
    page: Number | None = None


class ShowOutlook(TableAction, frozen=True, tag="outlook"): ...


class ShowHand(TableAction, frozen=True, tag="hand"): ...


class ShowScore(TableAction, frozen=True, tag="score"): ...


class ShowChart(TableAction, frozen=True, tag="chart"): ...


class FollowTable(TableAction, frozen=True, tag="follow"): ...


class StopFollowing(TableAction, frozen=True, tag="unfollow"): ...


class ShowLog(TableAction, frozen=True, tag="log"):
    last_turn: Number | None = None


APART = "apart"
"""A replay's first page, which leaves the message with its button as it is."""


class ShowReplay(TableAction, frozen=True, tag="replay"):
    turn: Number | None = None
    button: str | None = None
    """Only tells two buttons apart that lead to the same turn."""


class ExportRecord(TableAction, frozen=True, tag="export"): ...


class MakeFilm(TableAction, frozen=True, tag="film"): ...


class ShowReview(TableAction, frozen=True, tag="review"):
    page: Number | None = None


class ShowRules(Action, frozen=True, tag="rules"):
    table: Number = 0
    game: str = ""
    page: Number | None = None
    """None is the crib."""


class Learn(Action, frozen=True, tag="tutorial"):
    """`render.messages.trail` explains the steps."""

    game: str = ""
    lesson: Annotated[int, Meta(ge=1, le=99)] | None = None
    steps: tuple[str, ...] | None = None

    def merged(self, other: Self) -> Self:
        """The options of a picker differ in their last step, and together make one."""
        if not (self.steps and other.steps):
            return self
        return replace(self, steps=(*self.steps[:-1], self.steps[-1] + other.steps[-1]))


# A person's own


class ListGames(Action, frozen=True, tag="games"):
    page: Number = 0


class TakeTurn(TableAction, frozen=True, tag="turn"):
    """Whichever turn waits at that table."""


class ShowLeaderboard(Action, frozen=True, tag="leaderboard"):
    game: str
    page: Number | None = None


class ShowOwnPlace(Action, frozen=True, tag="own-place"):
    game: str


class PostLeaderboard(Action, frozen=True, tag="post-leaderboard"):
    game: str
    page: Number = 0


class ShowStats(Action, frozen=True, tag="stats"):
    person: Number
    rival: Number = 0
    game: str = ""
    """Whose rating is charted."""


class ShowHistory(Action, frozen=True, tag="history"):
    person: Number = 0
    rival: Number = 0
    game: str = ""
    page: Number = 0
    chosen: Number = 0
    """A table."""


class EditNotes(TableAction, frozen=True, tag="notes"): ...


class SaveNotes(TableAction, frozen=True, tag="save-notes"):
    text: str = ""


class UsePrivacy(Action, frozen=True, tag="privacy"):
    """It names no person, so it acts only for whoever clicks."""

    wish: Literal["", "export", "ask", "delete"] = ""


class CheckClick(Action, frozen=True, tag="check"):
    button: str | None = None
    """Only tells the buttons of one message apart."""
