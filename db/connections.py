"""Connections that run a short statement at once.

A look-up by key takes some 30 microseconds, and a trip to a thread and back ten times that. So only
what is long, or waits for the disk, makes the trip.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

import aiosqlite

T = TypeVar("T")

SECONDS_AT_ONCE = 0.005
"""How long one task may go on running statements before it lets the others have the event loop."""
_STEPS_BETWEEN_LOOKS = 2000
_ROWS_A_CHUNK = 64


class Long(str):
    """A statement that reads a whole table, or whose deletions reach far."""


class Allowance:
    """The time that the running task has left, until it next waits for something."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._task: object = None
        self._until = 0.0

    async def claim(self) -> None:
        """Returns with some left, if need be once the others have had their turn."""
        task = asyncio.current_task()
        if task is self._task and self.is_spent():
            await asyncio.sleep(0)
        if task is not self._task:
            self._task, self._until = task, perf_counter() + self._seconds
            asyncio.get_running_loop().call_soon(self._forget)

    def is_spent(self) -> bool:
        return perf_counter() >= self._until

    def _forget(self) -> None:
        self._task = None


class ReadConnection(aiosqlite.Connection):
    """A query that proves long is broken off, and asked again in the thread."""

    def __init__(self, path: Path, allowance: Allowance) -> None:
        super().__init__(partial(_open_to_read, path), _ROWS_A_CHUNK)
        self._allowance = allowance
        # A connection of its own, so that short queries never queue behind a long one.
        self._direct = _open_to_read(path, timeout=0)
        self._direct.set_progress_handler(allowance.is_spent, _STEPS_BETWEEN_LOOKS)

    async def execute_fetchall(self, sql: str, parameters: Any = ()) -> Iterable[Any]:  # type: ignore[override]
        await self._allowance.claim()
        with suppress(sqlite3.OperationalError):  # a real fault shows again below
            return self._direct.execute(sql, parameters).fetchall()
        return await super().execute_fetchall(sql, parameters)

    async def close(self) -> None:
        self._direct.close()
        await super().close()


class WriteConnection(aiosqlite.Connection):
    """A transaction's statements change only memory, so its commit is usually its one trip."""

    def __init__(self, path: Path, allowance: Allowance) -> None:
        super().__init__(lambda: self._direct, _ROWS_A_CHUNK)
        self._allowance = allowance
        self._direct = _open(path, check_same_thread=False)
        self._last_sent = self._last_back = 0

    async def execute_fetchall(self, sql: str, parameters: Any = ()) -> Iterable[Any]:  # type: ignore[override]
        await self._allowance.claim()
        is_free = self._last_back == self._last_sent
        # To break a statement off would undo its transaction, so a long one has to say that it is.
        if is_free and not isinstance(sql, Long):
            return self._direct.execute(sql, parameters).fetchall()
        return await self._trip(super().execute_fetchall(sql, parameters))

    async def rollback(self) -> None:
        await self._trip(super().rollback())

    async def _trip(self, work: Awaitable[T]) -> T:
        """The thread may still be at one that failed or was cancelled, until a later is back."""
        self._last_sent = number = self._last_sent + 1
        result = await work
        self._last_back = number
        return result


def _open(path: Path, **options: Any) -> sqlite3.Connection:
    connection: sqlite3.Connection = sqlite3.connect(path, isolation_level=None, **options)
    # One row of garbled bytes must not fail a query for many tables.
    connection.text_factory = partial(str, errors="replace")
    return connection


def _open_to_read(path: Path, **options: Any) -> sqlite3.Connection:
    connection = _open(path, **options)
    connection.execute("PRAGMA query_only = ON")
    connection.execute("PRAGMA cache_size = -500")  # in KB: every commit empties it anyway
    return connection
