"""Time zones, hours and days as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date, datetime, time
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from render.words import Words, words_in
from rules import Refusal

OFF = "off"
_OFF_WORDS = (OFF, "none", "no", "-")
_LONGEST_QUIET = 16
_HOUR = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(?:([ap])\.?m\.?|h)?"
_HOURS = re.compile(rf"(?:from\s*)?{_HOUR}\s*(?:[-–—~]|to|until)\s*{_HOUR}")
_DAY = re.compile(r"(?<!\d)([0-9]{4})\D([0-9]{1,2})\D([0-9]{1,2})(?!\d)")


class _Place(NamedTuple):
    city: str
    country: str


def zone_labels(words: Words) -> Iterator[tuple[str, str]]:
    """(label, zone) pairs. A city is added where the language has a name of its own for it."""
    english = _places(words_in().locale)
    for zone, (city, country) in _places(words.locale).items():
        parts = (zone.replace("_", " "), country, "" if city == english[zone].city else city)
        yield " · ".join(filter(None, parts)), zone


def read_zone(words: Words, text: str) -> str | None:
    """By its name, its label, its city, or its country if all its zones keep the same time."""
    wanted = _tidied(text.replace("_", " ").partition("·")[0])
    if _is_off(words, wanted):
        return None
    places = [*_places(words.locale).items(), *_places(words_in().locale).items()]
    for zone, place in places:
        name = zone.casefold().replace("_", " ")
        if wanted in (name, name.rpartition("/")[2], place.city.casefold()):
            return zone
    inland = [zone for zone, place in places if wanted and place.country.casefold() == wanted]
    if len({_offsets(zone) for zone in inland}) != 1:
        raise Refusal("unknown-zone", text=text)
    return inland[0]


@cache
def _places(locale: str) -> dict[str, _Place]:
    names = Locale.parse(locale).territories
    places = {
        zone: _Place(get_timezone_location(zone, locale, return_city=True), names.get(code, ""))
        for zone, code in _countries().items()
    }
    return {"UTC": _Place("UTC", ""), **places}


@cache
def _countries() -> dict[str, str]:
    """Of each zone that is named for a place. Etc/GMT+2 means two hours behind."""
    countries, aliases = get_global("zone_territories"), get_global("zone_aliases")
    zones = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    codes = {zone: countries.get(zone) or countries.get(aliases.get(zone, "")) for zone in zones}
    return {zone: code for zone, code in codes.items() if code}


def _offsets(zone: str) -> tuple[object, ...]:
    now = datetime.now(ZoneInfo(zone))
    return tuple(now.replace(month=month, day=1).utcoffset() for month in (1, 7))


def read_hours(words: Words, text: str) -> tuple[time, time] | None:
    wanted = _tidied(text)
    if _is_off(words, wanted):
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


def read_day(words: Words, text: str) -> date | None:
    """Year first, since 01/02 is two different days. A suggestion's label reads as its day."""
    wanted = _tidied(text)
    if _is_off(words, wanted):
        return None
    match = _DAY.search(wanted)
    try:
        if match is None:
            raise ValueError(text)
        return date(*map(int, match.groups()))
    except ValueError:
        raise Refusal("unreadable-day", text=text) from None


def _is_off(words: Words, wanted: str) -> bool:
    return wanted in (*_OFF_WORDS, _tidied(words("settings-off")))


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
