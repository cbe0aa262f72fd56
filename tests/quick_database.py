"""A database for tests of what stands on it. `tests/db/` tries the real opening and the disk."""

import asyncio
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from db import Database, files
from db.group_commit import GroupCommit
from db.migrate import migrations_after

_open = Database.open


async def open_quickly(path, **options):
    """A new file starts out migrated, and a commit waits for neither a thread nor the disk."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        files.create(path)
        path.write_bytes(_migrated())
    database = await _open(path, **options)
    await database._writer.executescript("PRAGMA synchronous = OFF")
    database._writer._execute = _without_a_thread
    _forbid_reading_past_a_group(database.read.facts._connection)
    return database


def _forbid_reading_past_a_group(reader):
    """That would miss the group's earlier writes, and so go wrong only in a rush."""
    fetch = reader.execute_fetchall

    def guarded(sql, *values):
        is_in_group = asyncio.current_task().get_coro().cr_code is GroupCommit._commit.__code__
        assert not is_in_group, f"A write must read through its transaction: {sql}"
        return fetch(sql, *values)

    reader.execute_fetchall = guarded


async def _without_a_thread(function, *arguments, **options):
    """Other tasks still get their turn before and after."""
    await asyncio.sleep(0)
    result = function(*arguments, **options)
    await asyncio.sleep(0)
    return result


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        with closing(sqlite3.connect(path := Path(folder, "empty.db"))) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;")
            for script in migrations_after(0).values():
                connection.executescript(script)
        return path.read_bytes()
