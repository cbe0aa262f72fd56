from datetime import time

from tables.plain import Occasion, Pace, PersonalSettings, TableCall
from tests.tables.kit import ANN, BOB, CLEO, NAMES, refused

TURN = ("draw zoo", "load 1")


async def gathered(room, **table):
    await room.start(**table)
    await room.do(room.tables.gatherings.call, ANN)
    await room.do(room.tables.gatherings.answer, BOB)
    room.sent.clear()


async def test_the_others_get_one_ping_and_the_table_is_live_once_all_are_here(room):
    await room.start(people=[ANN, BOB, CLEO], computers=1)
    await room.do(room.tables.gatherings.call, BOB)
    assert not (await room.do(room.tables.gatherings.answer, ANN)).is_gathered
    with refused("call-answered"):
        await room.do(room.tables.gatherings.call, ANN)
    assert (await room.do(room.tables.gatherings.call, CLEO)).is_gathered
    await room.play(*TURN, *TURN)
    assert len(room.messages(TableCall)) == 1
    assert room.pings == [(0, ANN.id, "ping"), (0, CLEO.id, "ping")]


async def test_a_sleeper_is_not_called(room):
    await room.start(people=[ANN, BOB, CLEO])
    night = PersonalSettings(quiet_hours=(time(0), time(7)))
    await room.tables.people.change_settings(CLEO.id, lambda _: night)
    await room.do(room.tables.gatherings.call, ANN)
    assert room.pings == [(0, BOB.id, "ping")]


async def test_it_stays_live_while_people_play_and_falls_back_with_one_ping(room):
    await gathered(room)
    for move in TURN:
        await room.wait(minutes=9)
        await room.play(move)
    await room.wait(minutes=12)
    table = await room.table()
    assert (table.gathering, table.occasion) == (None, Occasion.FELL_BACK)
    assert room.pings == [(28 / 60, BOB.id, "ping")]
    assert table.clock.deadline == room.now.timestamp() - 120 + 24 * 3600


async def test_a_deadline_that_was_near_is_not_missed(room):
    await room.start()
    await room.wait(hours=23, minutes=55)
    await room.do(room.tables.gatherings.call, BOB)
    await room.do(room.tables.gatherings.answer, ANN)
    await room.wait(hours=1)
    assert (await room.table()).player(1).missed == 0


async def test_it_falls_back_across_a_restart(room):
    await gathered(room)
    await room.restart(hours=1)
    assert room.pings == [(1, ANN.id, "ping")]


async def test_an_unanswered_call_ends_and_cannot_nag(room):
    await room.start()
    await room.do(room.tables.gatherings.call, ANN)
    await room.wait(minutes=31)
    with refused("call-is-over"):
        await room.do(room.tables.gatherings.answer, BOB)
    with refused("called-lately"):
        await room.do(room.tables.gatherings.call, ANN)
    await room.wait(minutes=29)
    await room.do(room.tables.gatherings.call, ANN)
    assert room.pings == [(0, BOB.id, "ping"), (1, BOB.id, "ping")]


async def test_a_pause_or_a_change_of_seat_ends_it(room):
    await gathered(room)
    assert (await room.do(room.tables.halts.pause, BOB)).gathering is None
    await gathered(room, people=[ANN, BOB, CLEO])
    assert (await room.do(room.tables.seats.resign, CLEO, NAMES)).gathering is None


async def test_the_mover_is_pinged_when_another_players_leaving_ends_it(room):
    await gathered(room, people=[ANN, BOB, CLEO])
    await room.do(room.tables.gatherings.answer, CLEO)
    await room.play(*TURN)
    await room.do(room.tables.seats.resign, CLEO, NAMES)
    assert room.pings == [(0, BOB.id, "ping")]


async def test_a_live_or_a_lonely_table_has_nobody_to_call(room):
    for table in ({"pace": Pace.LIVE}, {"people": [ANN], "computers": 1}):
        await room.start(**table)
        with refused("nobody-to-call"):
            await room.do(room.tables.gatherings.call, ANN)
