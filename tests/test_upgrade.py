"""What the first release left undone gets done. It stopped at the start of the tests' time.

Ann has played a turn at each table of `pending-2.sql`. Then:

1. The post is due.
2. The post is on its way.
3. Bob has a day for his turn. The other tables have no clock.
4. A computer is to move.
5. Bob has asked to end the game, in message 900.
6. Bob has asked to end the game, but the question never went out.
7. Nor did Ann's request to take her turn back.
8. Its server has removed the bot.
"""

import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from tables import Owner
from tables.plain import Question, Status, TablePost, Verdict, VoteQuestion
from tests.tables.kit import ANN, BOB, SERVER, START, Room, hours

PENDING = Path(__file__).with_name("stored") / "pending-2.sql"


@pytest.fixture
def path(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(PENDING.read_text(encoding="utf-8"))
    return tmp_path / "old.db"


@pytest.fixture
async def room(path):
    async with Room(path) as room:
        yield room


def sent_by_table(room, kind):
    return {due.about.table.id: due for due in room.messages(kind)}


async def test_due_posts_go_out_once(room):
    posts = sent_by_table(room, TablePost)
    assert {table: (due.pings, due.is_repeat) for table, due in posts.items()} == {
        1: ((BOB.id,), False),
        2: ((BOB.id,), True),
        4: ((), False),  # Ann clicked last
    }
    assert posts[1].shown.message_id == 501, "the post before it is to be retired"
    assert posts[2].nonce == "2-2-", "under which Discord may have it already"
    room.sent.clear()
    await room.restart()
    assert room.sent == []


async def test_a_post_that_may_have_arrived_long_ago_pings_nobody(path):
    async with Room(path, START + timedelta(hours=1)) as room:
        posts = sent_by_table(room, TablePost)
        assert (posts[1].pings, posts[2].pings) == ((BOB.id,), ())


async def test_the_computer_moves(room):
    table = (await room.core.store.load(4)).table
    assert (table.turn, table.waiting_for) == (3, ANN.id)


async def test_the_reminder_and_the_deadline_go_off(room):
    room.sent.clear()
    await room.wait(hours=25)
    assert room.pings == [(12, BOB.id, "ping"), (24, BOB.id, "ping"), (24, ANN.id, "ping")]
    assert (await room.core.store.load(3)).table.clock.overdue


async def test_the_time_of_the_upgrade_is_given_back(path):
    async with Room(path, START + timedelta(hours=5)) as room:
        assert hours((await room.core.store.load(3)).table.clock.deadline) == 29


async def test_the_servers_data_is_deleted_after_its_thirty_days(room):
    await room.tables.memberships.reconcile([SERVER], lambda _: None)
    await room.wait(days=29.9)
    assert await room.core.store.load_if_kept(8)
    await room.wait(days=0.2)
    assert [one.table.id for one in await room.core.store.load_many(range(9))] == [*range(1, 8)]


async def test_questions_that_never_went_out_are_asked_and_can_be_answered(room):
    asked = sent_by_table(room, VoteQuestion)
    assert {table: (due.content.question, due.pings) for table, due in asked.items()} == {
        6: (Question.END, (ANN.id,)),
        7: (Question.UNDO, (BOB.id,)),
    }
    room.table_id = 6
    assert (await room.do(room.tables.endings.answer, ANN, 1, agrees=True)).status is Status.ENDED
    room.table_id = 7
    assert (await room.do(room.tables.undo.answer, BOB, 1, agrees=True)).waiting_for == ANN.id


async def test_a_question_that_was_asked_is_closed_in_its_own_message(room):
    room.table_id, room.delivering = 5, False
    await room.do(room.tables.endings.answer, ANN, 1, agrees=False)
    [due] = (await room.tables.due.of(Owner("table", 5))).messages
    assert (due.is_new, due.shown.message_id, due.content.verdict) == (False, 900, Verdict.LOST)
