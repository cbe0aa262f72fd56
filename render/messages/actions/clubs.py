"""What spans tables: their list, the queue and leagues."""

from typing import Self

from msgspec.structs import replace

from render.messages.actions.base import Action, Answer, Number, TableAction
from render.messages.actions.seats import ClaimSeat, JoinLobby
from tables.plain import Pace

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
