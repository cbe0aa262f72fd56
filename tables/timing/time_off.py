"""In a rated game, all the time that one player takes off the clock comes from one allowance.

An absence is charged in advance and its unused part given back. A pause is charged at its end.
"""

from dataclasses import replace

from rules import Refusal, Seat
from tables.core.change import Change
from tables.plain import Clock, Pace, Pause, Person, PersonalSettings, Table
from tables.timing import hours


def without_absence(table: Table, mover: PersonalSettings) -> PersonalSettings:
    """The settings that the table's clock follows by itself."""
    return replace(mover, away_until=None) if table.rated else mover


def follow_absence(change: Change, mover: PersonalSettings) -> None:
    """Hold the clock for as long as the mover is away and can afford to be."""
    old, now = change.before.clock, change.now
    unused = max((old.back_at or 0) - now, 0)
    if unused and change.before.mover:
        _charge(change, change.before.mover, -unused)
    table, clock = change.table, change.table.clock
    if table.mover is None or clock.runs_for is None:
        if unused:
            change.table = replace(table, clock=replace(clock, idle_since=now))
        return
    held_until = now + unused if clock.back_at else now
    back = min(hours.back_at(mover, now), now + table.player(table.mover).time_off_left)
    if back != held_until:
        clock = replace(
            _carried(table, mover, held_until, back), back_at=back if back > now else None
        )
    if unused or back > now:
        change.table = replace(table, clock=replace(clock, idle_since=back))
        _charge(change, table.mover, back - now)


def begin_pause(change: Change, person: Person) -> None:
    """A moderator's pause is free."""
    table, seat = change.table, change.table.seat_of(person.id)
    if table.rated and seat:
        if not table.player(seat).time_off_left:
            raise Refusal("no-time-off-left")
        change.table = replace(table, pause=Pause(seat, change.now))


def end_pause(change: Change) -> None:
    if pause := change.table.pause:
        _charge(change, pause.seat, change.now - pause.since)
    change.table = replace(change.table, paused=False, pause=None)


def _charge(change: Change, seat: Seat, seconds: float) -> None:
    player = change.table.player(seat)
    used = player.time_off + min(seconds, player.time_off_left)
    change.set_player(seat, replace(player, time_off=max(used, 0)))


def _carried(table: Table, mover: PersonalSettings, old: float, new: float) -> Clock:
    """The time that was left from one moment on is left from another."""

    def moved(time: float | None) -> float | None:
        if time and time > old and table.pace is Pace.WAKING:
            return hours.after_waking(mover, new, hours.waking_between(mover, old, time))
        return time and time + new - old

    clock = table.clock
    return replace(clock, deadline=moved(clock.deadline), remind_at=moved(clock.remind_at))
