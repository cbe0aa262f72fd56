"""Halting a table and getting it going again: pausing, parking, moving house."""

from rules import Refusal
from tables.plain import Cause, Occasion, Person, Status, Table
from tables.refusals import Stale
from tables.storage.store import Store
from tables.storage.stored import Stored


class Upkeep:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def pause(self, table_id: int, person: Person) -> Table:
        async with self._store.changing(table_id, person.id) as stored:
            _check_has_a_say(stored.table, person)
            if not stored.table.is_running:
                raise Stale(stored.table)
            stored.change(paused=True)
        return stored.table

    async def resume(self, table_id: int, person: Person) -> Table:
        """A table that is paused, put away or parked."""
        async with self._store.changing(table_id, person.id) as stored:
            table = stored.table
            _check_has_a_say(table, person)
            if table.is_over or table.status is Status.LOBBY:
                raise Stale(table)
            if table.is_running and not table.parked:
                raise Refusal("already-running")
            _carry_on(stored)
        return stored.table

    async def move(self, table_id: int, person: Person, channel_id: int) -> Table:
        """Any player may rescue a stranded table. Moving a sound one is for its host."""
        async with self._store.changing(table_id, person.id) as stored:
            table = stored.table
            _check_has_a_say(table, person)
            if table.is_over:
                raise Stale(table)
            stranded = table.parked or not table.is_open
            if not stranded and table.channel_id == channel_id:
                raise Refusal("already-here")
            if not (stranded or person.moderator or person.id == table.host_id):
                raise Refusal("host-moves")
            stored.change(channel_id=channel_id)
            _carry_on(stored)
        return stored.table

    async def park(self, table_id: int, cause: Cause) -> None:
        """Stop the clock and the posts of a table that cannot reach its channel."""
        async with self._store.changing(table_id, None) as stored:
            stored.change(parked=cause)

    async def unpark(self, table_id: int) -> None:
        async with self._store.changing(table_id, None) as stored:
            stored.change(parked=None)


def _check_has_a_say(table: Table, person: Person) -> None:
    if not table.gives_a_say(person):
        raise Refusal("players-decide")


def _carry_on(stored: Stored) -> None:
    status = Status.PLAYING if stored.table.has_begun else Status.LOBBY
    stored.change(status=status, paused=False, parked=None)
    stored.post_anew(Occasion.RESUMED)
