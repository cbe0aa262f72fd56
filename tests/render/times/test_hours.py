from datetime import time

import pytest

from render import words_in
from render.times import read_hours, read_times
from rules import Refusal

READ = {
    "22:30-08:00": [
        *("22:30-8", "10:30 PM to 8 a.m.", "22.30 – 08.00", "2230-0800", "22h30 - 8h"),
        *("10:30p-8a", "10:30-8am", "10:30pm till 8", "between 10:30 at night and 8 o'clock"),
        *("von 22 Uhr 30 bis 8 Uhr", "halb 11 abends bis 8", "22.30 Uhr bis 8 Uhr früh"),
        *("晚上十點半到早上八點", "從晚上10:30至8點", "22時30分～8時", "２２：３０－８"),
    ],
    "13:00-17:00": ["1-5pm", "1pm-5", "13-17", "1 bis 5 nachmittags", "下午1點到5點"],
    "01:00-05:00": ["1-5", "1-5am", "1 bis 5 Uhr nachts", "凌晨一點到五點", "晚上1點到5點"],
    "09:00-17:00": ["9-5pm", "9am-5", "900-1700"],
    "23:00-07:00": ["11-7am", "11 nachts bis 7", "半夜11點到7點", "23-7"],
    "23:00-01:00": ["11-1am", "11 abends bis 1 morgens"],
    "00:00-08:00": ["12-8am", "midnight to 8", "24-8", "Mitternacht bis 8", "晚上12點到8點"],
    "02:00-12:00": ["2am-noon", "2-12pm", "2 bis Mittag", "凌晨兩點到中午"],
    "21:00-09:00": ["9pm-9", "9-9am"],
    "23:05-07:00": ["23點5分到7點"],
    "10:00-02:00": ["10:00-02:00", "10am-2am"],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, all_ in READ.items() for t in all_])
def test_hours_as_people_write_them(typed, meant):
    assert read_hours(words_in(), typed) == tuple(map(time.fromisoformat, meant.split("-")))


@pytest.mark.parametrize(
    ("typed", "one", "other"),
    [
        ("11-7", "11:00-19:00", "23:00-07:00"),
        ("10 bis 2 Uhr", "10:00-14:00", "22:00-02:00"),
        ("12:30-8", "12:30-20:00", "00:30-08:00"),
    ],
)
def test_hours_that_may_be_day_or_night_are_asked_about(typed, one, other):
    with pytest.raises(Refusal) as raised:
        read_hours(words_in(), typed)
    assert f"Write {one} or {other}." in words_in().refusal(raised.value)


def test_any_two_bare_hours_are_taken_as_written_or_refused():
    for start in range(25):
        for end in range(25):
            try:
                read = read_hours(words_in(), f"{start}-{end}")
            except Refusal:
                assert not 0 < (end - start) % 24 <= 12
            else:
                assert read == (time(start % 24), time(end % 24))


@pytest.mark.parametrize(
    "typed", ["22", "25-3", "22:60-8", "15am-3", "night-morning", "22-8 CET", "halb 11:15-8"]
)
def test_what_is_no_span_of_hours_is_refused(typed):
    with pytest.raises(Refusal, match="unreadable-hours"):
        read_hours(words_in(), typed)


@pytest.mark.parametrize(
    "text",
    [
        *("8, 18:30", "8 18:30", "6:30pm and 8am", "at 8 & 1830", "18:30; 08; 8am,"),
        *("um 8 und halb 7 abends", "早上八點和晚上六點半", "８、１８：３０"),
    ],
)
def test_times_of_day(text):
    assert read_times(words_in(), text) == (time(8), time(18, 30))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("8, 6", "ambiguous-hours"),
        ("1 2 3 4 5 6 7", "too-many-times"),
        *((text, "unreadable-times") for text in (",", "8-18", "8, soon", "25", "8 30")),
    ],
)
def test_times_of_day_that_are_refused(text, reason):
    with pytest.raises(Refusal) as refused:
        read_times(words_in(), text)
    assert refused.value.code == reason
