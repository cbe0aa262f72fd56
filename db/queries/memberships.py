"""The servers that the bot is in or has been removed from, and deleting what they leave."""

from collections.abc import Iterable

from db.connections import Long
from db.queries.base import Query

_RATINGS_A_TABLE = 50
"""About as much work to delete."""


class MembershipQueries(Query):
    async def all(self) -> dict[int, bool]:
        """By server, whether the bot is still in it."""
        rows = await self._run("SELECT guild_id, removed_at IS NULL FROM memberships")
        return {guild_id: bool(present) for guild_id, present in rows}

    async def is_present(self, guild_id: int) -> bool | None:
        """None for a server that is not known."""
        sql = "SELECT removed_at IS NULL FROM memberships WHERE guild_id = ?"
        present = await self._value(sql, guild_id)
        return None if present is None else bool(present)

    async def save(self, guild_ids: Iterable[int], removed_at: float | None) -> None:
        await self._run_many(
            "INSERT OR REPLACE INTO memberships VALUES (?, ?)",
            [(guild_id, removed_at) for guild_id in guild_ids],
        )

    async def first_removed_by(self, time: float) -> int | None:
        sql = "SELECT guild_id FROM memberships WHERE removed_at <= ? ORDER BY removed_at LIMIT 1"
        guild_id: int | None = await self._value(sql, time)
        return guild_id

    async def open_tables(self, guild_id: int, parked: str | None) -> list[int]:
        """Those that are parked for that cause, or not at all."""
        return await self._column(
            "SELECT id FROM tables"
            " WHERE guild_id = ? AND status IN ('lobby', 'playing') AND parked IS ?",
            *(guild_id, parked),
        )

    async def delete_some(self, guild_id: int, *, tables: int = 10) -> bool:
        """One short transaction's share of a server's data. Returns whether that was the last.

        A table takes all that belongs to it along.
        """
        # First, since these would go on opening and tending tables.
        await self._run(Long("DELETE FROM arrangements WHERE guild_id = ?"), guild_id)
        await self._run(Long("DELETE FROM leagues WHERE guild_id = ?"), guild_id)
        await self._run("DELETE FROM queues WHERE guild_id = ?", guild_id)
        if await self._changed(
            Long(
                "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT ?)"
            ),
            *(guild_id, tables),
        ):
            return False
        if await self._changed(
            Long(
                "DELETE FROM ratings WHERE (guild_id, game, user_id) IN"
                " (SELECT guild_id, game, user_id FROM ratings WHERE guild_id = ? LIMIT ?)"
            ),
            *(guild_id, tables * _RATINGS_A_TABLE),
        ):
            return False
        own = "('server', 'directory', 'results')"
        await self._run(f"DELETE FROM outbox WHERE owner IN {own} AND owner_id = ?", guild_id)
        await self._run("DELETE FROM servers WHERE id = ?", guild_id)
        await self._run("DELETE FROM memberships WHERE guild_id = ?", guild_id)
        return True
