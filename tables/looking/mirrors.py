"""Other channels that get a copy of a table's posts. Nothing is copied without the host's yes."""

from rules import Refusal
from tables.plain import Table
from tables.refusals import Stale
from tables.storage.store import Store

_MOST = 3


class Mirrors:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def ask(self, table: Table, channel_id: int, user_id: int) -> bool:
        """Returns whether it is allowed already, because the host asked."""
        if table.is_over:
            raise Stale(table)
        if channel_id == table.channel_id:
            raise Refusal("watch-same-channel")
        async with self._store.database.writing() as queries:
            mirrors = await queries.mirrors.of_table(table.id)
            _check_room(mirrors, channel_id)
            await queries.mirrors.save(table.id, channel_id, allowed=user_id == table.host_id)
        return user_id == table.host_id

    async def answer(self, table: Table, channel_id: int, user_id: int, *, allows: bool) -> None:
        if user_id != table.host_id:
            raise Refusal("host-decides")
        async with self._store.database.writing() as queries:
            mirrors = await queries.mirrors.of_table(table.id)
            if mirrors.get(channel_id) is not False:
                raise Refusal("question-settled")
            if allows:
                _check_room(mirrors, channel_id)
                await queries.mirrors.save(table.id, channel_id, allowed=True)
            else:
                await queries.mirrors.remove(table.id, channel_id)

    async def stop(self, table_id: int, channel_id: int) -> None:
        async with self._store.database.writing() as queries:
            await queries.mirrors.remove(table_id, channel_id)

    async def touching(self, channel_id: int, here: Table | None) -> list[tuple[Table, int]]:
        """Each (table, channel that shows it) with one end in this channel."""
        read = self._store.read
        outgoing = await read.mirrors.of_table(here.id) if here else {}
        found = [(here, target) for target, allowed in outgoing.items() if here and allowed]
        incoming = await self._store.tables(await read.mirrors.tables_shown_in(channel_id))
        found += [(table, channel_id) for table in incoming]
        return [(table, target) for table, target in found if not table.is_over]


def _check_room(mirrors: dict[int, bool], channel_id: int) -> None:
    if mirrors.get(channel_id):
        raise Refusal("already-watched")
    if sum(mirrors.values()) >= _MOST:
        raise Refusal("too-many-mirrors", most=_MOST)
