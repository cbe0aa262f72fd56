"""The database file, and transactions on it."""

import asyncio
import logging
import math
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiosqlite

from db import files
from db.backup import back_up_before
from db.connections import SECONDS_AT_ONCE, Allowance, ReadConnection, WriteConnection
from db.engine import check_sqlite
from db.errors import Unwritable, code_of, explained, noticing_damage, outside_cause
from db.migrate import migrations_after
from db.queries import Queries, Transaction
from db.schema import version_of

_log = logging.getLogger("turnpost.db")
PATIENCE = 2.0
"""Seconds that a writer waits for another program's lock. A click must be answered in three."""
_PAUSE = 0.02
_LONGEST_WAL = 16 * 1024 * 1024


class Database:
    """One connection writes and one reads, so that looking never waits for the disk."""

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        resources: AsyncExitStack,
        longest_wal: int = _LONGEST_WAL,
        clock: Callable[[], float] = time.monotonic,
        patience: float = PATIENCE,
    ) -> None:
        self._longest_wal, self._clock, self._patience = longest_wal, clock, patience
        self._wal = files.beside(files.real(path), "-wal")
        self._writer = writer
        self._resources = resources
        self._one_writer = asyncio.Lock()
        self._gave_up_at = -math.inf
        self._wal_left = 0
        self.read = Queries(reader)
        """Each query sees what had been committed when it began."""

    @classmethod
    async def open(
        cls,
        path: Path,
        *,
        longest_wal: int = _LONGEST_WAL,
        clock: Callable[[], float] = time.monotonic,
        patience: float = PATIENCE,
        seconds_at_once: float = SECONDS_AT_ONCE,
    ) -> "Database":
        """Create the file if need be, and bring it up to date. Raises `DatabaseError`."""
        async with AsyncExitStack() as resources:
            version = resources.enter_context(claimed(path))
            with explained(f"The database {path} cannot be opened"), noticing_damage(path):
                file, allowance = files.real(path), Allowance(seconds_at_once)
                files.create(file)
                writer = await resources.enter_async_context(WriteConnection(file, allowance))
                # In WAL mode, anything less than FULL can lose a confirmed move in a power cut.
                await writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                    "PRAGMA secure_delete = ON;"
                    f"PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = {longest_wal // 2};"
                )
                await _migrate(writer, path, version)
                await writer.executescript("PRAGMA busy_timeout = 0")  # `_begin` does the waiting
                reader = await resources.enter_async_context(ReadConnection(file, allowance))
            return cls(path, writer, reader, resources.pop_all(), longest_wal, clock, patience)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Transaction]:
        """A transaction that is on disk when the block ends, or undone if it raises.

        Raises `Unwritable` if the disk is full or failing, or another program keeps its lock.
        """
        asked_at = self._clock()
        # A connection has one transaction, which must never hold two tasks' work.
        async with self._one_writer:
            try:
                await self._trim_wal()
                await self._begin(asked_at)
                yield (transaction := Transaction(self._writer))
                await self._writer.commit()
            except BaseException as error:
                await asyncio.shield(self._writer.rollback())
                if cause := outside_cause(error):
                    raise Unwritable(cause, error) from error
                raise
        for callback in transaction.after_commit:
            callback()

    async def close(self) -> None:
        async with self._one_writer:
            await self._resources.aclose()

    async def _begin(self, asked_at: float) -> None:
        # Whoever follows a writer that gave up has been waiting too, here or for its table.
        waits = self._clock() - self._gave_up_at > self._patience / 2
        while True:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not waits or code_of(error) != sqlite3.SQLITE_BUSY:
                    raise
                if self._clock() - asked_at >= self._patience:
                    self._gave_up_at = self._clock()
                    raise
                await asyncio.sleep(_PAUSE)
            else:
                self._gave_up_at = -math.inf
                return

    async def _trim_wal(self) -> None:
        """SQLite reuses its log only at a moment when nobody reads, which may never come."""
        size = self._wal_size()
        self._wal_left = min(self._wal_left, size)
        if size - self._wal_left < self._longest_wal:
            return
        try:
            with suppress(sqlite3.OperationalError):  # the transaction may fit all the same
                await self._writer.executescript(
                    "PRAGMA busy_timeout = 250; PRAGMA wal_checkpoint(TRUNCATE);"
                )
        finally:
            await self._writer.executescript("PRAGMA busy_timeout = 0")
        # A long reader, such as a backup, must not hold up every transaction.
        self._wal_left = self._wal_size()

    def _wal_size(self) -> int:
        try:
            return self._wal.stat().st_size
        except OSError:
            return 0


@contextmanager
def claimed(path: Path) -> Iterator[int]:
    """Keep other bots off the database, and yield its version. Raises `DatabaseError`."""
    check_sqlite()
    with ExitStack() as lock:
        with explained(f"The database {path} cannot be opened"):
            _stored_version(path)  # so that not even a lock is left beside a stranger's file
            files.check_access(path, os.W_OK)
            lock.enter_context(files.locked(path))
            version = _stored_version(path)
        yield version


def _stored_version(path: Path) -> int:
    if not path.exists():
        return 0
    with files.snapshot(path) as connection:
        return version_of(connection, path)


async def _migrate(connection: aiosqlite.Connection, path: Path, version: int) -> None:
    scripts = migrations_after(version)
    if version and scripts:
        backup = await asyncio.to_thread(back_up_before, version + 1, path)
        _log.info("Backed up the database to %s", backup)
    for number, script in scripts.items():
        _log.info("Migrating the database to version %s", number)
        with explained(f"The database {path} cannot be migrated to version {number}"):
            await connection.executescript(script)
