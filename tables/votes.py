"""Putting a question to a table's people. One no settles it; so does everyone's yes."""

from dataclasses import replace

from rules import Refusal, Seat
from tables.plain import Motion, Question, Table
from tables.stored import Stored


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
