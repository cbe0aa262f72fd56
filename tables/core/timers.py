"""Things that fall due, for any owner, and the one dispatcher that sets them off."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from db import Database, TimerRow, Transaction, Unwritable
from rules import Refusal
from tables.core.uptime import Uptime

_log = logging.getLogger("turnpost.timers")
_RETRY_SECONDS = 600
_AT_ONCE = 8
_SLOW_SECONDS = 2
"""While a handler takes longer, the dispatcher looks this often for what has fallen due since."""

TimerHandler = Callable[[int], Awaitable[None]]
"""Given the owner's id. It moves or removes its timer, in the change that it makes."""


class Timers:
    def __init__(
        self, database: Database, now: Callable[[], float], uptime: Uptime, longest_sleep: float
    ) -> None:
        self._database = database
        self._now = now
        self._uptime = uptime
        self._longest_sleep = longest_sleep
        self._handlers: dict[str, TimerHandler] = {}
        self._running = self._stopping = self._woken = False
        self._sleep: tuple[float, asyncio.TimerHandle] | None = None
        self._round: asyncio.Task[None] | None = None

    def handle(self, name: str, handler: TimerHandler) -> None:
        self._handlers[name] = handler

    async def set(
        self, transaction: Transaction, name: str, owner_id: int, due_at: float | None
    ) -> None:
        """With no time, the timer is removed."""
        if due_at is None:
            await transaction.timers.remove(TimerRow(name, owner_id))
        else:
            await transaction.timers.set(TimerRow(name, owner_id), due_at)
            transaction.after_commit.append(partial(self._wake_by, due_at))

    async def set_by(
        self, transaction: Transaction, name: str, owner_id: int, due_at: float
    ) -> None:
        """Like `set`, unless it is due sooner already."""
        planned = await transaction.timers.due_at(TimerRow(name, owner_id))
        if planned is None or due_at < planned:
            await self.set(transaction, name, owner_id, due_at)

    async def move(self, name: str, owner_id: int, due_at: float | None) -> None:
        """Like `set`, for a handler that has nothing else to store."""
        async with self._database.writing() as transaction:
            await self.set(transaction, name, owner_id, due_at)

    async def put_off(self, name: str, owner_id: int, until: float) -> None:
        """For a handler that is not done. A timer that has been removed meanwhile stays so."""
        async with self._database.writing() as transaction:
            await transaction.timers.put_off(TimerRow(name, owner_id), until)

    async def start(self) -> None:
        """The time since the timers last ran was an outage."""
        if self._running:
            return
        self._running = True
        self._uptime.note_stopped()
        with suppress(Unwritable):  # the first round tries again
            await self._uptime.beat()
        self._go_off()

    async def stop(self) -> None:
        if not self._running:
            return
        self._running = False
        self._cancel_sleep()
        if self._round:
            self._stopping = True
            await self._round
            self._stopping = False
        await self._uptime.beat()

    async def run_due(self) -> None:
        """Set off all that is due. One that waits for Discord or a worker holds up no other."""
        now, busy = self._now(), dict[TimerRow, asyncio.Task[None]]()
        try:
            while await self._start_due(now, busy):
                done, _ = await asyncio.wait(
                    busy.values(), timeout=_SLOW_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                for timer in [timer for timer, task in busy.items() if task in done]:
                    busy.pop(timer).result()
                if not done:
                    now = self._now()
                    await self._uptime.beat()
        finally:
            await asyncio.gather(*busy.values(), return_exceptions=True)

    async def _start_due(self, now: float, busy: dict[TimerRow, asyncio.Task[None]]) -> bool:
        """None runs twice at once. Returns whether any is running."""
        due = [] if self._stopping else await self._database.read.timers.due_by(now, most=_AT_ONCE)
        for timer in [timer for timer in due if timer not in busy][: _AT_ONCE - len(busy)]:
            busy[timer] = asyncio.create_task(self._run(timer))
        return bool(busy)

    async def _run(self, timer: TimerRow) -> None:
        try:
            await self._handlers[timer.name](timer.owner_id)
        except Exception as error:
            # It may have gone with its owner meanwhile, and nothing would remove it again.
            is_gone = await self._database.read.timers.due_at(timer) is None
            if isinstance(error, Refusal) and is_gone:
                return
            _log.exception("The timer %s of %s failed, and will be tried again", *timer)
            await self.put_off(*timer, self._now() + _RETRY_SECONDS)

    def _wake_by(self, time: float) -> None:
        if self._running and (self._sleep is None or time < self._sleep[0]):
            self._cancel_sleep()
            delay = max(time - self._now(), 0)
            self._uptime.expect_beat_by(self._now() + delay)
            self._sleep = time, asyncio.get_running_loop().call_later(delay, self._go_off)

    def _cancel_sleep(self) -> None:
        if self._sleep:
            self._sleep[1].cancel()
            self._sleep = None

    def _go_off(self) -> None:
        self._cancel_sleep()
        self._woken = True
        if self._round is None or self._round.done():
            self._round = asyncio.create_task(self._run_round())

    async def _run_round(self) -> None:
        try:
            await self._uptime.beat()
            await self.run_due()
            self._woken = False
            next_time = await self._database.read.timers.next_time()
            if self._woken:  # by a timer that the answer may be too old to hold
                next_time = self._now()
        except Exception:
            _log.exception("The timers failed, and will be tried again")
            next_time = self._now() + _RETRY_SECONDS
        self._wake_by(min(next_time or math.inf, self._now() + self._longest_sleep))
