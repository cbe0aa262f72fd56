from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from render import words_in
from render.times import read_zone, zone_labels, zone_name
from render.words import LANGUAGES
from rules import Refusal

READ = {
    "Europe/London": ["UK", "U.K.", "gb", "England", "BST", "Europe/Belfast", "英國"],
    "Europe/Berlin": ["Germany", "berlin", "Europe/Berlin · Germany", "Deutschland"],
    "Europe/Paris": ["CET", "CEST", "Central European Time"],
    "America/Los_Angeles": ["PST", "pdt", "Pacific Time", "US/Pacific", "los angeles"],
    "America/New_York": ["EST", "Eastern"],
    "America/Chicago": ["CST"],
    "America/Denver": ["MST"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo"],
    "Asia/Kolkata": ["India", "Calcutta", "UTC+5:30", "+0530", "GMT+5.5"],
    "Asia/Taipei": ["台灣", "臺北", "台北時間"],
    "Asia/Tokyo": ["JST"],
    "UTC": ["UTC", "GMT", "utc+0", "Etc/UTC"],
    "Etc/GMT-1": ["UTC+1", "GMT +01:00", "+1", "ＵＴＣ＋１", "Etc/GMT-1"],
    "Etc/GMT+5": ["UTC-5", "UTC−5"],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, all_ in READ.items() for t in all_])
def test_zones_as_people_name_them(typed, meant):
    assert read_zone(words_in(), typed) == meant


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("de", "MEZ", "Europe/Berlin"),
        ("de", "CET", "Europe/Berlin"),
        ("zh-TW", "CST", "Asia/Taipei"),
    ],
)
def test_an_abbreviation_means_what_it_does_at_home(language, typed, meant):
    assert read_zone(words_in(language), typed) == meant


@pytest.mark.parametrize("hours", [hours for hours in range(-12, 15) if hours])
def test_an_offset_is_kept_and_shown_with_its_own_sign(hours):
    zone = read_zone(words_in(), f"UTC{hours:+}")
    assert datetime.now(ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
    assert zone_name(zone) == f"UTC{hours:+}"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("USA", ["America/New_York", "America/Los_Angeles"]),
        ("IST", ["Asia/Kolkata", "Europe/Dublin"]),
        ("PT", ["America/Los_Angeles", "Europe/Lisbon"]),
        ("AEST", ["Australia/Sydney", "Australia/Brisbane"]),
    ],
)
def test_a_name_for_several_times_is_asked_about(typed, offered):
    with pytest.raises(Refusal, match="ambiguous-zone") as raised:
        read_zone(words_in(), typed)
    assert all(zone in words_in().refusal(raised.value) for zone in offered)


@pytest.mark.parametrize("typed", ["", "Asia", "UTC+15", "UTC+1:07", "UTC+0:60", "../zone.tab"])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="unknown-zone"):
        read_zone(words_in(), typed)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("UK", ["Europe/London", "Europe/Kyiv"]),
        ("GMT", ["UTC", "Europe/London"]),
        ("UTC+1", ["Etc/GMT-1", "Europe/Paris"]),
        ("PST", ["America/Los_Angeles"]),
        ("united st", ["America/New_York", "America/Chicago"]),
        ("india", ["Asia/Kolkata"]),
        ("new_yo", ["America/New_York"]),
        ("台", ["Asia/Taipei"]),
    ],
)
def test_the_likeliest_zones_are_suggested_first(typed, first):
    suggested = [zone for _, zone in zone_labels(words_in(), typed)]
    assert suggested[: len(first)] == first


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_suggestion_reads_back_by_its_label_and_by_its_value(language):
    words = words_in(language)
    for label, zone in zone_labels(words):
        assert read_zone(words, label) == read_zone(words, zone) == zone
