"""The one way in which a table changes: lock, load, decide, save."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from db import Transaction
from db.group_commit import GroupCommit, Write
from tables.core.change import Change
from tables.core.loaded import LoadedTable
from tables.core.store import TableStore
from tables.events import Actor, TableOpened
from tables.plain import Table

Policy = Callable[[Transaction, Change], Awaitable[None]]
"""Something that follows from a change. It reads and writes only through its transaction."""


class Changes:
    def __init__(self, commits: GroupCommit, store: TableStore, now: Callable[[], float]) -> None:
        self._commits = commits
        self._store = store
        self._now = now
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.before_saving: list[Policy] = []
        """These may amend the table, or refuse the change."""
        self.after_saving: list[Policy] = []

    @asynccontextmanager
    async def to(self, table: LoadedTable | int, actor: Actor) -> AsyncIterator[Change]:
        """A table to change, one change at a time. If the block raises, nothing is stored.

        The block runs outside any transaction, so it may think. A table that has been read
        already is read again only if it may have changed since.
        """
        async with self._locked(table) as loaded:
            yield (change := Change(loaded, actor, self._now()))
            change.now = self._now()
            if not change.before.is_over:  # or it would become its channel's last game again
                change.changed_at = change.now
            await self._save(change, self.before_saving, self.after_saving)

    @asynccontextmanager
    async def opening(self, table: Table, actor: Actor) -> AsyncIterator[Change]:
        """Like `to`, for a new table."""
        change = Change(LoadedTable(table), actor, self._now())
        change.events.append(TableOpened())
        yield change
        change.changed_at = change.now
        await self._save(change, self.before_saving, self.after_saving)

    @asynccontextmanager
    async def amending(self, table: LoadedTable | int, actor: Actor) -> AsyncIterator[Change]:
        """Like `to`, for what is no news, such as a name. It keeps its date; nothing follows."""
        async with self._locked(table) as loaded:
            yield (change := Change(loaded, actor, self._now()))
            await self._save(change, (), ())

    async def remove(self, table_id: int) -> None:
        """For good."""
        await self.without_loading(table_id, lambda to: to.tables.remove(table_id))

    async def without_loading(self, table_id: int, write: Write) -> None:
        """For a table that may be damaged. Nothing follows from it."""
        async with self._lock(table_id):
            try:
                await self._commits.write(write)
            finally:
                self._store.note_changed(table_id)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def _locked(self, table: LoadedTable | int) -> AsyncIterator[LoadedTable]:
        table_id = table if isinstance(table, int) else table.table.id
        async with self._lock(table_id):
            if isinstance(table, int) or not self._store.is_current(table):
                table = await self._store.load(table_id)
            yield table

    async def _save(
        self, change: Change, before: Sequence[Policy], after: Sequence[Policy]
    ) -> None:
        async def write(transaction: Transaction) -> None:
            for step in (*before, self._store.write, *after):
                await step(transaction, change)

        try:
            await self._commits.write(write)
        finally:
            # Also after a failure: a commit that is cancelled may still have reached the disk.
            change.read_after = self._store.note_changed(change.table.id)
