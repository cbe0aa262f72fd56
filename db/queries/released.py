"""Queries that a release has promised, and that Turnpost itself no longer makes."""

from db.queries.base import Query
from db.queries.outbox import POST, OutboxQueries, Owner

CLOCK = "name = 'table-clock'"
"""The timer that stands for a row's `alarm_at`."""
_POST_OF = f"owner = 'table' AND topic = '{POST}' AND owner_id = ?"


class AlarmQueries(Query):
    async def next_alarm(self) -> float | None:
        alarm: float | None = await self._value(f"SELECT min(due_at) FROM timers WHERE {CLOCK}")
        return alarm

    async def with_alarm_by(self, time: float) -> list[int]:
        sql = f"SELECT owner_id FROM timers WHERE {CLOCK} AND due_at <= ? ORDER BY due_at"
        return await self._column(sql, time)

    async def put_off_alarm(self, table_id: int, until: float) -> None:
        sql = "INSERT OR REPLACE INTO timers (name, owner_id, due_at) VALUES ('table-clock', ?, ?)"
        await self._run(sql, table_id, until)


class PostQueries(Query):
    async def tables_waiting(self) -> list[int]:
        return await self._column(
            "SELECT tables.id FROM outbox JOIN tables ON tables.id = owner_id"
            f" WHERE owner = 'table' AND topic = '{POST}' AND due > 0 AND parked IS NULL"
        )

    async def table_showing(self, message_id: int) -> int | None:
        return await OutboxQueries(self._connection).table_posted_as(message_id)

    async def note_due(self, table_id: int, caused_by: int | None) -> None:
        """With no cause given, the last one stands."""
        await OutboxQueries(self._connection).put(
            Owner("table", table_id),
            POST,
            '{"kind":"post"}',
            caused_by or None,
            keep_cause=caused_by is None,
        )

    async def note_attempt(self, table_id: int, number: int | None, at: float | None) -> None:
        sql = f"UPDATE outbox SET attempt_number = ?, attempted_at = ? WHERE {_POST_OF}"
        await self._run(sql, number, at, table_id)

    async def note_posted(
        self, table_id: int, shown: int, where: tuple[int, int], number: int, turn: int, line: str
    ) -> None:
        await self._run(
            "UPDATE outbox SET (due, channel_id, message_id, number, turn, line)"
            f" = (due - ?, ?, ?, ?, ?, ?) WHERE {_POST_OF}",
            *(shown, *where, number, turn, line, table_id),
        )
