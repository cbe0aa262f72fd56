"""Time zones, hours and days as people type them."""

import re
import unicodedata
from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from render.words import DEFAULT_LANGUAGE
from rules import Refusal

OFF = "off"
_OFF_WORDS = (OFF, "none", "no", "-")
_LONGEST_QUIET = 16
_HOUR = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(?:([ap])\.?m\.?|h)?"
_HOURS = re.compile(rf"(?:from\s*)?{_HOUR}\s*(?:[-–—]|to|until)\s*{_HOUR}")
_DAY = re.compile(r"(?<!\d)([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?!\d)")


@cache
def zones() -> dict[str, str]:
    """Each zone that is named for a place, with its country. Etc/GMT+2 means two hours behind."""
    countries, aliases = get_global("zone_territories"), get_global("zone_aliases")
    names = Locale(DEFAULT_LANGUAGE).territories
    places = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    codes = {zone: countries.get(zone) or countries.get(aliases.get(zone, "")) for zone in places}
    return {"UTC": "", **{zone: names.get(code, "") for zone, code in codes.items() if code}}


def zone_label(zone: str) -> str:
    return " · ".join(filter(None, (zone.replace("_", " "), zones()[zone])))


def read_zone(text: str) -> str | None:
    """By its name, its label, its city, or its country if all its zones keep the same time."""
    wanted = _tidied(text.replace("_", " ").partition("·")[0])
    if wanted in _OFF_WORDS:
        return None
    for zone in zones():
        name = zone.casefold().replace("_", " ")
        if wanted in (name, name.rpartition("/")[2]):
            return zone
    inland = [zone for zone, country in zones().items() if wanted and country.casefold() == wanted]
    if len({_offsets(zone) for zone in inland}) != 1:
        raise Refusal("unknown-zone", text=text)
    return inland[0]


def _offsets(zone: str) -> tuple[object, ...]:
    now = datetime.now(ZoneInfo(zone))
    return tuple(now.replace(month=month, day=1).utcoffset() for month in (1, 7))


def read_hours(text: str) -> tuple[time, time] | None:
    wanted = _tidied(text)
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
    wanted = _tidied(text)
    if wanted in _OFF_WORDS:
        return None
    match = _DAY.search(wanted)
    try:
        if match is None:
            raise ValueError(text)
        return date(*map(int, match.groups()))
    except ValueError:
        raise Refusal("unreadable-day", text=text) from None


def _tidied(text: str) -> str:
    """Full-width digits become plain. Runs of spaces, over which `_HOURS` is slow, become one."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _minutes(hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute = int(hours), int(minutes or 0)
    if hour > (12 if half else 24) or minute > 59:
        raise ValueError(hours)
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return hour % 24 * 60 + minute
