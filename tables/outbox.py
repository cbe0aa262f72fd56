"""What is still to be posted. It is stored with each move, so a crash loses no post."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from db import Unwritable
from tables.community.people import People
from tables.looking.sights import read_sight
from tables.plain import Cause, DuePost, Occasion, Post, Sight, Status, Table
from tables.refusals import Damaged
from tables.storage.store import Store
from tables.storage.stored import Stored

_log = logging.getLogger("turnpost.outbox")
_MOST_REPOSTS = 3
_UNWRITABLE_SECONDS = 5
_NONCE_SECONDS = 120
"""How long Discord can be trusted to drop a second copy. It promises "a few minutes"."""


class Outbox:
    def __init__(self, store: Store, people: People) -> None:
        self._people = people
        self._store = store
        self._database = store.database

    def listen(self, post_due: Callable[[int], object]) -> None:
        """Have `post_due` told of a table as soon as a change to it is stored."""
        self._store.on_post_due.append(post_due)

    async def waiting(self) -> list[int]:
        return await self._store.read.posts.tables_waiting()

    async def attempt(self, table_id: int) -> DuePost | None:
        """The table's due post, if any. A new one is recorded as attempted before it is sent."""
        store = self._store
        whole = await store.read.tables.get(table_id)
        if whole is None or not whole.post.due:
            return None
        stored, note = Stored.read(whole), whole.post
        table = stored.table
        if table.parked or (table.is_running and table.waiting_for is None):
            return None  # A computer's turn is told by the next person's post.
        sight, server = await self._public_sight(stored), await store.server(table.guild_id)
        due = DuePost(table, sight, server, note.due, is_new=note.number != table.post_number)
        if not due.is_new:
            return due
        if note.attempt_number != table.post_number:
            async with self._database.writing() as queries:
                await queries.posts.note_attempt(table_id, table.post_number, store.now())
        else:
            # The earlier attempt may have arrived. Discord then keeps that one, which may show
            # an earlier step, so the post stays due for an edit.
            due = replace(due, changes=0)
            if store.now() - (note.attempted_at or 0) > _NONCE_SECONDS:
                return due  # By now it would not drop a second copy, so that must not ping.
        return await self._addressed(due, [u for u in _called(table) if u != note.caused_by])

    async def refused(self, due: DuePost) -> None:
        """The attempt surely did not arrive. If it was the first, the next may still ping."""
        if due.changes:
            async with self._database.writing() as queries:
                await queries.posts.note_attempt(due.table.id, None, None)

    async def posted(self, due: DuePost, post: Post) -> None:
        """Waits out a full disk: to give up would be to send the post again and again."""
        where = post.channel_id, post.message_id
        while True:
            try:
                async with self._database.writing() as queries:
                    await queries.posts.note_posted(
                        due.table.id, due.changes, where, post.number, post.turn, post.line
                    )
                break
            except Unwritable:
                await asyncio.sleep(_UNWRITABLE_SECONDS)
        if not due.changes:
            self._store.tell_post_due(due.table.id)

    async def deleted(self, message_id: int) -> None:
        """If that was an open table's live post, another is now due."""
        if table_id := await self._store.read.posts.table_showing(message_id):
            async with self._store.changing(table_id, None) as stored:
                if stored.table.is_open:
                    # Whoever keeps deleting it, perhaps another bot, is not to be fought.
                    count = stored.table.deletions + 1
                    parked = Cause.POSTS_DELETED if count > _MOST_REPOSTS else stored.table.parked
                    stored.change(deletions=count, parked=parked)

    async def _public_sight(self, stored: Stored) -> Sight | None:
        if not stored.table.has_begun:
            return None
        try:
            return await read_sight(self._store.read, stored, None)
        except Damaged:
            if stored.table.status is Status.PLAYING:
                raise
            _log.warning(
                "Table %s: its last post has no picture: the state is damaged", stored.table.id
            )
            return None

    async def _addressed(self, due: DuePost, pings: list[int]) -> DuePost:
        table = due.table
        called, silent = await self._people.to_call(pings)
        is_reminder = table.occasion in (Occasion.REMINDER, Occasion.OVERDUE)
        reminds_mover = is_reminder and not silent and table.waiting_for in called
        # A folded post can be a reminder and a new turn at once.
        is_news = table.has_begun and not (
            is_reminder and table.post and table.post.turn == table.turn
        )
        mirrors = await self._store.read.mirrors.of_table(table.id) if is_news else {}
        return replace(
            due,
            pings=called,
            silent=silent,
            by_dm=reminds_mover and (await self._store.person(table.waiting_for)).reminders_by_dm,
            mirrors=tuple(channel for channel, allowed in mirrors.items() if allowed),
        )


def _called(table: Table) -> list[int]:
    """Whom a new post is for: the mover first, or everyone at the end and for a rematch."""
    rematch = table.status is Status.LOBBY and table.occasion is Occasion.REMATCH
    if rematch or (table.is_over and table.has_begun):
        return [player.user_id for player in table.players if player.user_id]
    others = table.kept_waiting if table.occasion is Occasion.OVERDUE else []
    return [table.waiting_for, *others] if table.waiting_for else []
