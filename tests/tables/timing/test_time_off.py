from dataclasses import replace
from datetime import timedelta

import pytest

from tables.plain import Pace
from tests.tables.kit import ANN, BOB, CLEO, MO, hours, refused

DAY = 24 * 3600


async def away(room, person, days):
    """Through so many days after today. None comes back."""
    last = days if days is None else room.now.date() + timedelta(days=days)
    await room.tables.people.change_settings(person.id, lambda s: replace(s, away_until=last))
    await room.settle()
    return await room.table()


def days_left(table, seat=1):
    return table.player(seat).time_off_left / DAY


@pytest.mark.parametrize(("rated", "missed"), [(True, 1), (False, 0)])
async def test_going_away_and_coming_back_at_once_buys_no_rated_time(room, rated, missed):
    await room.start(rated=rated)
    for _ in range(2):
        await room.wait(hours=23)
        await away(room, ANN, 5)
        table = await away(room, ANN, None)
    assert (table.player(1).missed, days_left(table)) == (missed, 30)


async def test_an_absence_holds_the_clock_and_costs_what_it_lasted(room):
    await room.start(rated=True)
    await room.wait(hours=6)
    table = await away(room, ANN, 9)
    assert (hours(table.clock.deadline), days_left(table)) == (240 + 18, 20.25)
    await room.restart()
    await room.wait(days=2)
    table = await away(room, ANN, None)
    assert (hours(table.clock.deadline), days_left(table)) == (54 + 18, 28)


async def test_waking_hours_that_were_left_are_left_after_an_absence(room):
    await room.start(rated=True, pace=Pace.WAKING)
    await room.wait(hours=12)
    assert hours((await away(room, ANN, 0)).clock.deadline) == 24 + 7 + 3


async def test_a_turn_that_begins_during_an_absence_costs_only_the_wait(room):
    await room.start(rated=True)
    await away(room, BOB, 9)
    await room.wait(hours=12)
    assert days_left(await room.play_on(turns=1), 2) == 20.5
    await room.wait(days=1)
    assert days_left(await room.play_on(turns=1), 2) == 29


async def test_absences_end_when_the_allowance_does(room):
    await room.start(rated=True)
    for _ in range(2):
        await away(room, ANN, 25)
        await room.wait(days=15, hours=12)
    table = await room.table()
    assert (days_left(table), table.player(1).missed) == (0, 1)
    assert room.pings[0] == (30 * 24 + 12, ANN.id, "silent")


async def test_pauses_and_absences_share_the_allowance_and_the_last_pause_ends_by_itself(room):
    halts = room.tables.halts
    await room.start(rated=True)
    await away(room, ANN, 9)
    await room.wait(days=10)
    await room.do(halts.pause, ANN)
    await room.wait(days=15)
    assert days_left(await room.do(halts.resume, BOB)) == 5
    await room.do(halts.pause, ANN)
    await room.wait(days=5)
    table = await room.table()
    assert (table.is_running, hours(table.clock.deadline)) == (True, 31 * 24)
    with refused("no-time-off-left"):
        await room.do(halts.pause, ANN)
    assert (await room.do(halts.pause, BOB)).paused


@pytest.mark.parametrize(("rated", "person"), [(True, MO), (False, ANN)])
async def test_a_moderators_pause_and_a_friendly_one_are_free(room, rated, person):
    await room.start(rated=rated)
    await room.do(room.tables.halts.pause, person)
    await room.wait(days=20)
    assert days_left(await room.do(room.tables.halts.resume, ANN)) == 30


async def test_passing_a_seat_to_and_fro_buys_one_fresh_clock_only(room):
    seats = room.tables.seats
    await room.start(rated=True)
    for giver, taker in [(ANN, CLEO), (CLEO, ANN), (ANN, CLEO)]:
        await room.wait(hours=5)
        await room.do(seats.offer, giver, 1, taker)
        table = await room.do(seats.answer_offer, taker, 1, accepts=True)
    assert hours(table.clock.deadline) == 5 + 24


async def test_time_off_is_in_its_players_export(room):
    await room.start(rated=True)
    await room.do(room.tables.halts.pause, BOB)
    await room.wait(hours=2)
    await room.do(room.tables.halts.resume, ANN)
    exports = [await room.clubs.privacy.export(person.id) for person in (ANN, BOB)]
    assert [data.tables[0].seconds_off_the_clock for data in exports] == [0, 2 * 3600]
