"""What people and servers keep for themselves."""

from typing import Literal

import aiosqlite

from db.queries.base import Query


class SettingsQueries(Query):
    def __init__(self, connection: aiosqlite.Connection, of: Literal["people", "servers"]) -> None:
        super().__init__(connection)
        self._table = of

    async def get(self, owner_id: int) -> str:
        sql = f"SELECT settings FROM {self._table} WHERE id = ?"
        return await self._value(sql, owner_id) or "{}"

    async def save(self, owner_id: int, settings: str) -> None:
        await self._run(
            f"INSERT INTO {self._table} (id, settings) VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET settings = excluded.settings",
            owner_id,
            settings,
        )

    async def remove(self, owner_id: int) -> None:
        await self._run(f"DELETE FROM {self._table} WHERE id = ?", owner_id)


class NoteQueries(Query):
    async def get(self, user_id: int, table_id: int) -> str:
        sql = "SELECT text FROM notes WHERE user_id = ? AND table_id = ?"
        return await self._value(sql, user_id, table_id) or ""

    async def save(self, user_id: int, table_id: int, text: str) -> None:
        await self._run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", user_id, table_id, text)

    async def of_person(self, user_id: int) -> dict[int, str]:
        """By table."""
        return dict(await self._run("SELECT table_id, text FROM notes WHERE user_id = ?", user_id))

    async def forget(self, user_id: int) -> None:
        await self._run("DELETE FROM notes WHERE user_id = ?", user_id)
