"""Taking back moves that were confirmed. Nothing that has been revealed is ever taken back."""

from rules import Refusal, Seat
from tables.life import votes
from tables.looking.history import History, Past
from tables.plain import Question, Table
from tables.refusals import Stale
from tables.storage.store import Store
from tables.storage.stored import Stored


class Undo:
    def __init__(self, store: Store, history: History) -> None:
        self._store = store
        self._history = history

    async def ask(self, table_id: int, user_id: int) -> Table:
        """One's last step at once, if the turn is still on; a finished turn if all agree."""
        async with self._store.changing(table_id, user_id) as stored:
            table, seat = stored.table, stored.table.seat_of(user_id)
            if seat is None:
                raise Refusal("not-seated")
            if not table.is_running:
                raise Stale(table)
            past = await self._history.past(stored)
            kept = _moves_to_keep(past, seat)
            if past.log[kept].turn == table.turn:
                stored.rewind(kept, past.states[kept])
            elif (asked := table.motion(Question.UNDO)) and asked.agreed[0] != seat:
                raise Refusal("undo-already-asked")
            elif votes.agree(stored, Question.UNDO, seat):
                stored.rewind(kept, past.states[kept])
        return stored.table

    async def answer(self, table_id: int, user_id: int, number: int, *, agrees: bool) -> Table:
        async with self._store.changing(table_id, user_id) as stored:
            motion = stored.table.motion(Question.UNDO)
            if votes.vote(stored, Question.UNDO, number, user_id, agrees=agrees) and motion:
                await self._take_back(stored, motion.agreed[0])
        return stored.table

    async def _take_back(self, stored: Stored, seat: Seat) -> None:
        past = await self._history.past(stored)
        kept = _moves_to_keep(past, seat)
        stored.rewind(kept, past.states[kept])


def _moves_to_keep(past: Past, seat: Seat) -> int:
    """Back over the seat's last step of this turn, or its last turn, as far as any reveal."""
    log, table = past.log, past.stored.table
    first = table.imported.moves if table.imported else 0
    own = [ply for ply in range(first, len(log)) if log[ply].seat == seat]
    if not own:
        raise Refusal("nothing-to-take-back")
    last = log[own[-1]]
    span = [
        ply
        for ply in own
        if (log[ply].step == last.step if last.turn == table.turn else log[ply].turn == last.turn)
    ]
    hidden_until = max((ply for ply in range(span[0], len(log)) if past.reveals(ply)), default=-1)
    # A move that was forced would only be played again.
    choices = (
        p for p in span if p > hidden_until and table.game.forced_move(past.states[p]) is None
    )
    kept = next(choices, None)
    if kept is None:
        raise Refusal("undo-across-reveal" if hidden_until >= 0 else "nothing-to-take-back")
    return kept
