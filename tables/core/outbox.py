"""Messages, stored with the change that causes them, so that a crash loses none."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import msgspec

from db import OutboxRow, Owner, Queries, ShownRow, Transaction, Unwritable
from db.group_commit import GroupCommit
from tables.events import Actor, Agent
from tables.plain import Content, DueMessage, Person, Post

_NONCE_SECONDS = 120
"""How long Discord can be trusted to drop a second copy. It promises "a few minutes"."""
_FOLLOW_ON = (Agent.COMPUTER, Agent.ORDER, Agent.HOUSEKEEPING)
"""After these, whoever clicked last is still the one who needs no ping."""
_CONTENTS = msgspec.json.Decoder(Content)


class Outbox:
    def __init__(
        self,
        read: Queries,
        commits: GroupCommit,
        now: Callable[[], float],
        unwritable_seconds: float,
    ) -> None:
        self._read = read
        self._commits = commits
        self._now = now
        self._unwritable_seconds = unwritable_seconds
        self.wake_sender: Callable[[Owner], object] = lambda _: None
        """Called as soon as one of an owner's messages is stored."""

    async def put(
        self,
        transaction: Transaction,
        owner: Owner,
        content: Content,
        actor: Actor,
        topic: str | None = None,
    ) -> None:
        """Under a topic, it folds into what is waiting there, and keeps that message current."""
        person = actor.id if isinstance(actor, Person) else None
        stored = msgspec.json.encode(content).decode()
        await transaction.outbox.put(owner, topic, stored, person, keep_cause=actor in _FOLLOW_ON)
        transaction.after_commit.append(partial(self.wake_sender, owner))

    async def owners_waiting(self) -> list[Owner]:
        return await self._read.outbox.owners_waiting()

    async def entries(self, owner: Owner) -> list[tuple[OutboxRow, Content]]:
        rows = await self._read.outbox.due(owner)
        return [(row, _CONTENTS.decode(row.content)) for row in rows]

    def minding_attempts(self, due: DueMessage, row: OutboxRow) -> DueMessage:
        if not due.is_new:
            return replace(due, pings=(), by_dm=False)
        if row.attempt_number != due.number:
            return due
        due = replace(due, is_repeat=True, needs_edit=not due.is_last)
        # Once it would not drop a second copy any more, that must not ping.
        forgotten = self._now() - (row.attempted_at or 0) > _NONCE_SECONDS
        return replace(due, pings=(), by_dm=False) if forgotten else due

    async def attempting(self, due: DueMessage, *, has_nonce: bool = True) -> None:
        """Before it is sent. Without a nonce, it counts as one that Discord has forgotten."""
        if due.is_new and not due.is_repeat:
            at = self._now() if has_nonce else None
            await self._commits.write(lambda to: to.outbox.note_attempt(due.id, due.number, at))

    async def refused(self, due: DueMessage) -> None:
        """The attempt surely did not arrive. If it was the first, the next may still ping."""
        if not due.is_repeat:
            await self._commits.write(lambda to: to.outbox.note_attempt(due.id, None, None))

    async def delivered(self, due: DueMessage, shown: Post) -> None:
        """Waits out a full disk: to give up would be to send the message again and again."""

        async def note(transaction: Transaction) -> None:
            changes = 0 if due.needs_edit else due.changes
            await transaction.outbox.note_shown(due.id, changes, ShownRow(**vars(shown)))
            if due.is_last:
                await transaction.outbox.remove(due.id, 0)

        while True:
            try:
                return await self._commits.write(note)
            except Unwritable:
                await asyncio.sleep(self._unwritable_seconds)

    async def drop(self, due: DueMessage) -> None:
        """Unless another change has folded into it since it was read."""
        await self._commits.write(lambda to: to.outbox.remove(due.id, due.changes))
