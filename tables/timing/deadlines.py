"""A table's clock: keeping it in step with each change, and what happens when it goes off."""

from dataclasses import replace

from db import Queries, Transaction
from tables.core.change import Change
from tables.core.core import Core
from tables.core.settings import personal_settings
from tables.events import Agent, TableOpened
from tables.plain import Clock, Occasion, Person, PersonalSettings, Status, Table
from tables.timing import clocks, hours

TIMER = "table-clock"
_CORRECTIONS = "bot-corrections"


class Deadlines:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._to_correct: list[int] = []
        """Tables whose posts may show a deadline from before an outage, most urgent first."""
        core.timers.handle(TIMER, self._ring)
        core.timers.handle(_CORRECTIONS, self._correct_some)
        core.uptime.after_outage.append(self._plan_corrections)

    async def wind(self, transaction: Transaction, change: Change) -> None:
        table, now = change.table, change.now
        if isinstance(change.actor, Person):
            active = replace(table.clock, idle_since=max(table.clock.idle_since, now))
            table = replace(table, clock=active)
        change.table = replace(table, clock=await _in_step(transaction, table, now))

    async def set_timer(self, transaction: Transaction, change: Change) -> None:
        alarm = clocks.alarm_at(change.table)
        moved = alarm != clocks.alarm_at(change.before)
        if moved or change.actor is Agent.TIMER or change.happened(TableOpened):
            await self._core.timers.set(transaction, TIMER, change.table.id, alarm)

    async def _ring(self, table_id: int) -> None:
        read = self._core.read
        async with self._core.changes.to(table_id, Agent.TIMER) as change:
            table = change.table
            mover = await personal_settings(read, table.waiting_for)
            outage = await read.outages.seconds_since(table.clock.set_at)
            _set(change, clocks.allowing_for(table, mover, change.now, outage))
            _act_on_clock(change, mover)

    async def _plan_corrections(self, transaction: Transaction) -> None:
        self._to_correct = await transaction.timers.owners(TIMER)
        await self._core.timers.set(transaction, _CORRECTIONS, 0, self._core.now())

    async def _correct_some(self, _: int) -> None:
        """Only for show: any table gets its outage back when its own timer goes off.

        Each correction redraws a post, so they must not crowd out the posts of new turns.
        """
        core, count = self._core, self._core.tuning.corrections_a_chore
        some, self._to_correct = self._to_correct[:count], self._to_correct[count:]
        for loaded in await core.store.load_many(some):
            outage = await core.read.outages.seconds_since(loaded.table.clock.set_at)
            if clocks.is_noticeably_behind(loaded.table, outage):
                await self._ring(loaded.table.id)
        later = core.now() + core.tuning.chore_seconds
        await core.timers.move(_CORRECTIONS, 0, later if self._to_correct else None)


async def _in_step(queries: Queries, table: Table, now: float) -> Clock:
    """It starts afresh for each turn and each mover."""
    running_for = clocks.on_the_clock(table)
    if running_for is None:
        return Clock(idle_since=table.clock.idle_since, set_at=now)
    if running_for != table.clock.runs_for:
        mover = await personal_settings(queries, running_for[1])
        table = replace(table, clock=clocks.started(table, mover, now))
    elif table.clock.halted_at is None and not clocks.ticks(table):
        # An outage is given back when a timer goes off, and after a halt it would be too late.
        outage = await queries.outages.seconds_since(table.clock.set_at)
        mover = await personal_settings(queries, running_for[1])
        table = replace(table, clock=clocks.allowing_for(table, mover, now, outage))
    return clocks.kept_in_step(table, now)


def _act_on_clock(change: Change, mover: PersonalSettings) -> None:
    table, clock, now = change.table, change.table.clock, change.now
    if table.is_open and clocks.idle_at(table) <= now:
        _put_away(change)
        return
    if not clocks.ticks(table):
        return
    if table.post is None or not table.post.number or table.post.turn != table.turn:
        # Nobody is late for a turn that they have not been told of.
        _set(change, clocks.started(table, mover, now))
        return
    occasion = None
    if table.mover and clock.deadline and clock.deadline <= now:
        player = table.player(table.mover)
        change.set_player(table.mover, replace(player, missed=player.missed + 1))
        _set(change, clocks.missed(change.table, mover, now))
        occasion = Occasion.OVERDUE if change.table.kept_waiting else None
    if clock.remind_at and clock.remind_at <= now:
        # An outage or new settings can put a reminder in the night.
        if (reachable := hours.reachable_at(mover, now)) > now:
            _set(change, replace(change.table.clock, remind_at=reachable))
        else:
            _set(change, clocks.reminded(change.table, mover, now))
            occasion = occasion or Occasion.REMINDER
    if occasion:
        change.post_anew(occasion)


def _set(change: Change, clock: Clock) -> None:
    change.table = replace(change.table, clock=clock)


def _put_away(change: Change) -> None:
    if change.table.status is Status.LOBBY:
        change.call_off()
    else:
        change.close_votes(change.table.motions)
        change.table = replace(change.table, status=Status.SHELVED, paused=False)
        change.post_anew()
