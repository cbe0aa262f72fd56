"""Taking back moves that were confirmed. Nothing that has been revealed is ever taken back."""

from rules import Refusal, Seat
from tables import votes
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.looking.history import History
from tables.looking.timeline import PastMove
from tables.permissions import Right, require
from tables.plain import Person, Question, Table
from tables.refusals import Stale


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
            first = await self._first_to_take_back(change, seat)
            if first.row.turn == table.turn:
                change.rewind(first.ply, first.state)
            elif (asked := table.motion(Question.UNDO)) and asked.agreed[0] != seat:
                raise Refusal("undo-already-asked")
            elif votes.ask(change, Question.UNDO, seat):
                change.rewind(first.ply, first.state)
        return change

    async def answer(
        self, loaded: LoadedTable, person: Person, number: int, *, agrees: bool
    ) -> Table:
        async with self._core.changes.to(loaded, person) as change:
            if carried := votes.answer(change, Question.UNDO, number, person, agrees=agrees):
                first = await self._first_to_take_back(change, carried.agreed[0])
                change.rewind(first.ply, first.state)
        return change.table

    async def _first_to_take_back(self, change: Change, seat: Seat) -> PastMove:
        """Back over the seat's last step of this turn, or its last turn, as far as any reveal."""
        table, game = change.table, change.table.game
        turn = await self._core.read.moves.last_turn_of(table.id, seat, table.turn + 1)
        since = await self._history.moves(change, turn, table.turn) if turn else []
        imported = table.imported.moves if table.imported else 0
        own = [past for past in since if past.row.turn == turn and past.ply >= imported]
        if not own:
            raise Refusal("nothing-to-take-back")
        span = [past for past in own if turn != table.turn or past.row.step == own[-1].row.step]
        reveals = (p.ply for p in since if p.ply >= span[0].ply and game.reveals(p.state, p.move))
        hidden_until = max(reveals, default=-1)
        # A move that was forced would only be played again.
        choices = (p for p in span if p.ply > hidden_until and game.forced_move(p.state) is None)
        first = next(choices, None)
        if first is None:
            raise Refusal("undo-across-reveal" if hidden_until >= 0 else "nothing-to-take-back")
        return first
