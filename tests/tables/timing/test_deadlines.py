"""Paces, reminders and deadlines. Time begins at midnight UTC on 1 January."""

from dataclasses import replace
from datetime import date, time

import pytest

from rules import GAMES
from tables.plain import Occasion, Pace, Status, TablePost
from tests.tables.kit import ANN, BOB, NAMES, SAM, hours, refused


@pytest.fixture
async def bobs_turn(room):
    """At a day a turn."""
    await room.start()
    await room.play("draw", "load 1")


async def deadline(room):
    return hours((await room.table()).clock.deadline)


def pinged(room, person):
    return [hour for hour, user, _ in room.pings if user == person.id]


async def choose(room, person, **settings):
    await room.tables.people.change_settings(person.id, lambda old: replace(old, **settings))
    await room.settle()


async def decide(room, request, person, *more):
    return await room.do(request, person, (await room.table()).moment, *more)


@pytest.mark.parametrize(
    ("pace", "due"), [(Pace.LIVE, 1 / 6), (Pace.WAKING, 15), (Pace.DAILY, 24), (Pace.NONE, None)]
)
async def test_each_pace_has_its_deadline(room, pace, due):
    await room.start(pace=pace)
    assert await deadline(room) == due


async def test_one_ping_then_three_reminders(room, bobs_turn):
    await room.wait(days=6)
    assert pinged(room, BOB) == [0, 12, 24, 48]


async def test_the_others_are_called_once_for_each_missed_deadline(room, bobs_turn):
    await room.wait(hours=145)
    await decide(room, room.tables.lateness.wait, ANN)
    await room.wait(days=5)
    assert pinged(room, ANN) == [24, 48, 145 + 24]


async def test_whoever_plays_alone_is_only_reminded(room):
    await room.start(people=[ANN], computers=1)
    await room.wait(hours=25)
    table = await room.table()
    assert (table.occasion, table.kept_waiting) == (Occasion.REMINDER, [])


async def test_a_move_ends_the_reminders(room, bobs_turn):
    await room.wait(hours=13)
    await room.play("draw", "load 2")
    await room.wait(hours=11.5)
    assert (pinged(room, BOB), pinged(room, ANN)) == ([0, 12], [13])


async def test_with_no_clock_there_are_reminders_but_nobody_is_late(room):
    await room.start(people=[ANN], computers=1, pace=Pace.NONE)
    await room.wait(days=25)
    assert [hour / 24 for hour, _, _ in room.pings] == [2, 7, 21]
    assert not (await room.table()).clock.overdue


async def test_in_quiet_hours_pings_are_silent_and_reminders_wait(room):
    await room.start()
    await choose(room, BOB, time_zone="Asia/Tokyo", quiet_hours=(time(20), time(10)))
    await room.play("draw", "load 1")
    await room.wait(hours=25.5)
    assert room.pings == [(0, BOB.id, "silent"), (24, ANN.id, "ping"), (25, BOB.id, "ping")]


async def test_waking_hours_skip_ones_own_night(room):
    await choose(room, ANN, time_zone="Europe/Berlin", quiet_hours=(time(3), time(12)))
    await room.start(pace=Pace.WAKING)
    assert await deadline(room) == 2 + 9 + 6


async def test_no_deadline_falls_while_one_is_away(room, bobs_turn):
    await room.wait(hours=25)
    await choose(room, BOB, away_until=date(2026, 1, 31))
    assert await deadline(room) == 32 * 24
    pings = room.pings
    await room.wait(days=29)
    assert (room.pings, (await room.table()).clock.overdue) == (pings, False)

    await choose(room, BOB, away_until=None)
    assert await deadline(room) == 25 + 30 * 24


async def test_the_others_are_pinged_though_the_late_one_takes_dms(room, bobs_turn):
    await choose(room, BOB, reminders_by_dm=True)
    await room.wait(hours=25)
    assert room.pings[2:] == [(24, BOB.id, "dm"), (24, ANN.id, "ping")]


async def test_past_the_deadline_the_others_decide(room, bobs_turn):
    lateness = room.tables.lateness
    with refused("not-overdue"):
        await decide(room, lateness.wait, ANN)
    await room.wait(hours=25)
    with refused("others-decide"):
        await decide(room, lateness.wait, BOB)
    with refused("not-late-enough"):
        await decide(room, lateness.open_seat, ANN, NAMES)

    await decide(room, lateness.wait, ANN)
    assert await deadline(room) == 49
    with refused("not-overdue"):
        await decide(room, lateness.stand_in, ANN)
    await room.wait(hours=25)
    assert (await room.table()).forfeited_seat == 2


@pytest.mark.parametrize("game", GAMES)
async def test_nobody_forfeits_by_the_clock_alone(room, game):
    await room.start(game)
    await room.wait(hours=25)
    assert (await decide(room, room.tables.lateness.stand_in, BOB)).waiting_for == BOB.id
    await room.play_on(1)

    await room.wait(days=9)
    assert (await room.table()).waiting_for == ANN.id
    table = await decide(room, room.tables.lateness.open_seat, BOB, NAMES)
    assert (table.waiting_for, table.player(1).is_open) == (BOB.id, True)


async def test_playing_ones_turn_wipes_out_missed_deadlines(room, bobs_turn):
    await room.wait(hours=49)
    await room.play("draw", "load 1", "draw", "load 2")
    await room.wait(hours=25)
    table = await room.table()
    assert (table.kept_waiting, table.forfeited_seat) == ([ANN.id], None)


async def test_an_offer_of_a_forfeited_seat_lapses_when_its_player_is_back(room, bobs_turn):
    await room.wait(hours=49)
    await room.do(room.tables.seats.offer, ANN, 2, SAM)
    await room.play_on(1)
    with refused("offer-gone"):
        await room.do(room.tables.seats.answer_offer, SAM, 2, accepts=True)


async def test_after_a_weeks_outage_one_reminder_and_nobody_is_late(room, bobs_turn):
    await room.start(pace=Pace.LIVE)
    await room.restart(days=7)
    assert sorted(room.pings[1:]) == [(168, ANN.id, "ping"), (168, BOB.id, "ping")]
    daily, live = [loaded.table.clock for loaded in await room.core.store.load_many([1, 2])]
    assert (hours(daily.deadline), daily.overdue, live.overdue) == (168 + 24, False, False)


async def test_a_short_outage_is_given_back(room, bobs_turn):
    await room.wait(hours=13)
    await room.restart(hours=5)
    assert await deadline(room) == 29
    await room.wait(hours=11.5)
    assert [hour for hour, _, _ in room.pings] == [0, 12, 29, 29]


async def test_a_pause_stops_the_clock(room, bobs_turn):
    await room.do(room.tables.halts.pause, ANN)
    await room.wait(days=10)
    await room.do(room.tables.halts.resume, ANN)
    assert (pinged(room, BOB), await deadline(room)) == ([0, 240], 11 * 24)


async def test_a_pause_does_not_take_away_what_an_outage_gave(room, bobs_turn):
    await room.restart(hours=10)
    await room.do(room.tables.halts.pause, ANN)
    await room.do(room.tables.halts.resume, ANN)
    assert await deadline(room) == 34


async def test_pausing_buys_a_late_player_nothing(room, bobs_turn):
    await room.wait(hours=49)
    await room.do(room.tables.halts.pause, BOB)
    await room.do(room.tables.halts.resume, BOB)
    await room.wait(days=5)
    assert ((await room.table()).forfeited_seat, len(pinged(room, BOB))) == (2, 4)


async def test_going_away_does_not_save_a_seat_already_forfeited(room, bobs_turn):
    await room.wait(hours=49)
    await choose(room, BOB, away_until=date(2026, 1, 20))
    assert (await room.table()).forfeited_seat == 2


async def test_nobody_is_late_for_a_turn_that_was_never_posted(room):
    await room.start()
    room.delivering = False
    await room.play("draw", "load 1")
    await room.wait(days=2)
    assert (await room.table()).player(2).missed == 0
    assert await deadline(room) >= 48 + 12


async def test_a_lobby_closes_a_week_after_its_last_change(room):
    await room.open(people=[ANN])
    await room.wait(days=6)
    await room.do(room.tables.lobby.join, BOB)
    await room.wait(days=6.9)
    assert (await room.table()).status is Status.LOBBY
    await room.wait(days=0.2)
    assert (await room.table()).status is Status.ENDED


async def test_an_idle_table_is_put_away_and_then_keeps_still(room, bobs_turn):
    await room.wait(days=90)
    assert (await room.table()).status is Status.SHELVED
    assert room.sent[-1].hour == 30 * 24
    assert isinstance(room.sent[-1].message.content, TablePost)


async def test_a_table_is_not_put_away_under_someone_who_is_away(room, bobs_turn):
    await choose(room, BOB, away_until=date(2026, 1, 31))
    await room.do(room.tables.halts.pause, ANN)
    await room.do(room.tables.halts.resume, ANN)
    await room.wait(days=30.5)
    assert (await room.table()).waiting_for == BOB.id
