"""Deadlines, reminders and idleness, as pure steps from one clock to the next.

A turn's reminders come halfway to its deadline, at the deadline, and as long again after it.
"""

from dataclasses import replace

from tables.plain import DAY, HOUR, Clock, Pace, PersonalSettings, Status, Table
from tables.timing import hours

LIVE_TURN = 600

_ALLOWANCES = {Pace.LIVE: LIVE_TURN, Pace.WAKING: 8 * HOUR, Pace.DAILY: DAY, Pace.NONE: 10 * DAY}
"""The last is for rated games alone. Two of it pass before a table is put away, so that whoever
is losing cannot sit the game out."""
_REMINDERS = 3
_ON_TIME = 30
"""A reminder that is fewer seconds late has not been held up by an outage."""
_NOTICEABLE = 0.05
"""Of an allowance."""
_UNCLOCKED_GAPS = (2 * DAY, 5 * DAY, 14 * DAY)
"""Before each reminder of a turn that has no deadline."""
_WEEKLY = (7 * DAY, 14 * DAY, 21 * DAY)
_LAST_WARNING = 2 * DAY


def ticks(table: Table) -> bool:
    """Whether somebody is on the clock."""
    return table.waiting_for is not None and not table.parked


def alarm_at(table: Table) -> float | None:
    if not table.is_open:
        return None
    running = (table.clock.deadline, table.clock.remind_at) if ticks(table) else ()
    timers = (table.put_away_at, notice_at(table), table.pause_ends_at, *running)
    return min(time for time in timers if time is not None)


def notice_at(table: Table) -> float | None:
    """When everyone is told: weekly if one keeps others waiting, and before it is put away."""
    clock = table.clock
    if table.status is not Status.PLAYING or table.parked:
        return None
    is_stalled = ticks(table) and (clock.overdue or clock.deadline is None)
    weekly = _WEEKLY if is_stalled and len(table.people) > 1 else ()
    times = (*(clock.idle_since + wait for wait in weekly), table.put_away_at - _LAST_WARNING)
    return next((time for time in times if time > clock.told_at), None)


def on_the_clock(table: Table) -> tuple[int, int] | None:
    """The moment and the person whose turn it is, whether or not the table is halted."""
    user_id = table.player(table.mover).user_id if table.mover and table.has_begun else None
    return (table.moment, user_id) if user_id else None


def kept_in_step(table: Table, now: float) -> Clock:
    """A halt stops the clock, and play goes on with the time that was left."""
    clock = table.clock
    if not ticks(table):
        return replace(clock, halted_at=clock.halted_at or now)
    if clock.halted_at is None:
        return clock
    halt = now - clock.halted_at
    deadline, remind_at = (time and time + halt for time in (clock.deadline, clock.remind_at))
    return replace(clock, halted_at=None, set_at=now, deadline=deadline, remind_at=remind_at)


def started(table: Table, mover: PersonalSettings, now: float, reminders: int = 0) -> Clock:
    """A whole allowance, from when the mover is back."""
    start = hours.back_at(mover, now)
    halfway = _after(table, mover, start, 0.5)
    return Clock(
        idle_since=max(table.clock.idle_since, start) if start > now else table.clock.idle_since,
        started_at=now,
        set_at=now,
        back_at=start if start > now else None,
        runs_for=on_the_clock(table),
        deadline=_after(table, mover, start, 1),
        remind_at=_next_reminder(mover, reminders, halfway, start),
        reminders=reminders,
        told_at=table.clock.told_at,
    )


def resettled(table: Table, old: PersonalSettings, new: PersonalSettings, now: float) -> Clock:
    """Going away or coming back starts the allowance afresh. New hours only move it."""
    clock = table.clock
    if old.away_until != new.away_until and not table.forfeited_seat:
        present = replace(table, clock=replace(clock, idle_since=min(clock.idle_since, now)))
        return started(present, new, now, clock.reminders)
    if clock.overdue:
        return clock
    deadline = _after(table, new, hours.back_at(new, clock.started_at), 1)
    # Nobody finds that they are suddenly late. A reminder checks for quiet hours when it is due.
    return replace(clock, deadline=deadline and max(deadline, clock.deadline or 0))


def allowing_for(table: Table, mover: PersonalSettings, now: float, outage: float) -> Clock:
    """The clock with an outage given back, though never more than a whole allowance from now."""
    clock = table.clock
    deadline, remind_at = clock.deadline, clock.remind_at
    if deadline and outage and clock.halted_at is None:
        whole = _after(table, mover, hours.back_at(mover, now), 1)
        deadline = max(deadline, min(deadline + outage, whole or deadline))
        # The deadline's reminder goes with it, unless the outage has held that up already.
        if remind_at == clock.deadline and remind_at and remind_at > now - _ON_TIME:
            remind_at = deadline
    clock = replace(clock, idle_since=clock.idle_since + outage, told_at=clock.told_at + outage)
    return replace(clock, set_at=now, deadline=deadline, remind_at=remind_at)


def is_noticeably_behind(table: Table, outage: float) -> bool:
    """Whether an outage moves the deadline by enough of an allowance to be worth an edit."""
    noticeable = outage >= _NOTICEABLE * _ALLOWANCES[table.pace]
    return noticeable and ticks(table) and table.clock.deadline is not None


def missed(table: Table, mover: PersonalSettings, now: float) -> Clock:
    """A second deadline follows the first by itself. After that the others decide."""
    last = table.mover and table.player(table.mover).may_lose_seat
    again = None if last else _after(table, mover, now, 1)
    return replace(table.clock, overdue=True, deadline=again)


def reminded(table: Table, mover: PersonalSettings, now: float) -> Clock:
    count = table.clock.reminders + 1
    due = table.clock.deadline or _after(table, mover, now, 1)
    return replace(
        table.clock, back_at=None, reminders=count, remind_at=_next_reminder(mover, count, due, now)
    )


def _after(table: Table, mover: PersonalSettings, start: float, share: float) -> float | None:
    pace = table.pace
    if pace is Pace.NONE and not table.rated:
        return None
    seconds = _ALLOWANCES[pace] * share
    return hours.after_waking(mover, start, seconds) if pace is Pace.WAKING else start + seconds


def _next_reminder(
    mover: PersonalSettings, sent: int, due: float | None, since: float
) -> float | None:
    if sent >= _REMINDERS:
        return None
    return hours.reachable_at(mover, due or since + _UNCLOCKED_GAPS[sent])
