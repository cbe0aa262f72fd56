import pytest

from tables import Venue
from tables.plain import Cause, Pace, TablePost
from tests.tables.kit import ANN, MO, SERVER


async def refuse_the_last_post(room, cause):
    await room.start()
    room.delivering = False
    await room.do(room.tables.endings.end, MO)
    await room.do(room.tables.halts.park, cause)
    room.delivering = True


def last_posts(room):
    return [due for due in room.messages(TablePost) if due.about.table.is_over]


@pytest.mark.parametrize("cause", [Cause.NO_PERMISSION, Cause.THREAD_LOCKED, Cause.BLOCKED])
async def test_a_last_post_is_tried_again_though_nobody_asks(room, cause):
    await refuse_the_last_post(room, cause)
    await room.restart()
    await room.wait(minutes=4)
    assert last_posts(room) == []
    await room.wait(minutes=1)
    assert len(last_posts(room)) == 1
    assert await room.core.read.timers.next_time() is None


async def test_a_last_post_is_not_tried_again_in_a_channel_that_is_gone(room):
    await refuse_the_last_post(room, Cause.CHANNEL_GONE)
    await room.wait(days=2)
    assert last_posts(room) == []


async def test_a_last_post_that_is_refused_again_waits_twice_as_long(room):
    await refuse_the_last_post(room, Cause.NO_PERMISSION)
    room.delivering = False
    await room.wait(minutes=5)
    await room.do(room.tables.halts.park, Cause.NO_PERMISSION)
    assert await room.core.read.timers.next_time() == room.core.now() + 600


async def test_a_late_last_post_leaves_a_later_game_the_channels_last(room):
    await refuse_the_last_post(room, Cause.NO_PERMISSION)
    venue = Venue(SERVER, (await room.table()).channel_id, "en", Pace.DAILY)
    room.table_id = (await room.tables.openings.new_game(venue, ANN, "zooloretto")).id
    await room.do(room.tables.lobby.join, MO)
    await room.do(room.tables.lobby.start, ANN)
    await room.do(room.tables.endings.end, MO)
    await room.wait(minutes=5)
    assert len(last_posts(room)) == 2
    assert (await room.core.store.load_in(venue.channel_id)).table.id == room.table_id


async def test_a_closed_lobby_is_not_tried_again(room):
    await room.open()
    await room.do(room.tables.endings.end, MO)
    await room.do(room.tables.halts.park, Cause.NO_PERMISSION)
    assert await room.core.read.timers.next_time() is None


async def test_a_table_that_gets_going_as_its_try_falls_due_keeps_no_timer(room, monkeypatch):
    for _ in range(2):
        await refuse_the_last_post(room, Cause.BLOCKED)
    timers, due_by = room.core.read.timers, room.core.read.timers.due_by

    async def overtaken(*arguments, **options):
        monkeypatch.undo()
        due = await due_by(*arguments, **options)
        await room.do(room.tables.halts.park, None)
        return due

    monkeypatch.setattr(timers, "due_by", overtaken)
    await room.wait(minutes=5)
    assert await timers.next_time() is None
