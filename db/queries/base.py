"""What the queries have in common. Only names from our own source are ever put into SQL text."""

from collections.abc import Iterable
from typing import Any

import aiosqlite


class Query:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _run(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def _run_many(self, sql: str, rows: Iterable[Iterable[object]]) -> None:
        for row in rows:
            await self._run(sql, *row)

    async def _inserted(self, sql: str, *values: object) -> int:
        """The id of the row that a statement added."""
        await self._run(sql, *values)
        return int(await self._value("SELECT last_insert_rowid()"))

    async def _changed(self, sql: str, *values: object) -> int:
        """How many rows a statement changed."""
        await self._run(sql, *values)
        return int(await self._value("SELECT changes()"))

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._run(sql, *values)]

    async def _value(self, sql: str, *values: object) -> Any:
        """None if there is no row."""
        return next(iter(await self._column(sql, *values)), None)


def names(fields: Iterable[str], of: str = "") -> str:
    return ", ".join(f"{of}.{field}" if of else field for field in fields)


def blanks(fields: Iterable[str]) -> str:
    return ", ".join("?" for _ in fields)
