"""Small writes that share one transaction while they would have to wait anyway."""

import asyncio
from collections.abc import Awaitable, Callable

from db.database import Database
from db.queries import Transaction

Write = Callable[[Transaction], Awaitable[None]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: tuple[list[Write], asyncio.Task[None]] | None = None

    async def write(self, write: Write) -> None:
        """Returns once it is on disk. If one of a group fails, all of them do."""
        if self._waiting is None:
            writes: list[Write] = []
            self._waiting = writes, asyncio.create_task(self._commit(writes))
        writes, committing = self._waiting
        writes.append(write)
        await asyncio.shield(committing)

    async def _commit(self, writes: list[Write]) -> None:
        try:
            async with self._database.writing() as transaction:
                self._close(writes)
                for write in writes:
                    await write(transaction)
        finally:
            self._close(writes)

    def _close(self, writes: list[Write]) -> None:
        if self._waiting and self._waiting[0] is writes:
            self._waiting = None
