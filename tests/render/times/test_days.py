from datetime import date, timedelta

import pytest
from babel.dates import format_date

from render import words_in
from render.times import days_meant, read_day
from render.words import LANGUAGES
from rules import Refusal

TODAY = date(2026, 12, 29)  # a Tuesday

READ = {
    "2027-01-05": [
        *("Jan 5", "the 5th of January", "January 5th, 2027", "5 jan 27", "Tue Jan 5"),
        *("in 1 week", "in 7 days", "next Tuesday", "bis zum 5. Jan.", "Dienstag, 5. Januar"),
        *("1月5日", "到一月五號", "1月5日（週二）", "民國116年1月5日", "116/1/5", "一週後"),
    ],
    "2027-01-13": ["13/1", "1/13", "13.01.2027", "1-13-27"],
    "2027-01-01": ["Friday", "until Fri", "this Friday", "Fr.", "星期五", "禮拜五", "1/1"],
    "2027-01-08": ["下週五", "下個星期五"],
    "2026-12-31": ["übermorgen", "後天", "十二月三十一日"],
    "2026-12-30": ["tomorrow", "morgen", "明天"],
    "2026-12-28": ["Dec 28"],  # so that the answer is "already passed"
}


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, all_ in READ.items() for t in all_])
def test_days_as_people_write_them(typed, meant):
    assert str(read_day(words_in(), typed, TODAY)) == meant


@pytest.mark.parametrize(
    ("language", "typed"), [("de", "5.1."), ("de", "05.01.27"), ("de", "5/1"), ("zh-TW", "1/5")]
)
def test_a_language_with_one_order_of_day_and_month_is_read_in_it(language, typed):
    assert read_day(words_in(language), typed, TODAY) == date(2027, 1, 5)


@pytest.mark.parametrize(
    ("typed", "one", "other"),
    [
        ("01/02/2027", "2027-01-02", "2027-02-01"),
        ("Tuesday", "2026-12-29", "2027-01-05"),
        ("next Friday", "2027-01-01", "2027-01-08"),
    ],
)
def test_what_may_be_two_days_is_asked_about(typed, one, other):
    with pytest.raises(Refusal) as raised:
        read_day(words_in(), typed, TODAY)
    assert f"Write {one} or {other}" in words_in().refusal(raised.value)


@pytest.mark.parametrize("typed", ["5", "February", "Jan 2027", "Feb 30", "Mon Jan 5", "13/13"])
def test_what_is_no_day_is_refused(typed):
    with pytest.raises(Refusal, match="unreadable-day"):
        read_day(words_in(), typed, TODAY)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("style", ["short", "medium", "long", "full"])
def test_a_day_is_read_as_its_language_writes_it(language, style):
    words = words_in(language)
    for day in (TODAY + timedelta(days) for days in range(0, 365, 11)):
        assert day in days_meant(words, format_date(day, style, words.locale), TODAY)
