"""Keeping each table's public post up to date."""

import asyncio
import logging
from contextlib import suppress

import discord

from cogs.calls.call import Call
from cogs.posting.delivery import NETWORK_FAILURES, Delivery
from render.messages import notices
from tables import Damaged, Hall, Unwritable
from tables.plain import Cause, Table

_log = logging.getLogger("turnpost.poster")
_AT_ONCE = 96
"""In a rush most of these have been posted, and wait to shrink the old post."""
_FIRST_RETRY, _LAST_RETRY = 5.0, 900.0
_CLOSING_SECONDS = 10
_CAUSES = {
    10003: Cause.CHANNEL_GONE,
    50001: Cause.NO_PERMISSION,
    50013: Cause.NO_PERMISSION,
    50083: Cause.THREAD_LOCKED,
    160005: Cause.THREAD_LOCKED,
}


class Poster:
    """No idle worker: a stored change starts a task for its table, which posts and exits."""

    def __init__(self, hall: Hall, delivery: Delivery) -> None:
        self._hall = hall
        self._delivery = delivery
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._carriers: dict[int, Call] = {}
        self._retries: dict[int, tuple[float, asyncio.TimerHandle]] = {}
        self._closed = False
        hall.outbox.listen(self._wake)

    async def catch_up(self) -> None:
        """Send what was due when the bot last stopped."""
        for table_id in await self._hall.outbox.waiting():
            self._wake(table_id)

    def carry(self, table_id: int, call: Call) -> None:
        """The call that has just changed a table may carry its post, or hear why that failed."""
        if table_id in self._tasks:
            self._carriers[table_id] = call

    async def done_with(self, table_id: int) -> None:
        if task := self._tasks.get(table_id):
            await asyncio.shield(task)

    async def try_again(self, table: Table, call: Call) -> None:
        """Someone is missing a post, so one that is held up gets another chance now."""
        if table.parked and table.channel_id == call.channel_id:
            await self._hall.upkeep.unpark(table.id)
        elif table.id in self._retries:
            self._wake(table.id)
        self.carry(table.id, call)

    async def close(self) -> None:
        """Finish what is under way. Whatever is left stays due for the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                while self._tasks:
                    await asyncio.wait(self._tasks.values())
        self._closed = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        for _, timer in self._retries.values():
            timer.cancel()

    def _wake(self, table_id: int) -> None:
        self._woken.add(table_id)
        if table_id not in self._tasks and not self._closed:
            self._tasks[table_id] = asyncio.create_task(self._serve(table_id))

    async def _serve(self, table_id: int) -> None:
        try:
            while table_id in self._woken:
                delay, timer = self._retries.pop(table_id, (_FIRST_RETRY / 2, None))
                if timer:
                    timer.cancel()
                try:
                    await self._post(table_id)
                except Exception as error:
                    self._retry_later(table_id, min(delay * 2, _LAST_RETRY), error)
        finally:
            del self._tasks[table_id]
            self._carriers.pop(table_id, None)

    async def _post(self, table_id: int) -> None:
        self._woken.discard(table_id)
        await self._hall.computers.play_on(table_id)
        try:
            async with self._slots:
                if due := await self._hall.outbox.attempt(table_id):
                    await self._delivery.deliver(due, lambda: self._carriers.get(table_id))
        except discord.HTTPException as error:
            if error.status >= 500 or error.status in (401, 429):
                raise
            await self._park(table_id, error)

    async def _park(self, table_id: int, error: discord.HTTPException) -> None:
        """Asking again and again would get the bot banned."""
        _log.warning("Table %s is parked: %s", table_id, error)
        cause = _CAUSES.get(error.code, Cause.BLOCKED)
        await self._hall.upkeep.park(table_id, cause)
        if call := self._carriers.get(table_id):
            with suppress(*NETWORK_FAILURES):
                await call.tell(notices.parked(call.words, cause))

    def _retry_later(self, table_id: int, delay: float, error: Exception) -> None:
        message = "Table %s will post again in %d s"
        if isinstance(error, (*NETWORK_FAILURES, Unwritable, Damaged)):
            _log.warning(f"{message}: %s", table_id, delay, str(error) or type(error).__name__)
        else:
            _log.error(message, table_id, delay, exc_info=error)
        self._woken.discard(table_id)
        timer = asyncio.get_running_loop().call_later(delay, self._wake, table_id)
        self._retries[table_id] = delay, timer
