"""A `Hall`'s outbox, which holds turn posts alone, and their mirrors."""

from collections.abc import Callable

from released.part import HallPart
from released.plain import DuePost
from tables import Agent, Outbox, Owner, TableServices
from tables.plain import DueMessage, MirrorPost, Post, Table, TablePost


class HallOutbox(HallPart):
    def __init__(self, services: TableServices) -> None:
        super().__init__(services)
        self._outbox = services.core.outbox
        self._attempts: dict[int, tuple[DueMessage, list[DueMessage]]] = {}
        """By table, the post that was handed out last, and its mirrors."""

    def listen(self, post_due: Callable[[int], object]) -> None:
        also_wake(self._outbox, lambda owner: owner.kind == "table" and post_due(owner.id))

    async def waiting(self) -> list[int]:
        return [owner.id for owner in await self._outbox.owners_waiting() if owner.kind == "table"]

    async def attempt(self, table_id: int) -> DuePost | None:
        """Whoever sends the posts also asks the questions, so the other messages are dropped."""
        post, mirrors = None, []
        for due in (await self._services.due.of(Owner("table", table_id))).messages:
            if isinstance(due.content, TablePost):
                post = due
            elif post and isinstance(due.content, MirrorPost):
                mirrors.append(due)
            else:
                await self._outbox.drop(due)
        if post is None or post.about is None:
            return None
        await self._outbox.attempting(post)
        self._attempts[table_id] = post, mirrors
        about = post.about
        return DuePost(
            about.table,
            about.snapshot,
            about.server,
            0 if post.needs_edit else post.changes,
            post.is_new,
            post.pings,
            post.silent,
            post.by_dm,
            tuple(mirror.channel_id for mirror in mirrors),
        )

    async def refused(self, due: DuePost) -> None:
        await self._outbox.refused(self._attempts[due.table.id][0])

    async def posted(self, due: DuePost, post: Post) -> None:
        attempt, mirrors = self._attempts.pop(due.table.id)
        await self._outbox.delivered(attempt, post)
        for mirror in mirrors:
            await self._outbox.drop(mirror)
        if not due.changes:
            self._outbox.wake_sender(Owner("table", due.table.id))

    async def deleted(self, message_id: int) -> None:
        await self._services.halts.note_deleted(message_id)


def also_wake(outbox: Outbox, listener: Callable[[Owner], object]) -> None:
    earlier = outbox.wake_sender
    outbox.wake_sender = lambda owner: (earlier(owner), listener(owner))


class HallMirrors(HallPart):
    async def ask(self, table: Table, channel_id: int, user_id: int) -> bool:
        """Returns whether it is allowed already."""
        await self._services.mirrors.ask(*await self._at(table.id, user_id), channel_id)
        return (await self._core.read.mirrors.of_table(table.id))[channel_id]

    async def answer(self, table: Table, channel_id: int, user_id: int, *, allows: bool) -> None:
        at = await self._at(table.id, user_id)
        await self._services.mirrors.answer(*at, channel_id, allows=allows)

    async def stop(self, table_id: int, channel_id: int) -> None:
        await self._services.mirrors.stop(table_id, Agent.HOUSEKEEPING, channel_id)

    async def touching(self, channel_id: int, here: Table | None) -> list[tuple[Table, int]]:
        return await self._services.mirrors.touching(channel_id, here)
