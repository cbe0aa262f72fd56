"""The database file, and transactions on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from db.migrate import latest_version, migrate, stored_version
from db.queries import Queries


class DatabaseError(Exception):
    """The file cannot be used. The message is for whoever runs the bot."""


class Database:
    """One connection writes and one reads, so that looking never waits for the disk."""

    def __init__(self, writer: "_Lane", reader: "_Lane") -> None:
        self._writer = writer
        self._reader = reader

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
        return cls(_Lane(writer, "BEGIN IMMEDIATE"), _Lane(reader, "BEGIN"))

    def writing(self) -> AbstractAsyncContextManager[Queries]:
        """A transaction that is on disk when the block ends, or undone if it raises."""
        return self._writer.transaction()

    def reading(self) -> AbstractAsyncContextManager[Queries]:
        """A steady picture of what has been committed."""
        return self._reader.transaction()

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()


class _Lane:
    """A connection used by one task at a time: it has only one transaction to share."""

    def __init__(self, connection: aiosqlite.Connection, begin: str) -> None:
        self._connection = connection
        self._begin = begin
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        async with self._lock:
            try:
                await self._connection.execute(self._begin)
                yield Queries(self._connection)
                await self._connection.commit()
            except BaseException:
                await asyncio.shield(self._connection.rollback())
                raise

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()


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
