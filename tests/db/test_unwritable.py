"""A full disk, a lock that another program keeps, and the size of the write-ahead log."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from db import Database, Unwritable
from tests.db.kit import ask, facts, files_limited_to

LARGE = "x" * 100_000


def wal_size(path):
    return Path(f"{path}-wal").stat().st_size


async def save(database, name, value="yes"):
    async with database.writing() as queries:
        await queries.facts.save(name, value)


@pytest.fixture
def other(database, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only while a writer waits, and ten times as fast as it asks for."""
    clock, sleep = SimpleNamespace(now=0.0, meanwhile=lambda: None), asyncio.sleep

    async def wait(seconds):
        clock.now += 10 * seconds
        clock.meanwhile()
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", wait)
    return clock


@pytest.fixture
async def database(path, clock):
    database = await Database.open(path, longest_wal=500_000, clock=lambda: clock.now)
    yield database
    await database.close()


async def test_a_full_disk_undoes_the_whole_transaction_until_there_is_room(database, path):
    async def move():
        async with database.writing() as queries:
            await queries.facts.save("small", "yes")
            await queries.facts.save("large", LARGE)

    await database._writer.execute_fetchall("PRAGMA max_page_count = 1")
    with pytest.raises(Unwritable) as refused:
        await move()
    assert (refused.value.cause, facts(path)) == ("full", {})
    await database._writer.execute_fetchall("PRAGMA max_page_count = 100000")
    await move()
    assert facts(path) == {"small": "yes", "large": LARGE}


async def test_a_commit_that_the_disk_refuses_leaves_nothing_and_reading_goes_on(database, path):
    await save(database, "before")
    with files_limited_to(wal_size(path) + 10_000):
        with pytest.raises(Unwritable) as refused:
            await save(database, "large", LARGE)
        assert await database.read.facts.get("before") == "yes"
    assert refused.value.cause == "failing"
    await save(database, "after")
    assert facts(path) == {"before": "yes", "after": "yes"}
    assert ask(path, "PRAGMA integrity_check") == [("ok",)]


async def test_writers_give_up_on_a_lock_after_two_seconds_in_all(database, path, other, clock):
    assert await database._writer.execute_fetchall("PRAGMA busy_timeout") == [(0,)]
    other.execute("BEGIN IMMEDIATE")
    queued = await asyncio.gather(*(save(database, n) for n in "abcde"), return_exceptions=True)
    with pytest.raises(Unwritable):
        await save(database, "was waiting for its table")
    assert [error.cause for error in queued] == ["locked"] * 5
    assert 2 <= clock.now < 2.3
    assert await database.read.facts.get("a") is None
    other.rollback()
    await save(database, "after")
    assert facts(path) == {"after": "yes"}


async def test_a_short_lock_is_waited_for_even_some_time_after_a_long_one(database, other, clock):
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(Unwritable):
        await save(database, "refused")
    clock.now = 60
    clock.meanwhile = other.rollback
    await save(database, "patient")
    assert await database.read.facts.get("patient") == "yes"


async def test_a_fault_in_a_query_is_not_blamed_on_the_disk(database):
    with pytest.raises(sqlite3.OperationalError, match="nonsense"):
        async with database.writing() as queries:
            await queries.facts._run("SELECT nonsense")


async def test_the_log_shrinks_once_a_long_reader_has_gone(database, path, other):
    sizes = []
    other.executescript("BEGIN; SELECT * FROM facts;")
    for number in range(25):
        if number == 7:
            other.rollback()
        await save(database, str(number), LARGE)
        sizes.append(wal_size(path))
    assert sizes[6] > 700_000
    assert max(sizes[15:]) < 700_000
    assert len(facts(path)) == 25
    assert await database._writer.execute_fetchall("PRAGMA busy_timeout") == [(0,)]
