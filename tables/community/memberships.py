"""The bot's joining and leaving of servers, and the end of the data of those it has left."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from dataclasses import replace

from db import Owner
from tables.core.core import Core
from tables.events import Agent
from tables.life.halts import Halts
from tables.plain import DAY, DAYS_KEPT, Cause, DueMessage, Greeting
from tables.refusals import Damaged

_log = logging.getLogger("turnpost.servers")
_TIMER = "server-deletion"
_UNSURE_SECONDS = 60

Greeter = Callable[[int], Greeting | None]
"""By a new server's id, where it is to be greeted, if at all."""


class Memberships:
    """Each change is recorded after its tables have followed, so an interrupted one is redone."""

    def __init__(self, core: Core, halts: Halts) -> None:
        self._core = core
        self._halts = halts
        self._in_order = asyncio.Lock()
        self.reconciled = False
        core.timers.handle(_TIMER, self.delete_some)

    async def reconcile(self, guild_ids: Collection[int], greeter: Greeter) -> None:
        """These are all the bot's servers, reachable or not."""
        async with self._in_order:
            known, present = await self._core.read.memberships.all(), set(guild_ids)
            if new := present - known.keys():
                await self._welcome(new, greeter)
            for guild_id, was_present in known.items():
                if was_present and guild_id not in present:
                    await self._leave(guild_id)
                elif guild_id in present and not was_present:
                    await self._return(guild_id)
            self.reconciled = True

    async def arrived(self, guild_id: int, greeter: Greeter) -> None:
        async with self._in_order:
            was_present = await self._core.read.memberships.is_present(guild_id)
            if was_present is None:
                await self._welcome([guild_id], greeter)
            elif not was_present:
                await self._return(guild_id)

    async def removed(self, guild_id: int) -> None:
        async with self._in_order:
            if await self._core.read.memberships.is_present(guild_id):
                await self._leave(guild_id)

    async def _welcome(self, guild_ids: Collection[int], greeter: Greeter) -> None:
        async with self._core.database.writing() as transaction:
            await transaction.memberships.save(guild_ids, None)
            for guild_id in guild_ids:
                if greeting := greeter(guild_id):
                    owner = Owner("server", guild_id)
                    await self._core.outbox.put(transaction, owner, greeting, Agent.HOUSEKEEPING)

    async def _leave(self, guild_id: int) -> None:
        await self._repark(guild_id, None, Cause.NO_PERMISSION)
        await self._record(guild_id, self._core.now())
        _log.info("Server %s has removed the bot. Its data is kept %d days", guild_id, DAYS_KEPT)

    async def _return(self, guild_id: int) -> None:
        await self._repark(guild_id, Cause.NO_PERMISSION, None)
        await self._record(guild_id, None)

    async def _repark(self, guild_id: int, old: Cause | None, new: Cause | None) -> None:
        for table_id in await self._core.read.memberships.open_tables(guild_id, old):
            try:
                await self._halts.park(table_id, new)
            except Damaged as error:
                _log.warning("Table %s is left as it is: %s", table_id, error)

    async def _record(self, guild_id: int, removed_at: float | None) -> None:
        async with self._core.database.writing() as transaction:
            await transaction.memberships.save([guild_id], removed_at)
            deletion = removed_at and removed_at + DAYS_KEPT * DAY
            await self._core.timers.set(transaction, _TIMER, guild_id, deletion)

    async def delete_some(self, guild_id: int) -> None:
        core = self._core
        async with core.database.writing() as transaction:
            memberships, due_at = transaction.memberships, None
            if await memberships.is_present(guild_id) is not False:
                pass
            elif not self.reconciled or self._in_order.locked():
                # The bot may have been added again while it was down, or be returning right now.
                due_at = core.now() + _UNSURE_SECONDS
            elif await memberships.delete_some(guild_id, tables=core.tuning.deletions_a_chore):
                _log.info("Server %s: its data is deleted", guild_id)
            else:
                due_at = core.now() + core.tuning.chore_seconds
            await core.timers.set(transaction, _TIMER, guild_id, due_at)


async def due_greetings(_guild_id: int, bare: Sequence[DueMessage]) -> AsyncIterator[DueMessage]:
    for due in bare:
        assert isinstance(due.content, Greeting)
        yield replace(due, channel_id=due.content.channel_id)
