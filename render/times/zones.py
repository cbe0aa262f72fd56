"""A time zone: Europe/London, London, UK, PST, MEZ, 台灣, UTC+1."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from render.times.typed import LOCALES, is_off, tidied
from render.words import Words
from rules import Refusal

_Names = Iterator[tuple[str, str]]
"""A name, and a zone that it may mean."""

_MOST_OFFERED = 6
_NEARLY_ALL = 0.9
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?([0-9]{1,2})(?::?([0-5][0-9])|[.,](5))?h?")
_FIXED = {hours: f"Etc/GMT{-hours:+}" if hours else "UTC" for hours in range(-12, 15)}
"""By their hours ahead of UTC. The sign in such a zone's name is the other way round."""
_ENGLISH = ("en", "en_GB")
"""CLDR has PST in the one, and CET in the other."""
_NOT_IN_CLDR = {
    "Europe/London": ("England", "Scotland", "Wales", "Britain", "Great Britain", "Großbritannien"),
    "Europe/Amsterdam": ("Holland",),
    "Asia/Shanghai": ("Beijing", "Peking", "北京"),
}


class _Clock(NamedTuple):
    """What a zone's clocks show over a year."""

    offsets: tuple[timedelta | None, ...]
    abbreviations: frozenset[str]


def read_zone(words: Words, text: str) -> str | None:
    """By any name whose zones all keep the same time."""
    if is_off(words, text):
        return None
    zones = _zones_meant(words, text)
    if not zones:
        raise Refusal("unknown-zone", text=text)
    first, *others = _one_of_each_clock(zones)
    if others:
        offered = words.commas([first, *others][:_MOST_OFFERED])
        raise Refusal("ambiguous-zone", text=text, zones=offered)
    return first


def zone_labels(words: Words, typed: str = "") -> Iterator[tuple[str, str]]:
    """(label, zone) pairs that fit what has been typed so far, the likeliest first."""
    labels, meant = _labels(words.locale), _zones_meant(words, typed)
    starts = [re.compile(rf"(?<![a-z]){re.escape(word)}") for word in _key(typed).split()]
    # Someone who types UTC+1 or GMT may well live where the clocks change.
    offsets = {_clock(zone).offsets[0] for zone in meant if zone in _FIXED.values()}
    alike = [zone for zone in _ranked(words.locale) if offsets & {*_clock(zone).offsets}]
    alike.sort(key=lambda zone: len(set(_clock(zone).offsets)) == 1)
    begun = [
        zone
        for name, zones in (*_label_keys(words.locale), *_names(words.locale).items())
        if all(start.search(name) for start in starts)
        for zone in zones
    ]
    for zone in dict.fromkeys([*_one_of_each_clock(meant), *meant, *alike, *begun]):
        yield labels.get(zone) or zone_name(zone), zone


def zone_name(zone: str) -> str:
    """As it is shown: UTC+1 for Etc/GMT-1."""
    hours = next((hours for hours, fixed in _FIXED.items() if fixed == zone), 0)
    return f"UTC{hours:+}" if hours else zone


def _zones_meant(words: Words, text: str) -> list[str]:
    wanted = text.partition("·")[0]
    found = _OFFSET.fullmatch(tidied(wanted))
    if not found:
        return _names(words.locale).get(_key(wanted), [])
    sign, hours, minutes, half = found.groups()
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
    offset *= int(f"{sign}1")
    whole, rest = divmod(offset, timedelta(hours=1))
    if not rest and whole in _FIXED:
        return [_FIXED[whole]]
    return [zone for zone in _ranked(words.locale) if offset in _clock(zone).offsets]


def _one_of_each_clock(zones: Iterable[str]) -> list[str]:
    first: dict[object, str] = {}
    for zone in zones:
        first.setdefault(_clock(zone).offsets, zone)
    return list(first.values())


def _key(name: str) -> str:
    """Without accents or punctuation, so that Sao Paulo and U.K. are found."""
    letters = unicodedata.normalize("NFKD", tidied(name).replace(".", "").replace("臺", "台"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub(r"_|-(?!\d)", " ", bare).split())


## Names


@cache
def _names(locale: str) -> dict[str, list[str]]:
    """The zones that each name may mean. Of two kinds of name, the earlier counts."""
    rank = {zone: place for place, zone in enumerate(_ranked(locale))}
    home = [zone for zone in rank if _countries()[zone] == _home(locale)]
    times = list(_names_of_times(locale))
    names: dict[str, list[str]] = {}
    for kind in (
        _own_names(),
        _places(),
        _abbreviations(home if len(_one_of_each_clock(home)) == 1 else ()),
        ((name, zone) for name, zone in times if len(name) > 2),
        _abbreviations(rank),
        _former_names(),
        (*_country_codes(), *times),  # PT is Portugal, and Pacific Time
    ):
        found = defaultdict(set)
        for name, zone in kind:
            found[_key(name)].add(zone)
        for name, zones in found.items():
            names.setdefault(name, sorted(zones, key=lambda zone: rank.get(zone, 0)))
    return names


def _own_names() -> _Names:
    yield from ((zone, zone) for zone in (*_countries(), *_FIXED.values()))
    yield from ((name, "UTC") for name in ("GMT", "Z", "Etc/UTC", "Etc/GMT", "Greenwich Mean Time"))


def _places() -> _Names:
    for zone in _countries():
        yield from ((name, zone) for name in (zone.rpartition("/")[2], *_NOT_IN_CLDR.get(zone, ())))
        for locale in LOCALES:
            yield _city(zone, locale), zone
            yield _country(zone, locale), zone


def _abbreviations(zones: Iterable[str]) -> _Names:
    return ((name, zone) for zone in zones for name in _clock(zone).abbreviations)


def _names_of_times(locale: str) -> _Names:
    """Such as PST and Pacific Time."""
    members = defaultdict(list)
    for zone in _ranked(locale):
        members[get_global("meta_zones").get(zone)].append(zone)
    for time, zones in members.items():
        names = {
            name
            for named_in in {*_ENGLISH, *LOCALES}
            for width in _cldr(named_in).meta_zones.get(time, {}).values()
            for name in width.values()
        }
        yield from product(filter(lambda name: name[0].isalpha(), names), _chief(zones, locale))


def _chief(zones: list[str], locale: str) -> list[str]:
    """The one that people mean: EST is New York, not Jamaica. All of them, if none stands out."""
    for home in (_home(locale), _home(_ENGLISH[0])):
        if at_home := [zone for zone in zones if _countries()[zone] == home]:
            return at_home[:1]
    [(usual, count)] = Counter(_clock(zone).offsets for zone in zones).most_common(1)
    stands_out = count >= _NEARLY_ALL * len(zones)
    return [zone for zone in zones if _clock(zone).offsets == usual][:1] if stands_out else zones


def _former_names() -> _Names:
    for name, zone in get_global("zone_aliases").items():
        if zone in _countries():
            yield from ((name, zone), (name.rpartition("/")[2], zone))


def _country_codes() -> _Names:
    codes = defaultdict(list)
    for code, (country, *others) in get_global("territory_aliases").items():
        if code.isalpha() and not others:
            codes[country].append(code)
    for zone, country in _countries().items():
        yield from ((code, zone) for code in (country, *codes[country]))


@cache
def _labels(locale: str) -> dict[str, str]:
    """A city is added where the language has a name of its own for it."""
    labels = {"UTC": "UTC"}
    for zone in _ranked(locale):
        city = _city(zone, locale)
        own = "" if city == _city(zone) else city
        labels[zone] = " · ".join(
            filter(None, (zone.replace("_", " "), _country(zone, locale), own))
        )
    return labels


@cache
def _label_keys(locale: str) -> list[tuple[str, list[str]]]:
    return [(_key(label), [zone]) for zone, label in _labels(locale).items()]


## The libraries' data


_cldr = cache(Locale.parse)


def _city(zone: str, locale: str = _ENGLISH[0]) -> str:
    named = _cldr(locale).time_zones.get(zone, {})
    return str(named.get("city") or zone.rpartition("/")[2].replace("_", " "))


def _country(zone: str, locale: str) -> str:
    return str(_cldr(locale).territories.get(_countries()[zone], ""))


def _home(locale: str) -> str:
    """The country where most people speak the language."""
    return _cldr(get_global("likely_subtags").get(locale, locale)).territory or ""


@cache
def _ranked(locale: str) -> list[str]:
    """The language's own country first; then those that tzdata and Windows let stand for others."""
    aliases, home = get_global("zone_aliases"), _home(locale)
    known = Counter(row[2] for row in _table("zonenow.tab"))
    known.update(aliases.get(zone, zone) for zone in get_global("windows_zone_mapping").values())
    return sorted(_countries(), key=lambda zone: (_countries()[zone] != home, -known[zone]))


@cache
def _countries() -> dict[str, str]:
    """Of each zone that is named for a place."""
    return {zone: country for country, _, zone, *_ in _table("zone.tab")}


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _clock(zone: str) -> _Clock:
    year = datetime.now(UTC).year + 1
    days = [datetime(year, month, 1, tzinfo=ZoneInfo(zone)) for month in range(1, 13)]
    names = (day.tzname() or "" for day in days)
    return _Clock(tuple(day.utcoffset() for day in days), frozenset(filter(str.isalpha, names)))
