"""What a control asks for. Nothing about it is held in memory: `inputs.ids` makes it an id.

Posted buttons hold these for years. So a tag never changes, nor does the order of the fields, and
a new field comes last and has a default.
"""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tables.plain import Deputy, Pace

Number = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


class Action(Struct, frozen=True):
    separator: ClassVar[str] = "."
    """Between the parts of a tuple."""

    def merged(self, other: Self) -> Self:
        """With another option that was chosen in the same list."""
        return self


class TableAction(Action, frozen=True):
    table: Number


class PostAction(TableAction, frozen=True):
    moment: Number
    """The table's, so it is good all turn."""


class PanelAction(TableAction, frozen=True):
    step: Number
    """The table's, so it is good until the next step."""


class VoteAction(TableAction, frozen=True):
    vote: Number
    """The motion's number, so it answers no later question."""
    answer: Answer


# The lobby. Each names the result that it wants, so that a second click changes nothing.


class JoinLobby(TableAction, frozen=True, tag="join"):
    """It also agrees to the terms, which are those on show beside it."""

    game: str = ""
    pace: Pace = Pace.NONE
    rated: bool = False
    stands_in: bool = False


class LeaveLobby(TableAction, frozen=True, tag="leave"): ...


class SetComputers(TableAction, frozen=True, tag="computers"):
    count: Number


class SetLevel(TableAction, frozen=True, tag="level"):
    computer: Number
    level: str


class SetGame(TableAction, frozen=True, tag="game"):
    game: str


class SetOption(TableAction, frozen=True, tag="option"):
    name: str
    on: bool


class SetPace(TableAction, frozen=True, tag="pace"):
    pace: Pace
    switch: Literal["orders", "stand-in"] | None = None
    """The same list has these, which leave the pace as it is."""
    on: bool | None = None


class SetLanguage(TableAction, frozen=True, tag="language"):
    language: str


class SetTerms(TableAction, frozen=True, tag="terms"):
    terms: Literal["hints", "rated", "plain"]


class ShowSeats(TableAction, frozen=True, tag="seats"): ...


class ShuffleSeats(TableAction, frozen=True, tag="shuffle"): ...


class RemovePlayer(TableAction, frozen=True, tag="remove"):
    user_id: Number


class StartGame(TableAction, frozen=True, tag="start"): ...


class StartInThread(TableAction, frozen=True, tag="start-thread"): ...


class NewInThread(Action, frozen=True, tag="new-thread"):
    game: str
    rematch_of: Number | None = None


class AskRematch(TableAction, frozen=True, tag="rematch"): ...


# A turn


class BeginTurn(PostAction, frozen=True, tag="begin"):
    choice: str


class ContinueTurn(TableAction, frozen=True, tag="continue"): ...


class ChooseStep(PanelAction, frozen=True, tag="choose"):
    choice: str


class TickItems(PanelAction, frozen=True, tag="tick"):
    separator: ClassVar[str] = ","
    items: tuple[str, ...] = ()

    def merged(self, other: Self) -> Self:
        return replace(self, items=self.items + other.items)


class StepBack(PanelAction, frozen=True, tag="back"): ...


class GoByHand(PanelAction, frozen=True, tag="by-hand"): ...


class RestartTurn(PanelAction, frozen=True, tag="restart"): ...


class ConfirmTurn(PanelAction, frozen=True, tag="confirm"): ...


class FollowHint(PanelAction, frozen=True, tag="follow-hint"):
    move: Number
    """Its place among the legal moves, since its notation can be longer than an id."""
    kept: Number | None = None
    """How many steps of the draft stay, if not all."""


# Orders

OrderRule = Literal["enough", "takes", "round", "last-round", "coins", "marks"]


class ShowOrders(TableAction, frozen=True, tag="orders"):
    page: Literal["", "rule"] = ""


class GiveOrder(TableAction, frozen=True, tag="give-order"):
    deputy: Deputy


class CancelOrders(TableAction, frozen=True, tag="cancel-orders"): ...


class SetOrderRule(TableAction, frozen=True, tag="order-rule"):
    rule: OrderRule
    value: Annotated[int, Meta(ge=0, le=3)]


class MarkKinds(TableAction, frozen=True):
    kinds: tuple[str, ...] = ()

    def merged(self, other: Self) -> Self:
        return replace(self, kinds=self.kinds + other.kinds)


class MarkWanted(MarkKinds, frozen=True, tag="want"): ...


class MarkAvoided(MarkKinds, frozen=True, tag="avoid"): ...


class CallTable(TableAction, frozen=True, tag="call"): ...


class AnswerCall(TableAction, frozen=True, tag="here"): ...


class BeginPlan(TableAction, frozen=True, tag="begin-plan"): ...


class PlanStep(PanelAction, frozen=True, tag="plan"):
    """Its step is the plan's own."""

    verb: Literal["choose", "tick", "back", "by-hand", "confirm"]
    key: str = ""

    def merged(self, other: Self) -> Self:
        return replace(self, key=f"{self.key},{other.key}")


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


# Questions


class EndGame(TableAction, frozen=True, tag="end"):
    state: Literal["", "damaged"] = ""


class VoteOnEnd(VoteAction, frozen=True, tag="end-vote"): ...


class VoteOnUndo(VoteAction, frozen=True, tag="undo-vote"): ...


class Cancel(Action, frozen=True, tag="cancel"): ...


# Seats, and a mover who is late


class Resign(TableAction, frozen=True, tag="resign"): ...


class AnswerOffer(TableAction, frozen=True, tag="offer"):
    seat: Number
    answer: Answer


class ClaimSeat(TableAction, frozen=True, tag="claim"):
    seat: Number


class WaitLonger(PostAction, frozen=True, tag="wait"): ...


class StandIn(PostAction, frozen=True, tag="stand-in"): ...


class OpenSeat(PostAction, frozen=True, tag="open-seat"): ...


class ResumeGame(TableAction, frozen=True, tag="resume"): ...


# A server's tables, from any channel


class ListTables(Action, frozen=True, tag="tables"):
    page: Number = 0


class JoinListed(JoinLobby, frozen=True, tag="join-listed"): ...


class ClaimListed(ClaimSeat, frozen=True, tag="claim-listed"): ...


class WatchTable(TableAction, frozen=True, tag="watch-table"): ...


# The queue


class ShowQueue(Action, frozen=True, tag="queue"): ...


class ChooseWishes(Action, frozen=True, tag="wishes"):
    games: tuple[str, ...] = ()
    counts: tuple[str, ...] = ()
    pace: Pace = Pace.DAILY

    def merged(self, other: Self) -> Self:
        return replace(self, games=self.games + other.games, counts=self.counts + other.counts)


class EnterQueue(ChooseWishes, frozen=True, tag="queue-enter"): ...


class LeaveQueue(Action, frozen=True, tag="queue-leave"): ...


class AnswerMatch(Action, frozen=True, tag="match"):
    match: Number
    answer: Answer


class StopAvoiding(Action, frozen=True, tag="unavoid"):
    person: Number


# Leagues


class LeagueAction(Action, frozen=True):
    league: Number


class JoinLeague(LeagueAction, frozen=True, tag="league-join"): ...


class LeaveLeague(LeagueAction, frozen=True, tag="league-leave"):
    sure: bool = False


class ShowLeague(LeagueAction, frozen=True, tag="league"):
    page: Number | None = None


class ShowLeagueGames(LeagueAction, frozen=True, tag="league-games"): ...


class WithdrawEntrant(LeagueAction, frozen=True, tag="league-withdraw"):
    person: Number


class CancelLeague(LeagueAction, frozen=True, tag="league-cancel"): ...


# Mirrors


class AnswerMirror(TableAction, frozen=True, tag="watch"):
    channel: Number
    answer: Answer


class StopMirror(TableAction, frozen=True, tag="unwatch"):
    channel: Number
