"""Time zones, hours and days as people type them."""

import re
from datetime import date, time
from functools import cache
from zoneinfo import available_timezones

from rules import Refusal

OFF = "off"
_OFF_WORDS = (OFF, "none", "no", "-")
_LONGEST_QUIET = 16
_HOUR = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(?:([ap])\.?m\.?|h)?"
_HOURS = re.compile(rf"(?:from\s*)?{_HOUR}\s*(?:[-–—]|to|until)\s*{_HOUR}")


@cache
def zones() -> list[str]:
    """Those named for a place. Etc/GMT+2 is two hours behind, which nobody expects."""
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(places)]


def read_zone(text: str) -> str | None:
    """By its name or its city's."""
    wanted = "_".join(text.casefold().split())
    if wanted in _OFF_WORDS:
        return None
    for zone in zones():
        if wanted in (zone.casefold(), zone.casefold().rpartition("/")[2]):
            return zone
    raise Refusal("unknown-zone", text=text)


def read_hours(text: str) -> tuple[time, time] | None:
    wanted = text.strip().casefold()
    if wanted in _OFF_WORDS:
        return None
    match = _HOURS.fullmatch(wanted)
    try:
        if match is None:
            raise ValueError(text)
        start, end = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
    except ValueError:
        raise Refusal("unreadable-hours", text=text) from None
    if not 0 < (end - start) % (24 * 60) <= _LONGEST_QUIET * 60:
        raise Refusal("hours-too-long", most=_LONGEST_QUIET)
    return time(*divmod(start, 60)), time(*divmod(end, 60))


def read_day(text: str) -> date | None:
    """Year first, since 01/02 is two different days. A suggestion's label reads as its day."""
    if text.strip().casefold() in _OFF_WORDS:
        return None
    match = re.search(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text)
    try:
        if match is None:
            raise ValueError(text)
        return date(*map(int, match.groups()))
    except ValueError:
        raise Refusal("unreadable-day", text=text) from None


def _minutes(hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute = int(hours), int(minutes or 0)
    if hour > (12 if half else 24) or minute > 59:
        raise ValueError(hours)
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return hour % 24 * 60 + minute
