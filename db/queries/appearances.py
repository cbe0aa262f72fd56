"""Finding all that is stored about a person, and deleting it."""

from typing import NamedTuple

from db.queries.base import Query


class PlayedRow(NamedTuple):
    turn: int
    seat: int
    move: str
    played_at: float


class AppearanceQueries(Query):
    async def of_person(self, user_id: int) -> list[int]:
        """The tables that may hold their id or name."""
        sql = "SELECT table_id FROM appearances WHERE user_id = ? ORDER BY table_id"
        return await self._column(sql, user_id)

    async def moves_at(self, table_id: int, after_ply: int) -> list[PlayedRow]:
        sql = "SELECT turn, seat, move, played_at FROM moves WHERE table_id = ? AND ply > ?"
        rows = await self._run(f"{sql} ORDER BY ply", table_id, after_ply)
        return [PlayedRow(*row) for row in rows]

    async def clear_post(self, user_id: int, table_id: int, line: str) -> None:
        """Notices go unsent. A line may hold their name in any form, so it gives way to this."""
        own = "owner = 'table' AND owner_id = ?"
        await self._run(f"DELETE FROM outbox WHERE {own} AND topic IS NULL", table_id)
        await self._run(
            "UPDATE outbox SET caused_by = nullif(caused_by, ?), line = iif(line IS NULL, NULL, ?),"
            f" content = json_remove(content, '$.decided_by') WHERE {own}",
            *(user_id, line, table_id),
        )

    async def remove(self, user_id: int, table_id: int) -> None:
        """Unless they have sat down there again."""
        await self._run(
            "DELETE FROM appearances WHERE user_id = ? AND table_id = ? AND NOT EXISTS (SELECT 1"
            " FROM seats WHERE table_id = appearances.table_id AND user_id = appearances.user_id)",
            *(user_id, table_id),
        )
