"""A table's life around its turns: the lobby, seats, questions and mirrors."""

from typing import Literal, Self

from render.messages.actions.base import Action, Answer, Number, PostAction, TableAction, VoteAction
from tables.plain import Pace, Table, Terms

# The lobby. Each names the result that it wants, so that a second click changes nothing.


class JoinLobby(TableAction, frozen=True, tag="join"):
    """It also agrees to the terms, which are those on show beside it."""

    game: str = ""
    pace: Pace = Pace.NONE
    rated: bool = False
    stands_in: bool = False

    @classmethod
    def for_table(cls, table: Table) -> Self:
        return cls(table.id, table.game_name, table.pace, table.rated, table.stands_in)

    @property
    def terms(self) -> Terms | None:
        """None for a button that names none."""
        return Terms(self.game, self.pace, self.rated, self.stands_in) if self.game else None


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


# Mirrors


class AnswerMirror(TableAction, frozen=True, tag="watch"):
    channel: Number
    answer: Answer


class StopMirror(TableAction, frozen=True, tag="unwatch"):
    channel: Number
