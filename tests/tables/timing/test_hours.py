from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from tables.plain import PersonalSettings
from tables.timing import hours

BERLIN = ZoneInfo("Europe/Berlin")
HOUR = 3600


def at(month, day, hour):
    return datetime(2026, month, day, hour, tzinfo=BERLIN).timestamp()


def sleeper(start=22, end=8, **more):
    return PersonalSettings("Europe/Berlin", (time(start), time(end)), **more)


@pytest.mark.parametrize(
    ("settings", "start", "end"),
    [
        (sleeper(), at(1, 5, 9), at(1, 5, 17)),
        (sleeper(), at(1, 5, 14), at(1, 5, 22)),
        (sleeper(), at(1, 5, 20), at(1, 6, 14)),
        (sleeper(), at(1, 6, 3), at(1, 6, 16)),
        (sleeper(9, 17), at(1, 5, 6), at(1, 5, 22)),
        (sleeper(), at(3, 28, 20), at(3, 29, 14)),  # a night of nine hours
        (sleeper(), at(10, 24, 20), at(10, 25, 14)),  # and of eleven
        (sleeper(9, 17), at(3, 28, 23), at(3, 29, 8)),  # awake while the clocks go forward
        (PersonalSettings("Europe/Berlin"), at(1, 5, 20), at(1, 6, 12)),
    ],
)
def test_eight_waking_hours(settings, start, end):
    assert hours.after_waking(settings, start, 8 * HOUR) == end


def test_one_is_reachable_after_the_last_day_away_and_that_night():
    away = sleeper(away_until=date(2026, 1, 9))
    assert hours.back_at(away, at(1, 5, 12)) == at(1, 10, 0)
    assert hours.reachable_at(away, at(1, 5, 12)) == at(1, 10, 8)
    assert hours.reachable_at(away, at(1, 11, 12)) == at(1, 11, 12)
