"""The bot's joining and leaving of servers, and the end of the data of those it has left."""

import asyncio
import logging
from collections.abc import Collection

from tables.plain import DAYS_KEPT, Cause
from tables.refusals import Damaged
from tables.storage.store import Store
from tables.timing.clocks import DAY

_log = logging.getLogger("turnpost.servers")


class Memberships:
    """Each change is recorded after its tables have followed, so an interrupted one is redone."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_order = asyncio.Lock()
        self._reconciled = False

    async def reconcile(self, guild_ids: Collection[int]) -> set[int]:
        """These are all the bot's servers, reachable or not. Returns those that are new."""
        async with self._in_order:
            known, present = await self._store.read.memberships.all(), set(guild_ids)
            if new := present - known.keys():
                await self._record(new, None)
            for guild_id, was_present in known.items():
                if was_present and guild_id not in present:
                    await self._leave(guild_id)
                elif guild_id in present and not was_present:
                    await self._return(guild_id)
            self._reconciled = True
        return new

    async def arrived(self, guild_id: int) -> bool:
        """Returns whether the server is new."""
        async with self._in_order:
            was_present = await self._store.read.memberships.is_present(guild_id)
            if not was_present:
                await self._return(guild_id)
        return was_present is None

    async def removed(self, guild_id: int) -> None:
        async with self._in_order:
            if await self._store.read.memberships.is_present(guild_id):
                await self._leave(guild_id)

    async def delete_some(self) -> bool:
        """A little of the data whose time is up. Returns whether there may be more."""
        # Until Discord has said otherwise, the bot may have been added again while it was down.
        if not self._reconciled:
            return False
        store, limit = self._store, self._store.now() - DAYS_KEPT * DAY
        if await store.read.memberships.first_removed_by(limit) is None:
            return False
        if self._in_order.locked():
            return True  # a server may be returning, and no timer is to wait for that
        async with self._in_order, store.database.writing() as queries:
            guild_id = await queries.memberships.first_removed_by(limit)
            if guild_id and await queries.memberships.delete_some(guild_id):
                _log.info("Server %s: its data is deleted", guild_id)
        return True

    async def _leave(self, guild_id: int) -> None:
        await self._repark(guild_id, None, Cause.NO_PERMISSION)
        await self._record([guild_id], self._store.now())
        _log.info("Server %s has removed the bot. Its data is kept %d days", guild_id, DAYS_KEPT)

    async def _return(self, guild_id: int) -> None:
        await self._repark(guild_id, Cause.NO_PERMISSION, None)
        await self._record([guild_id], None)

    async def _repark(self, guild_id: int, old: Cause | None, new: Cause | None) -> None:
        for table_id in await self._store.read.memberships.open_tables(guild_id, old):
            try:
                async with self._store.changing(table_id, None) as stored:
                    stored.change(parked=new)
            except Damaged as error:
                _log.warning("Table %s is left as it is: %s", table_id, error)

    async def _record(self, guild_ids: Collection[int], removed_at: float | None) -> None:
        async with self._store.database.writing() as queries:
            await queries.memberships.save(guild_ids, removed_at)
