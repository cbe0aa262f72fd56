"""The one dispatcher. Timers are stored with their tables, and change only by going off."""

import asyncio
import logging
import math
from contextlib import suppress
from dataclasses import replace

from db import Unwritable
from tables.community.memberships import Memberships
from tables.plain import Occasion, PersonalSettings, Status
from tables.storage.store import NOBODY, Store
from tables.storage.stored import Stored
from tables.timing import clocks, hours

_log = logging.getLogger("turnpost.timers")
_ALIVE = "alive at"
_HEARTBEAT = clocks.HOUR
"""The longest sleep. After a crash, an outage is overrated by at most this."""
_SHORTEST_OUTAGE = 30
_RETRY = 600
_BETWEEN_CHORES = 1
_CORRECTIONS_A_ROUND = 4
"""Each redraws a post, so after an outage they must not crowd out the posts of new turns."""


class Timers:
    def __init__(self, store: Store, memberships: Memberships) -> None:
        self._store = store
        self._memberships = memberships
        self._running = False
        self._was_stopped = False
        self._sleep: tuple[float, asyncio.TimerHandle] | None = None
        self._round: asyncio.Task[None] | None = None
        self._to_correct: list[int] = []
        """Tables whose posts may show a deadline from before an outage, most urgent first."""
        store.on_alarm_set.append(self._wake_by)

    async def start(self) -> None:
        """The time since the timers last ran was an outage."""
        if self._running:
            return
        self._running = self._was_stopped = True
        with suppress(Unwritable):  # the first round tries again
            await self._beat()
        self._go_off()

    async def stop(self) -> None:
        if not self._running:
            return
        self._running = False
        self._cancel_sleep()
        if self._round:
            await self._round
        await self._beat()

    def _wake_by(self, time: float) -> None:
        if self._running and (self._sleep is None or time < self._sleep[0]):
            self._cancel_sleep()
            delay = max(time - self._store.now(), 0)
            self._sleep = time, asyncio.get_running_loop().call_later(delay, self._go_off)

    def _cancel_sleep(self) -> None:
        if self._sleep:
            self._sleep[1].cancel()
            self._sleep = None

    def _go_off(self) -> None:
        self._cancel_sleep()
        if self._round is None or self._round.done():
            self._round = asyncio.create_task(self._ring_all())

    async def _ring_all(self) -> None:
        store = self._store
        deleting = await self._delete_some()
        try:
            await self._beat()
            for table_id in await store.read.tables.with_alarm_by(now := store.now()):
                if self._running:
                    await self._ring(table_id, now)
            await self._correct_some()
            alarm = await store.read.tables.next_alarm()
        except Exception:
            _log.exception("The timers failed, and will be tried again")
            alarm = store.now() + _RETRY
            self._to_correct.clear()
        longest = _BETWEEN_CHORES if deleting or self._to_correct else _HEARTBEAT
        self._wake_by(min(alarm or math.inf, store.now() + longest))

    async def _correct_some(self) -> None:
        """Only for show: any table gets its outage back when its own timer goes off."""
        read, some = self._store.read, self._to_correct[:_CORRECTIONS_A_ROUND]
        del self._to_correct[:_CORRECTIONS_A_ROUND]
        for table in await self._store.tables(some):
            outage = await read.outages.seconds_since(table.clock.set_at)
            if self._running and clocks.is_noticeably_behind(table, outage):
                await self._ring(table.id, self._store.now())

    async def _delete_some(self) -> bool:
        try:
            return await self._memberships.delete_some()
        except Exception:
            _log.exception("Deleting a server's data failed, and will be tried again")
            return False

    async def _ring(self, table_id: int, now: float) -> None:
        store = self._store
        try:
            async with store.changing(table_id, NOBODY) as stored:
                mover = await store.person(stored.table.waiting_for)
                outage = await store.read.outages.seconds_since(stored.table.clock.set_at)
                stored.change(clock=clocks.allowing_for(stored.table, mover, now, outage))
                _act_on_timers(stored, mover, now)
        except Exception:
            _log.exception("Table %s: its timer failed, and will be tried again", table_id)
            async with store.database.writing() as queries:
                await queries.tables.put_off_alarm(table_id, now + _RETRY)

    async def _beat(self) -> None:
        """Note that the timers run, and first the outage if they have not."""
        now = self._store.now()
        async with self._store.database.writing() as queries:
            alive = float(await queries.facts.get(_ALIVE) or now)
            if self._was_stopped and now - alive >= _SHORTEST_OUTAGE:
                await queries.outages.add(alive, now)
                self._to_correct = await queries.tables.with_alarm_by(math.inf)
            await queries.facts.save(_ALIVE, str(now))
        self._was_stopped = False


def _act_on_timers(stored: Stored, mover: PersonalSettings, now: float) -> None:
    table, clock = stored.table, stored.table.clock
    if table.is_open and clocks.idle_at(table) <= now:
        _put_away(stored)
        return
    if not clocks.ticks(table):
        return
    if table.post is None or not table.post.number or table.post.turn != table.turn:
        # Nobody is late for a turn that they have not been told of.
        stored.change(clock=clocks.started(table, mover, now))
        return
    occasion = None
    if table.mover and clock.deadline and clock.deadline <= now:
        player = table.player(table.mover)
        stored.change_seat(table.mover, replace(player, missed=player.missed + 1))
        stored.change(clock=clocks.missed(stored.table, mover, now))
        occasion = Occasion.OVERDUE if stored.table.kept_waiting else None
    if clock.remind_at and clock.remind_at <= now:
        # An outage or new settings can put a reminder in the night.
        if (reachable := hours.reachable_at(mover, now)) > now:
            stored.change(clock=replace(stored.table.clock, remind_at=reachable))
        else:
            stored.change(clock=clocks.reminded(stored.table, mover, now))
            occasion = occasion or Occasion.REMINDER
    if occasion:
        stored.post_anew(occasion)


def _put_away(stored: Stored) -> None:
    if stored.table.status is Status.LOBBY:
        stored.end()
    else:
        stored.change(status=Status.SHELVED, paused=False, motions=())
        stored.post_anew()
