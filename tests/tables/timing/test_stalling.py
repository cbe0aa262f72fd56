import pytest

from rules import GAMES
from tables.plain import Pace, Status
from tests.tables.kit import ANN, BOB, CLEO, refused


def days_pinged(room, person):
    return [hour / 24 for hour, user, _ in room.pings if user == person.id]


async def with_stand_in(room, game="zooloretto", guests=(BOB, CLEO)):
    await room.open(game, [ANN])
    await room.do(room.tables.lobby.set_stands_in, ANN, on=True)
    for guest in guests:
        await room.do(room.tables.lobby.join, guest)
    await room.do(room.tables.lobby.start, ANN)


@pytest.mark.parametrize("game", GAMES)
async def test_the_computer_plays_at_the_deadline_and_a_second_miss_opens_the_seat(room, game):
    await with_stand_in(room, game)
    await room.wait(days=1)
    table = await room.table()
    assert (table.waiting_for, table.player(1).missed) == (BOB.id, 1)
    assert table.players_in(1)[0].level
    assert room.pings == [(12, ANN.id, "ping"), (24, BOB.id, "ping")]
    while (await room.table()).waiting_for != ANN.id:
        await room.play_on(1)
    await room.wait(days=1)
    table = await room.table()
    assert (table.player(1).is_open, table.player(1).former) == (True, (ANN.id,))
    assert table.waiting_for in (BOB.id, CLEO.id)


async def test_the_last_person_keeps_their_seat(room):
    await with_stand_in(room, guests=[BOB])
    await room.wait(days=20)
    table = await room.table()
    assert (table.user_ids, table.status) == ([BOB.id], Status.PLAYING)


async def test_guests_must_agree_to_it(room):
    await room.open()
    await room.do(room.tables.lobby.set_stands_in, ANN, on=True)
    with refused("terms-not-agreed"):
        await room.do(room.tables.lobby.prepare_start, ANN)


@pytest.mark.parametrize(
    ("table", "mover", "other"),
    [
        ({}, [0.5, 1, 2, 7, 14, 21, 28], [1, 2, 7, 14, 21, 28]),
        ({"pace": Pace.NONE}, [2, 7, 14, 21, 28], [7, 14, 21, 28]),
        ({"pace": Pace.NONE, "rated": True}, [5, 10, 14, 20, 21, 28], [10, 14, 20, 21, 28]),
        ({"people": [ANN], "computers": 1}, [0.5, 1, 2, 28], []),
    ],
)
async def test_otherwise_all_are_told_weekly_and_before_it_is_put_away(room, table, mover, other):
    await room.start(**table)
    await room.wait(days=40)
    assert (days_pinged(room, ANN), days_pinged(room, BOB)) == (mover, other)
    assert (await room.table()).status is Status.SHELVED


async def test_a_paused_table_gets_only_the_warning(room):
    await room.start()
    await room.do(room.tables.halts.pause, ANN)
    await room.wait(days=40)
    assert days_pinged(room, ANN) == days_pinged(room, BOB) == [28]


async def test_an_outage_repeats_no_notice(room):
    await room.start()
    await room.wait(days=8)
    await room.restart(days=2)
    await room.wait(days=7)
    assert days_pinged(room, BOB) == [1, 2, 7, 16]
