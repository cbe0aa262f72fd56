"""Posts that wait for the painters, or for their turn at a request."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest
from PIL import Image

from cogs.members import DiscordMembers
from cogs.pacing import RequestPace
from cogs.rendering.pool import RenderPool, painters_for
from cogs.sending.delivery import Delivery
from cogs.sending.sender import Sender
from cogs.tuning import DiscordTuning
from render import Picture
from render.messages.message import Message
from tests.tables.kit import room

__all__ = ["room"]


class SlowPainter:
    size = 1

    def __init__(self):
        self.pictures = 0
        self.may_go_on = asyncio.Event()

    async def run(self, _job, _seconds):
        self.pictures += 1
        await self.may_go_on.wait()
        return b"picture"


class Noting(Delivery):
    async def deliver(self, due, *_):
        self.steps.setdefault(due.about.table.id, []).append(due.about.table.step)


async def test_a_post_that_is_overtaken_in_the_queue_is_drawn_once_as_it_is_by_then(room):
    tables = [(await room.start()).id for _ in range(3)]
    room.delivering, painter, outbox = False, SlowPainter(), room.core.outbox
    client = SimpleNamespace(get_guild=lambda _: None)
    pool, pace = RenderPool(painter, painter), RequestPace(DiscordTuning())
    delivery = Noting(client, outbox, pool, pace, None)
    delivery.steps = {}
    sender = Sender(outbox, room.tables.due, delivery, None, lambda: None, DiscordTuning())
    for room.table_id in tables:
        await room.play("draw")
    last = await room.play("load 1", "draw")
    painter.may_go_on.set()
    await sender.close()
    assert (painter.pictures, delivery.steps[last.id]) == (3, [last.step])


async def test_the_same_picture_is_drawn_once():
    pool = RenderPool(painter := SlowPainter(), painter)
    painter.may_go_on.set()
    for text, side in (("first", 1), ("second", 1), ("third", 2)):
        await pool.render(Message(text, Picture("alt", partial(Image.new, "RGB", (side, side)))))
    assert painter.pictures == 2


async def test_asking_after_a_whole_league_keeps_no_post_waiting():
    pace, asked = RequestPace(DiscordTuning()), []

    async def fetch_member(user_id):
        asked.append(user_id)
        raise TimeoutError

    guild = SimpleNamespace(unavailable=False, fetch_member=fetch_member)
    members = DiscordMembers(SimpleNamespace(get_guild=lambda _: guild), pace)
    asking = asyncio.create_task(members.absent(1, 1, range(200)))
    await asyncio.sleep(0.01)
    before = len(asked)
    await pace.acquire()
    assert len(asked) - before <= 5
    assert not asking.done()
    asking.cancel()


async def test_requests_that_can_wait_always_leave_room_for_a_post():
    pace = RequestPace(DiscordTuning())
    for _ in range(6):
        await pace.after_posts()
        assert pace.has_capacity()


async def test_a_flood_of_posts_does_not_hold_the_other_requests_back_for_ever():
    pace = RequestPace(DiscordTuning())

    async def post():
        for _ in range(100):
            await pace.acquire()

    posters = [asyncio.create_task(post()) for _ in range(4)]
    await asyncio.sleep(0)
    await pace.after_posts()
    assert [poster.cancel() for poster in posters] == [True] * 4


@pytest.mark.parametrize(("cores", "painters"), [(1, 1), (2, 1), (3, 2), (4, 3), (64, 3)])
def test_the_painters_follow_the_cores(cores, painters):
    assert painters_for(cores) == painters
