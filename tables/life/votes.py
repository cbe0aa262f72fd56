"""Putting a question to a table's people. One no settles it; so does everyone's yes."""

from collections.abc import Callable
from dataclasses import replace

from rules import Refusal, Seat
from tables.plain import Motion, Question, Table
from tables.storage.store import Store
from tables.storage.stored import Stored


class Ballots:
    """Where questions are asked, so that their buttons can go when they close."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def listen(self, closed: Callable[[Table, Motion], object]) -> None:
        """Have `closed` told of each question that is settled, or that lapses."""
        self._store.on_motion_closed.append(closed)

    async def note_asked(
        self, table_id: int, motion: Motion, where: tuple[int, int]
    ) -> tuple[int, int] | None:
        """Returns a message that is now out of date: the one before, or if too late this one."""
        async with self._store.changing(table_id, None) as stored:
            still = stored.table.motion(motion.question)
            if still is None or still.number != motion.number:
                return where
            others = _others(stored.table, motion.question)
            stored.change(motions=(*others, replace(still, asked_in=where)))
        return still.asked_in


def vote(stored: Stored, question: Question, number: int, user_id: int, *, agrees: bool) -> bool:
    """Answer an open question. Returns whether it is now carried."""
    seat = stored.table.seat_of(user_id)
    if seat is None:
        raise Refusal("players-decide")
    motion = stored.table.motion(question)
    if motion is None or motion.number != number:
        raise Refusal("question-settled")
    if agrees and seat in motion.agreed:
        raise Refusal("already-agreed")
    if agrees:
        return agree(stored, question, seat)
    stored.change(motions=_others(stored.table, question))
    return False


def agree(stored: Stored, question: Question, seat: Seat) -> bool:
    """Say yes, asking the question if nobody has. Returns whether it is now carried."""
    table = stored.table
    motion = table.motion(question) or Motion(question, table.motions_raised + 1, ())
    motion = replace(motion, agreed=tuple(dict.fromkeys((*motion.agreed, seat))))
    stored.change(motions_raised=max(table.motions_raised, motion.number))
    carried = not table.yet_to_agree(motion)
    stored.change(motions=(*_others(table, question), *(() if carried else (motion,))))
    return carried


def _others(table: Table, question: Question) -> tuple[Motion, ...]:
    return tuple(motion for motion in table.motions if motion.question is not question)
