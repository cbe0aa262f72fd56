"""The database file, and transactions on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Literal

import aiosqlite

from db.migrate import latest_version, migrate, stored_version
from db.queries import Queries


class DatabaseError(Exception):
    """The file cannot be used. The message is for whoever runs the bot."""


class Unwritable(Exception):
    """Nothing can be stored just now, for a reason outside the bot. Nothing was changed."""

    def __init__(self, cause: Literal["full", "locked", "failing"], error: sqlite3.Error) -> None:
        super().__init__(str(error))
        self.cause = cause


_CAUSES: dict[int, Literal["full", "locked", "failing"]] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_IOERR: "failing",
    sqlite3.SQLITE_READONLY: "failing",
}


class Database:
    """One connection writes and one reads, so that looking never waits for the disk."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._one_writer = asyncio.Lock()
        self.read = Queries(reader)
        """Each query sees what had been committed when it began."""

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Create the file if need be, and bring it up to date. Raises `DatabaseError`."""
        try:
            async with AsyncExitStack() as on_failure:
                writer = await on_failure.enter_async_context(_connect(path))
                await _prepare(writer, path)
                reader = await on_failure.enter_async_context(_connect(path))
                await reader.execute("PRAGMA query_only = ON")
                on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise DatabaseError(f"The database {path} cannot be opened: {error}.") from error
        return cls(writer, reader)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Queries]:
        """A transaction that is on disk when the block ends, or undone if it raises."""
        # A connection has one transaction, which must never hold two tasks' work.
        async with self._one_writer:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield Queries(self._writer)
                await self._writer.commit()
            except BaseException as error:
                await asyncio.shield(self._writer.rollback())
                if isinstance(error, sqlite3.OperationalError) and (
                    cause := _CAUSES.get(error.sqlite_errorcode & 0xFF)
                ):
                    raise Unwritable(cause, error) from error
                raise

    async def close(self) -> None:
        await self._reader.close()
        async with self._one_writer:
            await self._writer.close()


def _connect(path: Path) -> aiosqlite.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    return aiosqlite.connect(path, isolation_level=None)


async def _prepare(connection: aiosqlite.Connection, path: Path) -> None:
    if await stored_version(connection) > latest_version():
        raise DatabaseError(f"The database {path} is from a newer Turnpost. Upgrade to use it.")
    # In WAL mode, anything less than FULL can lose a confirmed move in a power cut.
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    )
    await migrate(connection)
