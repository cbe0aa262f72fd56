import pytest

from tables.plain import Cause, TablePost
from tests.tables.kit import MO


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
