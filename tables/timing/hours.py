"""A person's own hours: when they sleep, when they are away. Times are seconds since 1970."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from tables.plain import HOUR, PersonalSettings

_USUAL_NIGHT = (time(23), time(7))
"""What does not count as waking hours for someone who has set no quiet hours."""


def today(settings: PersonalSettings, now: float) -> date:
    return datetime.fromtimestamp(now, _zone(settings)).date()


def back_at(settings: PersonalSettings, now: float) -> float:
    """When they are no longer away: now, if they are not."""
    if settings.away_until is None:
        return now
    return max(now, _at(settings, settings.away_until + timedelta(days=1), time()))


def reachable_at(settings: PersonalSettings, now: float) -> float:
    """The first moment at which they are neither away nor in their quiet hours."""
    now = back_at(settings, now)
    if settings.quiet_hours is None:
        return now
    begins, ends = next(_nights(settings, now))
    return ends if begins <= now else now


def next_digest(settings: PersonalSettings, now: float) -> float:
    """The first of their chosen times after now at which they are not away."""
    back = back_at(settings, now)
    days = (today(settings, back) + timedelta(days=days) for days in range(2))
    times = (_at(settings, day, hour) for day in days for hour in settings.digest_at)
    return min(at for at in times if at > now and at >= back)


def after_waking(settings: PersonalSettings, now: float, seconds: float) -> float:
    """When that many seconds outside their nights have passed."""
    for begins, ends in _nights(settings, now):
        if now + seconds <= begins:
            break
        seconds -= max(begins - now, 0)
        now = ends
    return now + seconds


def waking_between(settings: PersonalSettings, start: float, end: float) -> float:
    nights = takewhile(lambda night: night[0] < end, _nights(settings, start))
    return end - start - sum(min(ends, end) - max(begins, start) for begins, ends in nights)


def waking_hours(settings: PersonalSettings, now: float) -> frozenset[int]:
    """The hours of the day, in UTC, that they are mostly awake for in the next 24."""
    first = int(now // HOUR)
    starts = (hour * HOUR for hour in range(first, first + 24))
    awake = (at for at in starts if waking_between(settings, at, at + HOUR) > HOUR / 2)
    return frozenset(at // HOUR % 24 for at in awake)


def _nights(settings: PersonalSettings, now: float) -> Iterator[tuple[float, float]]:
    """Those not yet over. Each end is read off the wall clock, so summer time needs no care."""
    start, end = settings.quiet_hours or _USUAL_NIGHT
    for days in count(-1):
        day = today(settings, now) + timedelta(days=days)
        ends = _at(settings, day if start < end else day + timedelta(days=1), end)
        if ends > now:
            yield _at(settings, day, start), ends


def _at(settings: PersonalSettings, day: date, hour: time) -> float:
    return datetime.combine(day, hour, _zone(settings)).timestamp()


def _zone(settings: PersonalSettings) -> tzinfo:
    return ZoneInfo(settings.time_zone) if settings.time_zone else UTC
