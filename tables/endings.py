"""Calling a table off before its game is over."""

from rules import Refusal
from tables import votes
from tables.plain import Person, Question, Status, Table
from tables.refusals import Stale
from tables.store import Store


class Endings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def may_end_alone(self, table: Table, person: Person) -> bool:
        """Refuses someone who may not even ask."""
        if table.is_over:
            raise Stale(table)
        at_stake = table.rated and table.has_begun
        if table.is_moderated_by(person) or (person.id == table.host_id and not at_stake):
            return True
        if table.status is Status.LOBBY:
            raise Refusal("may-not-close")
        if not table.seat_of(person.id):
            raise Refusal("may-not-end")
        return False

    async def end(self, table_id: int, person: Person) -> Table:
        """End the table if this person may do so alone, and otherwise ask the other people."""
        async with self._store.changing(table_id, person.id) as stored:
            seat = stored.table.seat_of(person.id) or 0
            if self.may_end_alone(stored.table, person) or votes.agree(stored, Question.END, seat):
                stored.end()
        return stored.table

    async def answer(self, table_id: int, user_id: int, number: int, *, agrees: bool) -> Table:
        async with self._store.changing(table_id, user_id) as stored:
            if stored.table.is_over:
                raise Stale(stored.table)
            if votes.vote(stored, Question.END, number, user_id, agrees=agrees):
                stored.end()
        return stored.table
