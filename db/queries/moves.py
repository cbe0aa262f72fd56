"""Each table's log."""

from collections.abc import Sequence
from typing import NamedTuple

from db.queries.base import Query, blanks, names


class MoveRow(NamedTuple):
    turn: int
    step: int
    seat: int
    move: str
    events: str
    by_order: bool = False


_SELECT = f"SELECT {names(MoveRow._fields)} FROM moves WHERE table_id = ?"


class MoveQueries(Query):
    async def all(self, table_id: int) -> list[MoveRow]:
        return [MoveRow(*row) for row in await self._run(f"{_SELECT} ORDER BY ply", table_id)]

    async def notation(self, table_id: int) -> tuple[str, ...]:
        sql = "SELECT move FROM moves WHERE table_id = ? ORDER BY ply"
        return tuple(await self._column(sql, table_id))

    async def count(self, table_id: int) -> int:
        return await self._value("SELECT max(ply) FROM moves WHERE table_id = ?", table_id) or 0

    async def in_turns(self, table_id: int, first: int, last: int) -> list[MoveRow]:
        # Sought from the end, so that the latest turns cost the same in a game of any length.
        before = "SELECT ply FROM moves WHERE table_id = ?1 AND turn < ?2 ORDER BY ply DESC LIMIT 1"
        sql = f"{_SELECT} AND ply > coalesce(({before}), 0) AND turn <= ?3 ORDER BY ply"
        return [MoveRow(*row) for row in await self._run(sql, table_id, first, last)]

    async def between(self, table_id: int, start: int, stop: int) -> list[MoveRow]:
        """Like a slice of the log."""
        sql = f"{_SELECT} AND ply > ? AND ply <= ? ORDER BY ply"
        return [MoveRow(*row) for row in await self._run(sql, table_id, start, stop)]

    async def last_turn_of(self, table_id: int, seat: int, before_turn: int) -> int:
        """The last earlier turn in which a seat moved other than by an order, or 0."""
        sql = "SELECT turn FROM moves WHERE table_id = ? AND seat = ? AND turn < ? AND NOT by_order"
        turn = await self._value(f"{sql} ORDER BY ply DESC LIMIT 1", table_id, seat, before_turn)
        return turn or 0

    async def add(self, table_id: int, moves: Sequence[MoveRow], played_at: float) -> int:
        """Returns the last one's number."""
        count = await self.count(table_id)
        fields = ("table_id", "ply", "played_at", *MoveRow._fields)
        await self._run_many(
            f"INSERT INTO moves ({names(fields)}) VALUES ({blanks(fields)})",
            [(table_id, ply, played_at, *move) for ply, move in enumerate(moves, count + 1)],
        )
        return count + len(moves)

    async def keep_first(self, table_id: int, count: int) -> None:
        await self._run("DELETE FROM moves WHERE table_id = ? AND ply > ?", table_id, count)
