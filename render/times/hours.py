"""Times of day, and a span of hours: 22-8, 1-5pm, von 22 bis 8 Uhr, 晚上十點半到早上八點."""

import re
from datetime import time
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from babel import Locale

from render.times.typed import LOCALES, any_of, in_digits, is_off, tidied
from render.words import Words
from rules import Refusal

_LONGEST_QUIET = 16
_MOST_TIMES = 6
_DAY = 24 * 60
_NOON = _DAY // 2

_SPAN = re.compile(
    r"(?:from|between|von|ab|zwischen|從)? ?(.+?) ?"
    r"(?:[-~]|(?<![a-z])(?:to|until|till?|and|bis|und)(?![a-z])|到|至) ?(.+)"
)
_BETWEEN_TIMES = re.compile(r"[,;、&+和]|(?<![a-z])(?:and|und)(?![a-z])|(?<=[0-9]) (?=[0-9])")
_AT = re.compile(r"^(?:at|um) ")
_CLOCK = re.compile(
    r"(?P<half_to>halb ?)?(?P<hour>[0-9]{1,2})"
    r"(?: ?(?:[:.h點点時]|uhr)? ?(?:(?P<minute>[0-9]{2}|[0-9](?=分))分?|(?P<half_past>半)))?"
    r" ?(?:h|uhr|o['’]?clock|[點点時][鐘整]?)?"
)


class _Period(NamedTuple):
    """A part of the day, in minutes."""

    first: int
    last: int

    def distance(self, minute: int) -> int:
        if self.first <= minute <= self.last:
            return 0
        return min((self.first - minute) % _DAY, (minute - self.last) % _DAY)


_AM, _PM = _Period(0, _NOON - 1), _Period(_NOON, _DAY - 1)
_NIGHT = _Period(0, 0)
_NOT_IN_CLDR = {
    **dict.fromkeys(("a", "a.m", "a.m.", "früh", "早上", "早晨"), _AM),
    **dict.fromkeys(("p", "p.m", "p.m.", "傍晚"), _PM),
    **dict.fromkeys(("半夜", "深夜"), _NIGHT),
}


class _Time(NamedTuple):
    minute: int
    is_sure: bool
    """A bare 5 is not: it may be meant twelve hours later."""
    has_period: bool = False

    @property
    def readings(self) -> tuple[int, ...]:
        return (self.minute,) if self.is_sure else (self.minute, (self.minute + _NOON) % _DAY)


def read_hours(words: Words, text: str) -> tuple[time, time] | None:
    if is_off(words, text):
        return None
    span = _SPAN.fullmatch(in_digits(tidied(text)))
    first, last = map(_time, span.groups()) if span else (None, None)
    if first is None or last is None:
        raise Refusal("unreadable-hours", text=text)
    start, end = first.minute, last.minute
    if first.has_period or last.has_period:
        # The "pm" of 1-5pm and the "am" of 11-7am speak for both ends: the shorter span is meant.
        start, end = min(_spans(first, last), key=lambda span: _length(*span) or _DAY)
    elif not (first.is_sure or last.is_sure) and _length(start, end) > _NOON:
        one, other = (_written(*span) for span in _spans(first, last) if _length(*span) < _NOON)
        raise Refusal("ambiguous-hours", text=text, one=one, other=other)
    if not 0 < _length(start, end) <= _LONGEST_QUIET * 60:
        raise Refusal("hours-too-long", most=_LONGEST_QUIET)
    return time(*divmod(start, 60)), time(*divmod(end, 60))


def read_times(words: Words, text: str) -> tuple[time, ...] | None:
    """Some times of day, such as 8, 18:30. A bare hour is of the 24-hour clock."""
    if is_off(words, text):
        return None
    parts = (part.strip() for part in _BETWEEN_TIMES.split(in_digits(tidied(text))))
    read = [_time(_AT.sub("", part)) for part in parts if part]
    times = [one for one in read if one]
    if not times or len(times) < len(read):
        raise Refusal("unreadable-times", text=text)
    for earlier, later in pairwise(times):
        if later.minute < earlier.minute and not later.is_sure:  # as in 8, 6
            one, other = map(_written, later.readings)
            raise Refusal("ambiguous-hours", text=text, one=one, other=other)
    minutes = sorted({one.minute for one in times})
    if len(minutes) > _MOST_TIMES:
        raise Refusal("too-many-times", most=_MOST_TIMES)
    return tuple(time(*divmod(minute, 60)) for minute in minutes)


def _spans(first: _Time, last: _Time) -> list[tuple[int, int]]:
    return [(start, end) for start in first.readings for end in last.readings]


def _length(start: int, end: int) -> int:
    return (end - start) % _DAY


def _written(*span: int) -> str:
    return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in span)


def _time(text: str) -> _Time | None:
    found = _period_names().search(text)
    period = _periods()[found[0]] if found else None
    rest = _period_names().sub("", text, count=1).strip()
    if period and not rest:
        is_an_hour = period.last - period.first < 60  # noon and midnight
        return _Time(period.first, is_sure=True, has_period=True) if is_an_hour else None
    clock = _CLOCK.fullmatch(rest)
    if clock is None or (clock["half_to"] and (clock["minute"] or clock["half_past"])):
        return None
    hour, past = int(clock["hour"]), 30 if clock["half_past"] else int(clock["minute"] or 0)
    if hour > 24 or past > 59:
        return None
    minute = (hour * 60 + (-30 if clock["half_to"] else past)) % _DAY
    if period is None:
        return _Time(minute, is_sure=hour > 12 or clock["hour"].startswith("0"))
    meant = min(_Time(minute, is_sure=False).readings, key=period.distance)
    return None if hour > 12 and meant != minute else _Time(meant, is_sure=True, has_period=True)


@cache
def _period_names() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{any_of(_periods())})(?![a-z])")


@cache
def _periods() -> dict[str, _Period]:
    periods = dict(_NOT_IN_CLDR)
    for locale in map(Locale.parse, LOCALES):
        known = {"am": _AM, "pm": _PM}
        for key, (rule, *_) in locale.day_period_rules[None].items():
            if key.startswith("morning"):  # which in speech begins at midnight
                known[key] = _AM
            elif "at" in rule:
                known[key] = _Period(rule["at"] // 60, rule["at"] // 60)
            else:
                known[key] = _Period(rule["from"] // 60, rule["before"] // 60 - 1)
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                names = locale.day_periods[context][width].items()
                periods |= {tidied(name): known[key] for key, name in names if key in known}
    return periods
