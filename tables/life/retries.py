"""Trying again, slowly, a table whose post Discord turned away for no lasting cause."""

from dataclasses import replace

from db import Transaction
from tables.core.change import Change
from tables.core.core import Core
from tables.events import Agent
from tables.plain import DAY, Cause

_TIMER = "table-retry"
_FIRST_WAIT = 300
_MOST_TRIES = 36
"""The wait doubles up to a day, so these take four weeks."""


class Retries:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._last_try = self._queue_ends = 0.0
        core.timers.handle(_TIMER, self._try_again)

    async def set_timer(self, transaction: Transaction, change: Change) -> None:
        table, was_blocked = change.table, change.before.parked is Cause.BLOCKED
        if was_blocked == (table.parked is Cause.BLOCKED):
            return
        is_done = was_blocked or table.retries >= _MOST_TRIES
        due_at = None if is_done else change.now + min(_FIRST_WAIT * 2**table.retries, DAY)
        await self._core.timers.set(transaction, _TIMER, table.id, due_at)

    async def _try_again(self, table_id: int) -> None:
        core, now = self._core, self._core.now()
        gap = core.tuning.parked_gap_seconds
        if abs(now - self._last_try) < gap:
            self._queue_ends = max(self._queue_ends, self._last_try) + gap
            await core.timers.move(_TIMER, table_id, self._queue_ends)
            return
        self._last_try = now
        async with core.changes.to(table_id, Agent.TIMER) as change:
            if (table := change.table).parked is Cause.BLOCKED:
                change.table = replace(table, parked=None, retries=table.retries + 1)
