"""Taking back moves that were confirmed. Nothing that has been revealed is ever taken back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules import AnyGame, Refusal, Seat
from tables import votes
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.looking.history import History
from tables.looking.timeline import PastMove
from tables.permissions import Right, require
from tables.plain import Person, Question, Table
from tables.refusals import Stale


class Rewind(NamedTuple):
    to: PastMove
    """The first move that is taken back."""
    earliest_turn: int
    """That a later undo may reach."""


class Undo:
    def __init__(self, core: Core, history: History) -> None:
        self._core = core
        self._history = history

    async def ask(self, loaded: LoadedTable, person: Person) -> LoadedTable:
        """One's last step at once, if the turn is still on; a finished turn if all agree."""
        async with self._core.changes.to(loaded, person) as change:
            table, seat = change.table, change.table.seat_of(person.id) or 0
            require(table, person, Right.UNDO)
            if not table.is_running:
                raise Stale(table)
            rewind = await self._plan(change, seat)
            if rewind.to.row.turn == table.turn:
                _rewind(change, rewind)
            elif (asked := table.motion(Question.UNDO)) and asked.agreed[0] != seat:
                raise Refusal("undo-already-asked")
            elif votes.ask(change, Question.UNDO, seat):
                _rewind(change, rewind)
        return change

    async def answer(
        self, loaded: LoadedTable, person: Person, number: int, *, agrees: bool
    ) -> Table:
        async with self._core.changes.to(loaded, person) as change:
            if carried := votes.answer(change, Question.UNDO, number, person, agrees=agrees):
                rewind = await self._plan(change, carried.agreed[0])
                _rewind(change, rewind)
        return change.table

    async def _plan(self, change: Change, seat: Seat) -> Rewind:
        """Back over the seat's last step of this turn, or its last turn, as far as any reveal."""
        table = change.table
        turn = await self._core.read.moves.last_turn_of(table.id, seat, table.turn + 1)
        since = await self._history.moves(change, turn, table.turn) if turn else []
        imported = table.imported.moves if table.imported else 0
        own = [past for past in since if past.row.turn == turn and past.ply >= imported]
        if not own:
            raise Refusal("nothing-to-take-back")
        span = [past for past in own if turn != table.turn or past.row.step == own[-1].row.step]
        return plan_rewind(table.game, span, since, table.earliest_undo)


def plan_rewind(
    game: AnyGame, span: Sequence[PastMove], since: Sequence[PastMove], earliest_turn: int
) -> Rewind:
    """As far back in one seat's `span` as nobody who would choose again has learnt anything.

    `since` holds those moves, and every later one.
    """
    seat, later = span[0].row.seat, [past for past in since if past.ply >= span[0].ply]
    hidden_until = max((p.ply for p in later if game.reveals(p.state, p.move)), default=-1)
    # A move that was forced would only be played again.
    choices = (p for p in span if p.ply > hidden_until and game.forced_move(p.state) is None)
    first = next(choices, None)
    if first is None:
        raise Refusal("undo-across-reveal" if hidden_until >= 0 else "nothing-to-take-back")
    shown = {p.row.seat for p in later if p.ply >= first.ply and game.discloses(p.state, p.move)}
    if shown - {seat} or first.row.turn < earliest_turn:
        raise Refusal("undo-across-shown-cards")
    return Rewind(first, first.row.turn if shown else earliest_turn)


def _rewind(change: Change, rewind: Rewind) -> None:
    change.table = replace(change.table, earliest_undo=rewind.earliest_turn)
    change.rewind(rewind.to.ply, rewind.to.state)
