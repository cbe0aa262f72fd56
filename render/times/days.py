"""A day: 2027-03-14, March 14th, 14.3., 三月十四日, Friday, in two weeks."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal

from babel import Locale
from babel.dates import format_timedelta, get_relative_name
from babel.localedata import LocaleDataDict

from render.times.typed import LOCALES, any_of, in_digits, is_off, tidied
from render.words import DEFAULT_LANGUAGE, Words
from rules import Refusal

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_UNITS: dict[Literal["day", "week"], int] = {"day": 1, "week": 7}
_FURTHEST = 63
"""Days ahead that are understood. It is for the caller to say that they are too many."""
_MINGUO = 1911
"""Taiwan counts its years from then."""

_UNTIL = re.compile(r"^(?:until|till?|through|bis(?: zum)?) |^[到至] ?")
_YEAR_FIRST = re.compile(
    r"(?<!\d)(?P<year>[0-9]{4}|1[0-9]{2}) ?\D ?([0-9]{1,2}) ?\D ?([0-9]{1,2})(?!\d)"
)
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_NUMBERS = re.compile(rf"([0-9]{{1,2}})[-/.] ?([0-9]{{1,2}})(?:\.|[-/.] ?{_YEAR})?")
_DAY = r"(?:the )?(?P<day>[0-9]{1,2}) ?(?:st|nd|rd|th|[.日號号])?"


def read_day(words: Words, text: str, today: date | None = None) -> date | None:
    """Without `today`, only a day with its year can be read."""
    if is_off(words, text):
        return None
    match days_meant(words, text, today):
        case [day]:
            return day
        case [one, other]:
            raise Refusal("ambiguous-day", text=text, one=str(one), other=str(other))
    raise Refusal("unreadable-day", text=text)


def days_meant(words: Words, text: str, today: date | None) -> list[date]:
    """Each day that the text may mean. A suggestion's label means its day."""
    wanted = _UNTIL.sub("", _spelt(text))
    if today and (named := _named_days(today).get(_squeezed(wanted))):
        return sorted(named)
    if found := _YEAR_FIRST.search(wanted):
        return _dated(found["year"], int(found[2]), int(found[3]), today)
    weekday = _weekday_names().search(wanted)
    wanted = _weekday_names().sub("", wanted, count=1).strip(" ,.()")
    days = {
        day
        for year, month, number in _readings(words, wanted)
        for day in _dated(year, month, number, today)
    }
    return sorted(day for day in days if not weekday or day.weekday() == _weekdays()[weekday[0]])


def _readings(words: Words, text: str) -> Iterator[tuple[str | None, int, int]]:
    """Year, month and day."""
    month = rf"(?P<month>{any_of(_months())})\.?"
    for order in (f"{_DAY}[ -]?(?:of )?{month}", f"{month}[ -]?{_DAY}"):
        if found := re.fullmatch(f"{order}(?:(?:, ?|[ -]){_YEAR})?", text):
            yield found["year"], _months()[found["month"]], int(found["day"])
    if found := _NUMBERS.fullmatch(text):
        first, second = int(found[1]), int(found[2])
        pattern = Locale.parse(words.locale).date_formats["short"].pattern
        month_first = pattern.index("M") < pattern.index("d")
        either = words.language == DEFAULT_LANGUAGE  # English is written in both orders
        if either or month_first:
            yield found["year"], first, second
        if either or not month_first:
            yield found["year"], second, first


def _dated(year: str | None, month: int, day: int, today: date | None) -> list[date]:
    """That day, if there is one. With no year it is the nearest."""
    if year:
        years = [int(year) + {2: 2000, 3: _MINGUO}.get(len(year), 0)]
    else:
        years = [today.year + more for more in (-1, 0, 1)] if today else []
    days = []
    for number in years:
        with suppress(ValueError):
            days.append(date(number, month, day))
    return sorted(days, key=lambda day: abs(day - (today or day)))[:1]


@lru_cache(maxsize=3)  # at any moment, it is one of three days somewhere
def _named_days(today: date) -> dict[str, set[date]]:
    named = defaultdict(set)
    for locale in LOCALES:
        for name, days in _names_ahead(locale, today.weekday()):
            named[_squeezed(_spelt(name))].add(today + timedelta(days))
    return dict(named)


def _names_ahead(locale: str, weekday: int) -> Iterator[tuple[str, int]]:
    """Names for days, and how far ahead they are. One that people disagree on comes twice."""
    for days in range(3):
        if name := get_relative_name("day", days, locale=locale):
            yield name, days
    for unit, length in _UNITS.items():
        for days in range(length, _FURTHEST + 1, length):
            name = format_timedelta(
                timedelta(days), unit, threshold=math.inf, add_direction=True, locale=locale
            )
            yield name, days
    for name, number in _weekdays().items():
        soonest = (number - weekday) % 7
        yield from ((name, soonest), (name, soonest or 7))
    next_week = get_relative_name("week", 1, locale=locale)
    for number, field in enumerate(_WEEKDAYS):
        soonest = (number - weekday) % 7
        if name := get_relative_name(field, 0, locale=locale):
            yield name, soonest
        if name := get_relative_name(field, 1, locale=locale):
            yield name, number - weekday + 7
            if not (next_week and name.startswith(next_week)):
                yield name, soonest or 7


def _spelt(text: str) -> str:
    """Chinese has three words for "week"; CLDR's stands for them all."""
    return in_digits(re.sub("星期|禮拜|周", "週", tidied(text)).replace("週天", "週日"))


def _squeezed(text: str) -> str:
    return re.sub("[ .個]", "", text)


@cache
def _months() -> dict[str, int]:
    return _numbered(Locale.parse(locale).months for locale in LOCALES)


@cache
def _weekdays() -> dict[str, int]:
    return _numbered(Locale.parse(locale).days for locale in LOCALES)


def _numbered(calendars: Iterable[LocaleDataDict]) -> dict[str, int]:
    return {
        _spelt(name).rstrip("."): number
        for names in calendars
        for width in ("wide", "abbreviated")
        for number, name in names["format"][width].items()
    }


@cache
def _weekday_names() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{any_of(_weekdays())})(?![a-z])")
