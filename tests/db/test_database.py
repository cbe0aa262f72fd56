import asyncio
import sqlite3
from contextlib import closing

import pytest

from db import Database, DatabaseError
from db.migrate import latest_version


@pytest.fixture
def path(tmp_path):
    return tmp_path / "not" / "yet" / "turnpost.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


def ask(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


async def test_the_file_creates_itself_in_wal_mode(database, path):
    assert ask(path, "PRAGMA journal_mode") == [("wal",)]
    assert ask(path, "PRAGMA user_version") == [(latest_version(),)]
    assert await database._writer.execute_fetchall("PRAGMA synchronous") == [(2,)]


async def test_a_failed_transaction_takes_no_other_with_it(database):
    async def write(name, *, fails):
        async with database.writing() as queries:
            await queries.facts.save(name, "written")
            await asyncio.sleep(0)
            assert await database.read.facts.get(name) is None
            if fails:
                raise KeyError(name)

    names = "abcdef"
    await asyncio.gather(*(write(n, fails=n in "bd") for n in names), return_exceptions=True)
    assert [name for name in names if await database.read.facts.get(name)] == list("acef")


async def test_a_cancelled_transaction_leaves_nothing(database):
    begun = asyncio.Event()

    async def write():
        async with database.writing() as queries:
            await queries.facts.save("half", "done")
            begun.set()
            await asyncio.Future()

    task = asyncio.create_task(write())
    await begun.wait()
    task.cancel()
    async with database.writing() as queries:
        assert await queries.facts.get("half") is None


async def test_a_migration_that_fails_leaves_the_file_as_it_was(path, monkeypatch):
    await (await Database.open(path)).close()
    version = latest_version()
    faulty = {version + 1: "CREATE TABLE half (a); SELECT nonsense FROM half;"}
    monkeypatch.setattr("db.migrate._migrations", lambda: faulty)
    with pytest.raises(DatabaseError, match="nonsense"):
        await Database.open(path)
    assert ask(path, "PRAGMA user_version") == [(version,)]
    assert ask(path, "SELECT name FROM sqlite_master WHERE name = 'half'") == []


async def test_a_file_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    ask(path, f"PRAGMA user_version = {latest_version() + 1}")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match="newer Turnpost"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("milk, eggs\n" * 100)
    with pytest.raises(DatabaseError, match="not a database"):
        await Database.open(path)
    assert path.read_text() == "milk, eggs\n" * 100
