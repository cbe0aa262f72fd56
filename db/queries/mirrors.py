"""The channels that watch a table, or have asked to."""

from db.queries.base import Query


class MirrorQueries(Query):
    async def of_table(self, table_id: int) -> dict[int, bool]:
        """By channel, whether the host has allowed it."""
        sql = "SELECT channel_id, allowed FROM mirrors WHERE table_id = ?"
        return {channel: bool(allowed) for channel, allowed in await self._run(sql, table_id)}

    async def allowed(self, table_id: int) -> dict[int, bool]:
        """By channel, whether it is one message."""
        sql = "SELECT channel_id, one_message FROM mirrors WHERE table_id = ? AND allowed"
        return {channel: bool(one) for channel, one in await self._run(sql, table_id)}

    async def tables_shown_in(self, channel_id: int) -> list[int]:
        sql = "SELECT table_id FROM mirrors WHERE channel_id = ? AND allowed"
        return await self._column(sql, channel_id)

    async def save(
        self, table_id: int, channel_id: int, *, allowed: bool, one_message: bool = False
    ) -> None:
        sql = "INSERT OR REPLACE INTO mirrors VALUES (?, ?, ?, ?)"
        await self._run(sql, table_id, channel_id, allowed, one_message)

    async def allow(self, table_id: int, channel_id: int) -> None:
        sql = "UPDATE mirrors SET allowed = 1 WHERE table_id = ? AND channel_id = ?"
        await self._run(sql, table_id, channel_id)

    async def remove(self, table_id: int, channel_id: int | None = None) -> None:
        """One of a table's, or all."""
        sql = "DELETE FROM mirrors WHERE table_id = ? AND channel_id = coalesce(?, channel_id)"
        await self._run(sql, table_id, channel_id)
