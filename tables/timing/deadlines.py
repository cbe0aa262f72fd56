"""A table's clock: keeping it in step with each change, and what happens when it goes off."""

from dataclasses import replace

from db import Queries, Transaction
from tables.core.change import Change
from tables.core.core import Core
from tables.core.settings import personal_settings
from tables.events import Agent, Resumed, TableOpened
from tables.members import Absence
from tables.plain import HOUR, Clock, Occasion, Person, PersonalSettings, Status, Table
from tables.timing import clocks, hours, time_off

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
        if table.rated and table.has_begun:
            _, mover = clocks.on_the_clock(table) or (None, None)
            time_off.follow_absence(change, await personal_settings(transaction, mover))

    async def set_timer(self, transaction: Transaction, change: Change) -> None:
        alarm = clocks.alarm_at(change.table)
        moved = alarm != clocks.alarm_at(change.before)
        if moved or change.actor is Agent.TIMER or change.happened(TableOpened):
            await self._core.timers.set(transaction, TIMER, change.table.id, alarm)

    async def _ring(self, table_id: int) -> None:
        read, loaded = self._core.read, await self._core.store.load(table_id)
        shut_out = await mover_is_shut_out(self._core, loaded.table)
        async with self._core.changes.to(loaded, Agent.TIMER) as change:
            table = change.table
            mover = await clock_settings(read, table)
            outage = await read.outages.seconds_since(table.clock.set_at)
            _set(change, clocks.allowing_for(table, mover, change.now, outage))
            same_mover = table.waiting_for == loaded.table.waiting_for
            _act_on_clock(change, mover, shut_out=shut_out and same_mover)
            _tell_of_stall(change, mover)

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


async def clock_settings(queries: Queries, table: Table) -> PersonalSettings:
    """The mover's, as far as the clock follows them."""
    _, mover = clocks.on_the_clock(table) or (None, None)
    return time_off.without_absence(table, await personal_settings(queries, mover))


async def mover_is_shut_out(core: Core, table: Table) -> bool:
    """Of a rated game's channel. Nobody loses rating by that."""
    mover = table.waiting_for
    if not (table.rated and mover) or table.parked:
        return False
    absent = await core.members.absent(table.guild_id, table.channel_id, [mover])
    return absent.get(mover) is Absence.SHUT_OUT


async def _in_step(queries: Queries, table: Table, now: float) -> Clock:
    """It starts afresh for each turn and each mover."""
    running_for = clocks.on_the_clock(table)
    if running_for is None:
        return Clock(idle_since=table.clock.idle_since, set_at=now, told_at=table.clock.told_at)
    if _passes_back(table):
        table = replace(table, clock=replace(table.clock, runs_for=running_for))
    if running_for != table.clock.runs_for:
        mover = await clock_settings(queries, table)
        table = replace(table, clock=clocks.started(table, mover, now))
    elif table.clock.halted_at is None and not clocks.ticks(table):
        # An outage is given back when a timer goes off, and after a halt it would be too late.
        outage = await queries.outages.seconds_since(table.clock.set_at)
        mover = await clock_settings(queries, table)
        table = replace(table, clock=clocks.allowing_for(table, mover, now, outage))
    return clocks.kept_in_step(table, now)


def _passes_back(table: Table) -> bool:
    """Whether a rated turn returns to an earlier player of the seat, who gains no time by that."""
    player = table.player(table.mover or 0)
    same_turn = table.clock.runs_for is not None and table.clock.runs_for[0] == table.moment
    return table.rated and same_turn and player.user_id in player.former


def _act_on_clock(change: Change, mover: PersonalSettings, *, shut_out: bool) -> None:
    table, clock, now = change.table, change.table.clock, change.now
    if table.pause_ends_at and table.pause_ends_at <= now:
        _resume(change)
        return
    if table.is_open and table.put_away_at <= now:
        _put_away(change)
        return
    if not clocks.ticks(table):
        return
    if table.post is None or not table.post.number or table.post.turn != table.turn:
        # Nobody is late for a turn that they have not been told of.
        _set(change, clocks.started(table, mover, now))
        return
    if shut_out:
        _set(change, replace(clocks.started(table, mover, now), shut_out=True))
        if not clock.shut_out:
            change.post_anew(Occasion.SHUT_OUT)
        return
    if clock.shut_out:
        _set(change, clocks.started(table, mover, now))
        change.post_anew(Occasion.RESUMED)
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


def _tell_of_stall(change: Change, mover: PersonalSettings) -> None:
    table, clock, now = change.table, change.table.clock, change.now
    due = clocks.notice_at(table)
    if due is None or due > now:
        return
    is_reached = hours.reachable_at(mover, now) <= now
    if is_reached and clock.remind_at and clock.remind_at <= now + HOUR:
        clock = clocks.reminded(table, mover, now)  # one ping does for both
    _set(change, replace(clock, told_at=now))
    has_called_all = change.has_posted_anew and table.occasion in (
        Occasion.OVERDUE,
        Occasion.SHUT_OUT,
    )
    # A new post would start the slow tries of one that Discord turns away all over again.
    if not (has_called_all or (change.post_is_due and table.retries)):
        change.post_anew(Occasion.STALLED)


def _set(change: Change, clock: Clock) -> None:
    change.table = replace(change.table, clock=clock)


def _resume(change: Change) -> None:
    time_off.end_pause(change)
    _set(change, replace(change.table.clock, idle_since=change.now))
    change.post_anew(Occasion.RESUMED)
    change.events.append(Resumed())


def _put_away(change: Change) -> None:
    if change.table.status is Status.LOBBY:
        change.call_off()
    else:
        change.close_votes(change.table.motions)
        time_off.end_pause(change)
        change.table = replace(change.table, status=Status.SHELVED)
        change.post_anew()
