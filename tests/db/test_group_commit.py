import asyncio
import sqlite3

import pytest

from db import Unwritable
from db.group_commit import GroupCommit
from tests.db.kit import facts


def saving(name, then=None):
    async def write(transaction):
        await transaction.facts.save(name, "yes")
        if then:
            await then(transaction)

    return write


async def test_writes_that_wait_share_a_transaction_and_a_later_one_has_its_own(database):
    group, transactions = GroupCommit(database), []

    async def note(transaction):
        transactions.append(transaction)

    async def save(name):
        await group.write(saving(name, note))
        return await database.read.facts.get(name)

    assert [*await asyncio.gather(*map(save, "abc")), await save("d")] == ["yes"] * 4
    assert [one is transactions[0] for one in transactions] == [True, True, True, False]


async def test_a_write_that_fails_is_undone_alone_and_has_no_sequel(database, path):
    group, sequels = GroupCommit(database), []

    async def save(name):
        async def finish(transaction):
            transaction.after_commit.append(lambda: sequels.append(asyncio.current_task()))
            if name == "b":
                raise LookupError

        await group.write(saving(name, finish))

    tasks = [asyncio.create_task(save(name)) for name in "abc"]
    first, failed, last = await asyncio.gather(*tasks, return_exceptions=True)
    assert (first, type(failed), last) == (None, LookupError, None)
    assert facts(path) == {"a": "yes", "c": "yes"}
    assert sequels == [tasks[0], tasks[2]]


async def test_a_faulty_statement_spoils_no_other_write(database, path):
    writes = (saving("a"), lambda to: to.facts._run("SELECT json('{')"), saving("b"))
    errors = await asyncio.gather(*map(GroupCommit(database).write, writes), return_exceptions=True)
    assert [error and type(error) for error in errors] == [None, sqlite3.OperationalError, None]
    assert facts(path) == {"a": "yes", "b": "yes"}


async def test_a_full_disk_fails_the_whole_group_and_no_later_one(database, path):
    group = GroupCommit(database)
    await database._writer.execute_fetchall("PRAGMA max_page_count = 1")
    writes = (saving("a"), lambda to: to.facts.save("long", "x" * 1_000_000))
    errors = await asyncio.gather(*map(group.write, writes), return_exceptions=True)
    assert [*map(type, errors)] == [Unwritable, Unwritable]
    await group.write(saving("b"))
    assert facts(path) == {"b": "yes"}


async def test_a_write_cancelled_while_it_waits_is_left_out_and_takes_no_other_along(
    database, path
):
    group = GroupCommit(database)
    async with database.writing():
        first, second = (asyncio.create_task(group.write(saving(name))) for name in "ab")
        await asyncio.sleep(0)
        first.cancel()
        await asyncio.wait([first])
    await second
    assert facts(path) == {"b": "yes"}


async def test_a_write_cancelled_once_begun_is_over_before_its_caller_goes_on(database, path):
    sequels = []

    async def cancel(transaction):
        transaction.after_commit.append(lambda: sequels.append("a"))
        for _ in range(3):
            task.cancel()
            await asyncio.sleep(0.01)

    task = asyncio.create_task(GroupCommit(database).write(saving("a", cancel)))
    with pytest.raises(asyncio.CancelledError):
        await task
    assert (facts(path), sequels) == ({"a": "yes"}, ["a"])
