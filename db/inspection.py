"""Looking through a database without changing it, even while a bot uses it."""

import asyncio
import shutil
import sqlite3
from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import aiosqlite

from db import files
from db.backup import copy
from db.errors import explained
from db.migrate import latest_version, migrations_after
from db.queries import Queries
from db.queries.moves import MoveRow
from db.queries.tables import WholeTable
from db.schema import damage_in, version_of


class Health(NamedTuple):
    version: int
    """0 for an empty file."""
    latest_version: int
    damage: list[str]
    orphans: dict[str, int]
    """By SQL table, the number of rows that belong to a row which is gone."""
    size: int
    free: int
    """Bytes left on its disk."""


class StoredGame(NamedTuple):
    table_id: int
    whole: WholeTable | None
    """None if its rows cannot be read."""
    log: list[MoveRow]


def examine(path: Path) -> Health:
    """Raises `DatabaseError` for a file that cannot be read as Turnpost's at all."""
    with explained(f"The database {path} cannot be read"), files.snapshot(path) as connection:
        version = version_of(connection, path)
        damage = damage_in(connection) or _missing_from(connection, version)
        rows = () if damage else connection.execute("PRAGMA foreign_key_check")
        orphans = dict(Counter(table for table, *_ in rows))
        free = shutil.disk_usage(files.real(path).parent).free
        return Health(version, latest_version(), damage, orphans, path.stat().st_size, free)


async def stored_games(path: Path, *, at_a_time: int = 100) -> AsyncGenerator[StoredGame, None]:
    """Every table with its log, a few at a time. Raises `DatabaseError`."""
    with explained(f"The tables in {path} cannot be read"):
        async with AsyncExitStack() as resources:
            with files.snapshot(path) as probe:
                version = version_of(probe, path)
            if version < latest_version():
                scratch = Path(resources.enter_context(TemporaryDirectory()), "migrated.db")
                await asyncio.to_thread(_migrate_a_copy, path, version, scratch)
                path = scratch
            connection = await resources.enter_async_context(
                aiosqlite.connect(files.address_to_read(path), uri=True, isolation_level=None)
            )
            await connection.execute("PRAGMA query_only = ON")
            last = 0
            while batch := await _games_after(last, at_a_time, connection):
                for game in batch:
                    yield game
                last = batch[-1].table_id


async def _games_after(
    table_id: int, most: int, connection: aiosqlite.Connection
) -> list[StoredGame]:
    """In one transaction, so that each state fits its log; a short one, so the WAL is reused."""
    queries, games = Queries(connection), []
    await connection.execute("BEGIN")
    sql = "SELECT id FROM tables WHERE id > ? ORDER BY id LIMIT ?"
    for (found,) in await connection.execute_fetchall(sql, (table_id, most)):
        try:
            whole, log = await queries.tables.get(found), await queries.moves.all(found)
        except (sqlite3.DatabaseError, ValueError, TypeError):
            whole, log = None, []
        games.append(StoredGame(found, whole, log))
    await connection.rollback()
    return games


def _migrate_a_copy(path: Path, version: int, scratch: Path) -> None:
    if version:
        copy(path, scratch)
    with closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        for script in migrations_after(version).values():
            connection.executescript(script)


def _missing_from(connection: sqlite3.Connection, version: int) -> list[str]:
    """What the migrations up to its version made, and it lacks."""
    sql = "SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        for number, script in migrations_after(0).items():
            if number <= version:
                model.executescript(script)
        missing = set(model.execute(sql)) - set(connection.execute(sql))
    return [f"the {kind} {name} is missing" for kind, name in sorted(missing)]
