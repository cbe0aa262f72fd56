"""The one way in which a table is read or changed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from db import Database, Queries
from rules import Refusal
from tables.community.ratings import count_game
from tables.plain import (
    MOST_TABLES_A_SERVER,
    Clock,
    Motion,
    PersonalSettings,
    ServerSettings,
    Status,
    Table,
)
from tables.storage.settings import read_personal_settings, read_server_settings
from tables.storage.stored import Stored, readable
from tables.timing import clocks

P = ParamSpec("P")
T = TypeVar("T")

NOBODY = 0
"""The cause of a change that no click led to, so that its post spares nobody a ping."""
MOST_TABLES_A_PERSON = 200

_log = logging.getLogger("turnpost.tables")


class Store:
    def __init__(self, database: Database, now: Callable[[], datetime], threads: Executor) -> None:
        self.database = database
        self.read = database.read
        self.on_alarm_set: list[Callable[[float], object]] = []
        self.on_post_due: list[Callable[[int], object]] = []
        self.on_motion_closed: list[Callable[[Table, Motion], object]] = []
        self._now = now
        self._threads = threads
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def now(self) -> float:
        """In whole seconds, so that a timer that wakes a hair early finds itself due."""
        return round(self._now().timestamp())

    async def off_loop(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run work that would hold up the event loop."""
        return await asyncio.wrap_future(self._threads.submit(work, *args, **kwargs))

    async def get(self, table_id: int, guild_id: int | None = None) -> Stored:
        """With `guild_id`, another server's table is treated as unknown."""
        whole = await self.read.tables.get(table_id)
        if whole is None or guild_id not in (None, whole.row.guild_id):
            raise Refusal("no-such-table")
        return Stored.read(whole)

    async def in_play(self, table_id: int) -> Stored | None:
        """None for any other table, even one that is damaged or gone."""
        whole = await self.read.tables.get(table_id)
        return Stored.read(whole) if whole and whole.row.status == Status.PLAYING else None

    async def tables(self, table_ids: Iterable[int]) -> list[Table]:
        """Without those that are damaged or gone."""
        return readable(filter(None, [await self.read.tables.get(one) for one in table_ids]))

    async def person(self, user_id: int | None) -> PersonalSettings:
        return read_personal_settings(await self.read.people.get(user_id) if user_id else "{}")

    async def server(self, guild_id: int) -> ServerSettings:
        return read_server_settings(await self.read.servers.get(guild_id))

    async def add(self, stored: Stored, by: int) -> Table:
        await self._save(stored, None, by)
        return stored.table

    @asynccontextmanager
    async def changing(self, table_id: int, by: int | None) -> AsyncIterator[Stored]:
        """A table to change, one change at a time. If the block raises, nothing is stored.

        The block runs outside any transaction, so it may think. Then one transaction stores the
        table, its new moves, its timers and the note that a post is due. `by` is the person who
        asked, `NOBODY`, or None for a change that follows from the last one.
        """
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            stored = await self.get(table_id)
            before = stored.table
            yield stored
            await self._save(stored, before, by)

    @asynccontextmanager
    async def amending(self, table_id: int) -> AsyncIterator[Stored]:
        """Like `changing`, for a table that is over. It keeps its date, and no post falls due."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            whole = await self.read.tables.get(table_id)
            if whole is None:
                raise Refusal("no-such-table")
            stored = Stored.read(whole)
            before = stored.table
            yield stored
            async with self.database.writing() as queries:
                await stored.save(queries, before, whole.row.changed_at, None)

    async def _save(self, stored: Stored, before: Table | None, by: int | None) -> None:
        now = self.now()
        if by:
            await self._check_sits_down(stored.table, before, by)
            # Whoever acts at a parked table gives its channel another try.
            clock = replace(stored.table.clock, idle_since=max(stored.table.clock.idle_since, now))
            stored.change(clock=clock, parked=None)
        stored.change(clock=await self._clock(stored.table, now))
        alarm, due = clocks.alarm_at(stored.table), before is None or stored.shows_change(before)
        async with self.database.writing() as queries:
            if stored.table.is_open:
                await self._make_room(queries, stored.table, before)
            moves = await stored.save(queries, before, now, alarm)
            if before and not before.is_over and stored.table.is_over:
                await count_game(queries, stored)
            if due:
                await queries.posts.note_due(stored.table.id, by)
        if moves is not None:
            _log.info("Table %s, move %s: stored", stored.table.id, moves)
        if alarm is not None:
            for listener in self.on_alarm_set:
                listener(alarm)
        if due and not stored.table.parked:
            self.tell_post_due(stored.table.id)
        for motion in before.motions if before else ():
            if motion.number not in (still.number for still in stored.table.motions):
                for hear in self.on_motion_closed:
                    hear(stored.table, motion)

    def tell_post_due(self, table_id: int) -> None:
        for listener in self.on_post_due:
            listener(table_id)

    async def _clock(self, table: Table, now: float) -> Clock:
        """It starts afresh for each turn and each mover."""
        running_for = clocks.on_the_clock(table)
        if running_for is None:
            return Clock(idle_since=table.clock.idle_since, set_at=now)
        if running_for != table.clock.runs_for:
            table = replace(
                table, clock=clocks.started(table, await self.person(running_for[1]), now)
            )
        elif table.clock.halted_at is None and not clocks.ticks(table):
            # An outage is given back when a timer goes off, and after a halt it would be too late.
            outage = await self.read.outages.seconds_since(table.clock.set_at)
            mover = await self.person(running_for[1])
            table = replace(table, clock=clocks.allowing_for(table, mover, now, outage))
        return clocks.kept_in_step(table, now)

    async def _make_room(self, queries: Queries, table: Table, before: Table | None) -> None:
        opens = before is None or not before.is_open
        if before and not opens and before.channel_id == table.channel_id:
            return
        there = await queries.tables.in_channel(table.channel_id)
        if there and there.row.status in (Status.LOBBY, Status.PLAYING):
            raise Refusal("channel-busy")
        if opens:
            await self.check_room(table.guild_id)
        if before and before.channel_id != table.channel_id:
            # The host let others watch the old channel, and the new one may be more private.
            # A lobby on its way into a thread keeps them, but no channel mirrors itself.
            await queries.mirrors.remove(table.id, None if before.has_begun else table.channel_id)

    async def check_room(self, guild_id: int) -> None:
        limit = (await self.server(guild_id)).table_limit
        count = await self.read.tables.count_open(guild_id)
        if count >= MOST_TABLES_A_SERVER:
            raise Refusal("server-at-most", limit=MOST_TABLES_A_SERVER)
        if limit is not None and count >= limit:
            raise Refusal("server-full", limit=limit)

    async def _check_sits_down(self, table: Table, before: Table | None, user_id: int) -> None:
        sits_down = table.seat_of(user_id) and not (before and before.seat_of(user_id))
        if (
            sits_down
            and await self.read.tables.count_open_of_person(user_id) >= MOST_TABLES_A_PERSON
        ):
            raise Refusal("person-at-most", limit=MOST_TABLES_A_PERSON)
