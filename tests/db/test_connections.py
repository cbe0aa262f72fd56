"""Short statements run at once, and nothing long holds the event loop."""

import asyncio
from contextlib import suppress

import pytest

from db import Database, MoveRow
from db.connections import Long
from tests.db.kit import facts

AMPLE = 60
COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
LONG = f"{COUNTING} SELECT max(i) FROM n"


@pytest.fixture
async def database(path, request):
    database = await Database.open(path, seconds_at_once=getattr(request, "param", AMPLE))
    yield database
    await database.close()


async def lets_others_run(work):
    ran = []
    asyncio.get_running_loop().call_soon(ran.append, True)
    await work
    return bool(ran)


async def test_only_the_commit_and_what_is_marked_long_leave_the_event_loop(database, path):
    async def write():
        async with database.writing() as transaction:
            assert not await lets_others_run(transaction.facts.save("a", "b"))
            assert not await lets_others_run(transaction.facts.get("a"))
            assert not await lets_others_run(transaction.notes.forget(1))
            assert await lets_others_run(transaction.queues.mentioning(1))
            assert await lets_others_run(transaction.tables.remove(1))

    assert await lets_others_run(write())
    assert not await lets_others_run(database.read.facts.get("a"))
    assert facts(path) == {"a": "b"}


@pytest.mark.parametrize("database", [0.002], indirect=True)
async def test_a_long_query_is_answered_from_the_thread(database):
    async def count():
        assert await database.read.facts._value(LONG, 300_000) == 300_000

    assert await lets_others_run(count())


@pytest.mark.parametrize("database", [0.002], indirect=True)
async def test_many_short_statements_let_others_run_too(database):
    async def many(queries):
        for _ in range(3000):
            await queries.facts.get("a")

    assert await lets_others_run(many(database.read))
    async with database.writing() as transaction:
        assert await lets_others_run(many(transaction))


async def test_a_transaction_waits_for_one_that_was_cancelled_again_and_again(database, path):
    async def write():
        async with database.writing() as transaction:
            await transaction.facts.save("half", "done")
            await transaction.facts._run(Long(f"DELETE FROM facts WHERE ({LONG}) = 0"), 500_000)

    task = asyncio.create_task(write())
    await asyncio.sleep(0)
    while task.cancel():  # noqa: ASYNC110
        await asyncio.sleep(0)
    with suppress(asyncio.CancelledError):
        await task
    async with database.writing() as transaction:
        await transaction.facts.save("whole", "done")
    assert facts(path) == {"whole": "done"}


async def test_the_latest_turns_are_found_without_reading_the_whole_log(database):
    steps = []
    async with database.writing() as transaction:
        await transaction.facts._run("PRAGMA defer_foreign_keys = ON")
        log = [MoveRow(1 + ply // 2, ply, 1, "draw", "[]") for ply in range(2000)]
        await transaction.moves.add(1, log, 0)
        assert await transaction.moves.in_turns(1, 1, 2) == log[:4]
        assert await transaction.moves.in_turns(1, 1001, 1001) == []
        await database._writer.set_progress_handler(lambda: steps.append(1), 1)
        assert await transaction.moves.in_turns(1, 998, 999) == log[-6:-2]
        await database._writer.set_progress_handler(None, 0)
        await transaction.moves.keep_first(1, 0)
    assert len(steps) < 500
