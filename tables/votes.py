"""Putting a question to a table's people. One no settles it; so does everyone's yes."""

from dataclasses import replace

from rules import Refusal, Seat
from tables.core.change import Change
from tables.events import VoteChanged
from tables.permissions import Right, require
from tables.plain import Motion, Person, Question, Verdict


def ask(change: Change, question: Question, seat: Seat) -> bool:
    """Asking is a yes. Returns whether the question is now carried."""
    if motion := change.table.motion(question):
        return _agree(change, replace(motion, asked_again=motion.asked_again + 1), seat)
    change.table = replace(change.table, motions_raised=change.table.motions_raised + 1)
    return _agree(change, Motion(question, change.table.motions_raised, ()), seat)


def answer(
    change: Change, question: Question, number: int, person: Person, *, agrees: bool
) -> Motion | None:
    """Returns the motion if it is now carried."""
    require(change.table, person, Right.VOTE)
    seat, motion = change.table.seat_of(person.id) or 0, change.table.motion(question)
    if motion is None or motion.number != number:
        raise Refusal("question-settled")
    if not agrees:
        change.close_votes([motion], Verdict.LOST)
        return None
    if seat in motion.agreed:
        raise Refusal("already-agreed")
    return motion if _agree(change, motion, seat) else None


def _agree(change: Change, motion: Motion, seat: Seat) -> bool:
    table = change.table
    motion = replace(motion, agreed=tuple(dict.fromkeys((*motion.agreed, seat))))
    if not table.yet_to_agree(motion):
        change.close_votes([motion], Verdict.CARRIED)
        return True
    others = (other for other in table.motions if other.number != motion.number)
    change.table = replace(table, motions=(*others, motion))
    change.events.append(VoteChanged(motion))
    return False
