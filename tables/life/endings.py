"""Calling a table off before its game is over."""

from rules import Refusal
from tables.life import votes
from tables.plain import Person, Question, Status, Table
from tables.refusals import Stale
from tables.storage.store import Store
from tables.storage.stored import is_damaged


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

    async def set_aside(self, table_id: int, guild_id: int, person: Person) -> None:
        """Free the channel of a damaged table. All that it holds stays, for repair."""
        async with self._store.database.writing() as queries:
            whole, log = await queries.tables.get(table_id), await queries.moves.all(table_id)
            if whole is None or whole.row.guild_id != guild_id or not is_damaged(whole, log):
                raise Refusal("no-such-table")
            if not (person.moderator or person.id in (seat.user_id for seat in whole.seats)):
                raise Refusal("may-not-end")
            await queries.tables.set_aside(table_id)
            await queries.mirrors.remove(table_id)

    async def answer(self, table_id: int, user_id: int, number: int, *, agrees: bool) -> Table:
        async with self._store.changing(table_id, user_id) as stored:
            if stored.table.is_over:
                raise Stale(stored.table)
            if votes.vote(stored, Question.END, number, user_id, agrees=agrees):
                stored.end()
        return stored.table
