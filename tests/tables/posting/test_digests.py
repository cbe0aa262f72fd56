from dataclasses import replace
from datetime import date, time

import pytest

from tables.plain import Blanks, Digest, Pace, TurnNotices
from tests.tables.kit import ANN, BOB, NAMES


async def choose(room, way=TurnNotices.DIGEST, **changes):
    """Bob does, at midnight UTC."""
    changes["turn_notices"] = way
    await room.tables.people.change_settings(BOB.id, lambda old: replace(old, **changes))
    await room.settle()
    room.sent.clear()


async def bobs_turn(room, **where):
    await room.start(**where)
    await room.play_on(1)


def heard(room):
    """As (hour, how), where a digest is the list of its tables."""
    return [
        (
            hour,
            [t.id for t in due.subject.waiting] if due.subject else "dm" if due.by_dm else "ping",
        )
        for hour, due in room.sent
        if BOB.id in due.pings
    ]


async def test_turns_and_reminders_come_by_direct_message(room):
    await choose(room, TurnNotices.DM)
    await bobs_turn(room)
    await room.wait(hours=13)
    assert heard(room) == [(0, "dm"), (12, "dm")]


async def test_one_digest_stands_for_all_turns_and_reminders_across_restarts(room):
    await choose(room)
    await bobs_turn(room)
    await bobs_turn(room, game="artdecko", server=200)
    await room.restart()
    await room.wait(hours=10)
    await room.play_on(1)
    await room.wait(hours=13)
    assert heard(room) == [(9, [1, 2]), (18, [1])]


@pytest.mark.parametrize(
    ("pace", "at", "first"),
    [
        (Pace.LIVE, time(9), (0, "dm")),
        (Pace.DAILY, time(23), (23, [1])),
        (Pace.DAILY, time(23, 1), (0, "dm")),
        (Pace.NONE, time(23, 30), (23.5, [1])),
    ],
)
async def test_what_cannot_wait_for_the_digest_comes_at_once(room, pace, at, first):
    await choose(room, digest_at=(at,))
    await bobs_turn(room, pace=pace)
    await room.wait(hours=23.9)
    assert heard(room)[0] == first


async def test_a_last_reminder_and_a_missed_deadline_get_through(room):
    await choose(room, digest_at=(time(6),))
    await bobs_turn(room)
    await room.wait(hours=25)
    assert heard(room) == [(6, [1]), (12, "dm"), (24, "dm")]
    assert (24, ANN.id, "ping") in room.pings


async def test_it_keeps_their_time_through_summer_time_and_holidays(room):
    await room.wait(days=85)  # to 27 March; Berlin's clocks go forward on the 29th
    await choose(room, digest_at=(time(9),), time_zone="Europe/Berlin")
    await bobs_turn(room, pace=Pace.NONE)
    await room.wait(days=1)
    assert heard(room) == [(85 * 24 + 8, [1])]
    await choose(room, away_until=date(2026, 3, 29))
    await room.wait(days=3)
    assert heard(room) == [(88 * 24 + 7, [1])]


async def test_none_comes_for_nothing_or_for_computers_alone(room):
    await choose(room)
    await room.start(people=[BOB], computers=1, pace=Pace.NONE)
    await room.wait(days=1)
    assert room.messages(Digest) == []


async def test_one_that_is_held_up_comes_once_and_only_while_it_is_true(room):
    await choose(room)
    await bobs_turn(room, pace=Pace.NONE)
    for played in (False, True):
        room.delivering = False
        await room.wait(days=1)
        await room.play_on(played)
        room.delivering = True
        await room.settle()
        assert heard(room) == [(24, [1])]


async def test_going_back_to_pings_ends_it(room):
    await choose(room)
    await choose(room, TurnNotices.PING)
    await bobs_turn(room)
    await room.wait(hours=11)
    assert heard(room) == [(0, "ping")]


async def test_nothing_of_it_outlasts_deletion(room):
    room.delivering = False
    await choose(room)
    await room.clubs.privacy.forget(BOB.id, lambda _: Blanks(NAMES, NAMES, ""))
    assert await room.core.read.timers.next_time() is None
    assert await room.core.outbox.owners_waiting() == []
