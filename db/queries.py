"""All that can be asked of the database or changed in it."""

import json
from collections.abc import Sequence
from typing import Any

import aiosqlite

from db.rows import MoveRow, PostRow, SeatRow, TableRow, WholeTable


def _names(fields: Sequence[str]) -> str:
    return ", ".join(fields)


def _blanks(fields: Sequence[str]) -> str:
    return ", ".join("?" for _ in fields)


_TABLE_CONTENT = TableRow._fields[1:]
# In one query, so that the three parts belong to the same moment.
_WHOLE_TABLE = f"""
    SELECT {_names([f"tables.{name}" for name in TableRow._fields])},
        {_names([f"posts.{name}" for name in PostRow._fields])},
        (SELECT json_group_array(json_array({_names(SeatRow._fields)}))
            FROM seats WHERE seats.table_id = tables.id)
    FROM tables JOIN posts ON posts.table_id = tables.id"""


def _whole_table(columns: Sequence[Any]) -> WholeTable:
    split = len(TableRow._fields)
    seats = sorted(SeatRow(*seat) for seat in json.loads(columns[-1]))
    return WholeTable(TableRow(*columns[:split]), seats, PostRow(*columns[split:-1]))


class Queries:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _all(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    # Tables

    async def table(self, table_id: int) -> WholeTable | None:
        rows = await self._all(f"{_WHOLE_TABLE} WHERE id = ?", table_id)
        return _whole_table(rows[0]) if rows else None

    async def table_in(self, channel_id: int) -> WholeTable | None:
        """The channel's open table, or else the one that changed last."""
        rows = await self._all(
            f"{_WHOLE_TABLE} WHERE tables.channel_id = ?"
            " ORDER BY status IN ('lobby', 'playing') DESC, changed_at DESC, id DESC LIMIT 1",
            channel_id,
        )
        return _whole_table(rows[0]) if rows else None

    async def add_table(self, row: TableRow) -> int:
        """Store a table under a new id, which is returned."""
        [(table_id,)] = await self._all(
            f"INSERT INTO tables ({_names(_TABLE_CONTENT)})"
            f" VALUES ({_blanks(_TABLE_CONTENT)}) RETURNING id",
            *row[1:],
        )
        await self._all("INSERT INTO posts (table_id, due) VALUES (?, 0)", table_id)
        return int(table_id)

    async def save_table(self, row: TableRow) -> None:
        await self._all(
            f"UPDATE tables SET ({_names(_TABLE_CONTENT)}) = ({_blanks(_TABLE_CONTENT)})"
            " WHERE id = ?",
            *row[1:],
            row.id,
        )

    # Seats

    async def save_seats(self, table_id: int, seats: Sequence[SeatRow]) -> None:
        await self._all("DELETE FROM seats WHERE table_id = ?", table_id)
        await self._connection.executemany(
            f"INSERT INTO seats (table_id, {_names(SeatRow._fields)})"
            f" VALUES (?, {_blanks(SeatRow._fields)})",
            [(table_id, *seat) for seat in seats],
        )

    # Moves

    async def moves(self, table_id: int, first_turn: int, last_turn: int) -> list[MoveRow]:
        rows = await self._all(
            f"SELECT {_names(MoveRow._fields)} FROM moves"
            " WHERE table_id = ? AND turn BETWEEN ? AND ? ORDER BY ply",
            table_id,
            first_turn,
            last_turn,
        )
        return [MoveRow(*row) for row in rows]

    async def last_turn_of(self, table_id: int, seat: int, before_turn: int) -> int:
        """The last earlier turn in which a seat moved, or 0."""
        rows = await self._all(
            "SELECT turn FROM moves WHERE table_id = ? AND seat = ? AND turn < ?"
            " ORDER BY ply DESC LIMIT 1",
            table_id,
            seat,
            before_turn,
        )
        return int(rows[0][0]) if rows else 0

    async def add_moves(self, table_id: int, moves: Sequence[MoveRow]) -> None:
        await self._connection.executemany(
            f"INSERT INTO moves (table_id, ply, {_names(MoveRow._fields)}) VALUES (?,"
            " (SELECT coalesce(max(ply), 0) + 1 FROM moves WHERE table_id = ?),"
            f" {_blanks(MoveRow._fields)})",
            [(table_id, table_id, *move) for move in moves],
        )

    # Posts

    async def tables_with_due_posts(self) -> list[int]:
        return [row[0] for row in await self._all("SELECT table_id FROM posts WHERE due > 0")]

    async def note_post_due(self, table_id: int, caused_by: int | None) -> None:
        """A change that nobody's click caused leaves the last cause standing."""
        await self._all(
            "UPDATE posts SET due = due + 1, caused_by = coalesce(?, caused_by) WHERE table_id = ?",
            caused_by,
            table_id,
        )

    async def note_attempt(self, table_id: int, turn: int | None, at: float | None) -> None:
        await self._all(
            "UPDATE posts SET attempt_turn = ?, attempted_at = ? WHERE table_id = ?",
            turn,
            at,
            table_id,
        )

    async def note_posted(
        self, table_id: int, *, shown: int, channel_id: int, message_id: int, turn: int, line: str
    ) -> None:
        """`shown` changes are on show. Any that came since leave the post due."""
        await self._all(
            "UPDATE posts SET due = due - ?, channel_id = ?, message_id = ?, turn = ?, line = ?"
            " WHERE table_id = ?",
            shown,
            channel_id,
            message_id,
            turn,
            line,
            table_id,
        )

    # Facts about the bot itself

    async def fact(self, name: str) -> str | None:
        rows = await self._all("SELECT value FROM facts WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    async def save_fact(self, name: str, value: str) -> None:
        await self._all("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)
