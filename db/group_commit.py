"""Writes that share one commit while they would have to wait anyway."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from db.database import Database
from db.queries import Transaction

Write = Callable[[Transaction], Awaitable[None]]
"""It must read through its transaction: nothing else sees the writes before it in its group."""


@dataclass(eq=False)
class _Member:
    write: Write
    error: Exception | None = None
    after_commit: list[Callable[[], object]] = field(default_factory=list)


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: tuple[list[_Member], asyncio.Task[None]] | None = None

    async def write(self, write: Write) -> None:
        """Like `Database.writing`: it returns once on disk, and if it raises it alone is undone."""
        if self._waiting is None:
            members: list[_Member] = []
            self._waiting = members, asyncio.create_task(self._commit(members))
        members, committing = group = self._waiting
        members.append(member := _Member(write))
        try:
            await asyncio.shield(committing)
        except asyncio.CancelledError:
            if self._waiting is group:
                members.remove(member)
            else:
                await _outlast(committing)
            raise
        finally:
            is_over = committing.done() and not committing.cancelled()
            if is_over and not (committing.exception() or member.error):
                for callback in member.after_commit:
                    callback()
        if member.error:
            raise member.error

    async def _commit(self, members: list[_Member]) -> None:
        try:
            async with self._database.writing() as transaction:
                self._close(members)
                for member in members:
                    member.error = await transaction.attempt(member.write)
                    member.after_commit, transaction.after_commit = transaction.after_commit, []
        finally:
            self._close(members)

    def _close(self, members: list[_Member]) -> None:
        if self._waiting and self._waiting[0] is members:
            self._waiting = None


async def _outlast(committing: asyncio.Task[None]) -> None:
    """A caller must hold its locks until its write is over, however often it is cancelled."""
    while not committing.done():
        with suppress(asyncio.CancelledError):
            await asyncio.wait([committing])
