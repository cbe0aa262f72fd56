"""What is still to be posted. It is stored with each move, so a crash loses no post."""

from dataclasses import replace

from tables.plain import DuePost, Sight
from tables.sights import read_sight
from tables.store import Store
from tables.stored import Stored

NONCE_SECONDS = 120
"""How long Discord can be trusted to drop a second copy. It promises "a few minutes"."""


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._database = store.database

    async def waiting(self) -> list[int]:
        return await self._database.read.tables_with_due_posts()

    async def attempt(self, table_id: int) -> DuePost | None:
        """The table's due post, if any. A new one is recorded as attempted before it is sent."""
        whole = await self._database.read.table(table_id)
        if whole is None or not whole.post.due:
            return None
        stored, note = Stored.read(whole), whole.post
        table = stored.table
        sight = await read_sight(self._database.read, stored, None) if table.turn else None
        due = DuePost(table, sight, note.due, is_new=note.turn != table.turn, pings=())
        if not due.is_new:
            return due
        now = self._store.now()
        if note.attempt_turn != table.turn:
            async with self._database.writing() as queries:
                await queries.note_attempt(table_id, table.turn, now)
        elif now - (note.attempted_at or 0) > NONCE_SECONDS:
            return due  # The earlier attempt may have arrived, with its ping.
        return replace(due, pings=tuple(user for user in _called(sight) if user != note.caused_by))

    async def refused(self, due: DuePost) -> None:
        """The attempt surely did not arrive, so the next one may still ping."""
        async with self._database.writing() as queries:
            await queries.note_attempt(due.table.id, None, None)

    async def posted(self, due: DuePost, message_id: int, line: str) -> None:
        table = due.table
        async with self._database.writing() as queries:
            await queries.note_posted(
                table.id,
                shown=due.changes,
                channel_id=table.channel_id,
                message_id=message_id,
                turn=table.turn,
                line=line,
            )


def _called(sight: Sight | None) -> list[int]:
    """Whom a new post is for: the mover, or at the end everyone."""
    if sight is None:
        return []
    players = [sight.table.player(sight.mover)] if sight.mover else sight.table.players
    return [player.user_id for player in players if player.user_id is not None]
