"""Whatever stands in a component's id, or is typed as a time, is read or clearly refused."""

from datetime import date, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import astuple

from inputs.ids import ACTIONS, read_id, write_id
from render import times, words_in
from rules import Refusal
from tests.fuzzing import fuzz, or_a_clear_refusal, spliced, texts

LARGEST_IN_SQLITE = 2**63 - 1

numbers = st.integers(0, 10**15 - 1)
keys = texts.filter(lambda key: "\n" not in key)
likely_keys = st.sampled_from(["", "1", "yes", "2=no", "1=hard", "live", "rated", "a=1=b.c"])
ids = st.builds(
    "tp:{}:{}:{}:{}".format, st.sampled_from(sorted(ACTIONS)), numbers, numbers, likely_keys | keys
)


def like(*originals):
    return texts | spliced(st.sampled_from(originals))


@fuzz(200)
@given(ids)
def test_an_action_reads_back_from_its_id(text):
    if action := read_id(text):
        assert read_id(write_id(action)) == action


@fuzz(150)
@given(texts | ids | spliced(ids))
@example(f"tp:board:{2**63}:0:")
@example(f"tp:claim:1:0:{2**63}")
@example("tp:claim:1:0:-1")
@example("tp:claim:1:0:²")
@example("tp:board:٣:0:")
def test_any_id_is_unknown_or_has_numbers_that_can_be_looked_up(text):
    if action := read_id(text):
        assert all(0 <= v <= LARGEST_IN_SQLITE for v in astuple(action) if isinstance(v, int))


@fuzz(60)
@given(like("Europe/Berlin", "new york", "Japan", "Asia/Taipei · Taiwan", "off"))
@example("../../zone")
def test_any_zone(text):
    with or_a_clear_refusal():
        zone = times.read_zone(words_in(), text)
        assert zone is None or ZoneInfo(zone).key in dict(times.zone_labels(words_in())).values()


@fuzz(100)
@given(like("22:00-08:00", "from 10 p.m. until 8am", "23h30 – 7h", "24-0", "off"))
@example("1" + " " * 3000 + "-1" + " " * 2990 + "x")
def test_any_hours(text):
    with or_a_clear_refusal():
        hours = times.read_hours(words_in(), text)
        assert hours is None or hours[0] != hours[1]


@fuzz(100)
@given(like("2027-03-14", "Sun 14 March (2027-03-14)", "9999/12/31", "0001.1.1", "off"))
def test_any_day(text):
    with or_a_clear_refusal():
        day = times.read_day(words_in(), text)
        assert day is None or times.read_day(words_in(), str(day)) == day


@pytest.mark.parametrize("text", ["2027-03-145", "12027-03-14", "2027-03-1٤"])
def test_a_day_with_a_digit_too_many_is_not_read_as_another(text):
    with pytest.raises(Refusal, match="unreadable-day"):
        times.read_day(words_in(), text)


def test_full_width_digits_are_digits():
    assert times.read_day(words_in(), "２０２７／３／１４") == date(2027, 3, 14)
    assert times.read_hours(words_in(), "２２：００－８：３０") == (time(22), time(8, 30))
