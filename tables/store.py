"""The one way in which a table is read or changed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from db import Database, Queries
from rules import Refusal
from tables.plain import Status, Table
from tables.refusals import ChannelBusy
from tables.stored import Stored

Clock = Callable[[], datetime]


class Store:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def now(self) -> float:
        return self._clock().timestamp()

    async def get(self, table_id: int) -> Stored:
        whole = await self.database.read.table(table_id)
        if whole is None:
            raise Refusal("no-such-table")
        return Stored.read(whole)

    async def add(self, stored: Stored, by: int) -> Table:
        """Raises `ChannelBusy`."""
        await self._save(stored, None, by)
        return stored.table

    @asynccontextmanager
    async def changing(self, table_id: int, by: int | None) -> AsyncIterator[Stored]:
        """A table to change, one change at a time. If the block raises, nothing is stored.

        The block runs outside any transaction, so it may think. Then one transaction stores the
        table, its new moves, and the note that a post is due.
        """
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            stored = await self.get(table_id)
            before = stored.table
            yield stored
            await self._save(stored, before, by)

    async def _save(self, stored: Stored, before: Table | None, by: int | None) -> None:
        async with self.database.writing() as queries:
            if before is None or before.channel_id != stored.table.channel_id:
                await _claim(queries, stored.table.channel_id)
            await stored.save(queries, before, self.now())
            if before is None or stored.shows_change(before):
                await queries.note_post_due(stored.table.id, by)


async def _claim(queries: Queries, channel_id: int) -> None:
    whole = await queries.table_in(channel_id)
    if whole and whole.row.status in (Status.LOBBY, Status.PLAYING):
        raise ChannelBusy
