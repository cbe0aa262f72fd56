import asyncio
import os
from pathlib import Path

import pytest

from db import Database, DatabaseError, WrongDatabase
from db.migrate import latest_version
from tests.db.kit import another_process, ask, contents, crash_after, names_in, posix_only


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


@posix_only
async def test_only_its_owner_can_read_it(database, path):
    modes = {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    assert modes == {f"turnpost.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")}


@posix_only
async def test_a_second_bot_is_refused_by_whatever_path(database, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link.db").symlink_to(path)
    (tmp_path / "folder").symlink_to(path.parent)
    for other in (path, "not/../not/yet/turnpost.db", "link.db", "folder/turnpost.db"):
        with pytest.raises(DatabaseError, match="already running"):
            await Database.open(Path(other))
    async with database.writing() as queries:
        await queries.facts.save("first", "unharmed")
    assert ask(path, "SELECT value FROM facts") == [("unharmed",)]


async def test_a_killed_bot_leaves_no_lock(path):
    with (
        another_process("lock = db.claimed(path); lock.__enter__()", path),
        pytest.raises(DatabaseError, match="already running"),
    ):
        await Database.open(path)
    await (await Database.open(path)).close()


@pytest.mark.parametrize("change", [ask, crash_after])
async def test_a_file_from_a_newer_release_is_refused_untouched(at_rest, change):
    change(at_rest, f"PRAGMA user_version = {latest_version() + 1}")
    before = contents(at_rest.parent)
    with pytest.raises(WrongDatabase, match="newer Turnpost"):
        await Database.open(at_rest)
    assert contents(at_rest.parent) == before


@pytest.mark.parametrize("version", [-1, 0, 1, 57])
@pytest.mark.parametrize("journal", ["delete", "wal"])
async def test_another_programs_database_is_refused_untouched(tmp_path, version, journal):
    path = tmp_path / "bookmarks.db"
    ask(path, f"PRAGMA journal_mode = {journal}")
    ask(path, "CREATE TABLE moves (address)")
    ask(path, f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    with pytest.raises(WrongDatabase, match="not Turnpost's"):
        await Database.open(path)
    assert (names_in(tmp_path), path.read_bytes()) == (["bookmarks.db"], before)


@pytest.mark.parametrize("text", ["milk, eggs\n" * 100, "milk", "\n"])
async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, text):
    path = tmp_path / "notes.txt"
    path.write_bytes(text.encode())
    with pytest.raises(WrongDatabase, match="not a database"):
        await Database.open(path)
    assert contents(tmp_path) == {"notes.txt": text.encode()}


async def test_a_file_that_could_store_no_move_is_refused(at_rest, monkeypatch):
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # root may write anywhere
    with pytest.raises(DatabaseError, match=r"lacks permission for .*turnpost\.db\.$"):
        await Database.open(at_rest)


async def test_a_folder_is_refused(tmp_path):
    with pytest.raises(WrongDatabase, match="is a folder"):
        await Database.open(tmp_path)


@posix_only
async def test_a_name_may_hold_any_character(tmp_path):
    path = tmp_path / "my games? 100% [#1] 棋.db"
    for _ in range(2):
        await (await Database.open(path)).close()
    assert names_in(tmp_path) == [path.name, f"{path.name}.lock"]
