"""Everything that falls due."""

from typing import NamedTuple

from db.queries.base import Query


class TimerRow(NamedTuple):
    name: str
    owner_id: int


class TimerQueries(Query):
    async def set(self, timer: TimerRow, due_at: float) -> None:
        sql = "INSERT OR REPLACE INTO timers (name, owner_id, due_at) VALUES (?, ?, ?)"
        await self._run(sql, *timer, due_at)

    async def put_off(self, timer: TimerRow, until: float) -> None:
        """Unless it is gone, or due later anyway."""
        sql = "UPDATE timers SET due_at = max(due_at, ?) WHERE name = ? AND owner_id = ?"
        await self._run(sql, until, *timer)

    async def remove(self, timer: TimerRow) -> None:
        await self._run("DELETE FROM timers WHERE name = ? AND owner_id = ?", *timer)

    async def due_at(self, timer: TimerRow) -> float | None:
        sql = "SELECT due_at FROM timers WHERE name = ? AND owner_id = ?"
        time: float | None = await self._value(sql, *timer)
        return time

    async def next_time(self) -> float | None:
        time: float | None = await self._value("SELECT min(due_at) FROM timers")
        return time

    async def due_by(self, time: float, *, most: int) -> list[TimerRow]:
        sql = "SELECT name, owner_id FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return [TimerRow(*row) for row in await self._run(sql, time, most)]

    async def owners(self, name: str) -> list[int]:
        """Of the timers with that name, the earliest first."""
        sql = "SELECT owner_id FROM timers WHERE name = ? ORDER BY due_at"
        return await self._column(sql, name)

    async def remove_of_table(self, table_id: int) -> None:
        await self._run("DELETE FROM timers WHERE owner_id = ? AND name LIKE 'table-%'", table_id)
