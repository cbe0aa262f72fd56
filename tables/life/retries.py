"""Trying again, slowly, a parked table that nobody can be expected to get going."""

from dataclasses import replace

from db import Transaction
from tables.core.change import Change
from tables.core.core import Core
from tables.events import Agent
from tables.plain import DAY, Cause, Table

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
        table, was_waiting = change.table, _awaits_retry(change.before)
        if was_waiting == _awaits_retry(table):
            return
        is_done = was_waiting or table.retries >= _MOST_TRIES
        due_at = None if is_done else change.now + min(_FIRST_WAIT * 2**table.retries, DAY)
        await self._core.timers.set(transaction, _TIMER, table.id, due_at)

    async def _try_again(self, table_id: int) -> None:
        core, now = self._core, self._core.now()
        gap = core.tuning.parked_gap_seconds
        if abs(now - self._last_try) < gap:
            self._queue_ends = max(self._queue_ends, self._last_try) + gap
            await core.timers.put_off(_TIMER, table_id, self._queue_ends)
            return
        self._last_try = now
        async with core.changes.to(table_id, Agent.TIMER) as change:
            if _awaits_retry(table := change.table):
                change.table = replace(table, parked=None, retries=table.retries + 1)


def _awaits_retry(table: Table) -> bool:
    """A finished game has no player left to ask for its post, and its channel may have another."""
    is_curable = table.parked not in (None, Cause.CHANNEL_GONE)
    return table.parked is Cause.BLOCKED or (table.is_over and table.has_begun and is_curable)
