"""Each table's live post, and the note that another is due."""

from typing import NamedTuple

from db.queries.base import Query


class PostRow(NamedTuple):
    due: int
    caused_by: int | None
    attempt_number: int | None
    attempted_at: float | None
    channel_id: int | None
    message_id: int | None
    number: int | None
    turn: int | None
    line: str | None


class Posts(Query):
    async def tables_waiting(self) -> list[int]:
        return await self._column(
            "SELECT id FROM posts JOIN tables ON id = table_id WHERE due > 0 AND parked IS NULL"
        )

    async def table_showing(self, message_id: int) -> int | None:
        sql = "SELECT table_id FROM posts WHERE message_id = ?"
        table_id: int | None = await self._value(sql, message_id)
        return table_id

    async def note_due(self, table_id: int, caused_by: int | None) -> None:
        """With no cause given, the last one stands."""
        await self._run(
            "UPDATE posts SET due = due + 1, caused_by = coalesce(?, caused_by) WHERE table_id = ?",
            caused_by,
            table_id,
        )

    async def note_attempt(self, table_id: int, number: int | None, at: float | None) -> None:
        sql = "UPDATE posts SET attempt_number = ?, attempted_at = ? WHERE table_id = ?"
        await self._run(sql, number, at, table_id)

    async def note_posted(
        self, table_id: int, shown: int, where: tuple[int, int], number: int, turn: int, line: str
    ) -> None:
        """`shown` changes are on show, in (channel, message). Any since leave the post due."""
        await self._run(
            "UPDATE posts SET (due, channel_id, message_id, number, turn, line)"
            " = (due - ?, ?, ?, ?, ?, ?) WHERE table_id = ?",
            *(shown, *where, number, turn, line, table_id),
        )
