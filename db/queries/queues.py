"""Each server's queue, and whom people avoid there."""

from db.connections import Long
from db.queries.base import Query


class QueueQueries(Query):
    async def get(self, guild_id: int) -> str:
        return await self._value("SELECT details FROM queues WHERE guild_id = ?", guild_id) or "{}"

    async def save(self, guild_id: int, details: str) -> None:
        await self._run(
            "INSERT INTO queues VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET details = excluded.details",
            *(guild_id, details),
        )

    async def mentioning(self, number: int) -> list[int]:
        """The servers in whose queues these digits occur."""
        sql = Long("SELECT guild_id FROM queues WHERE instr(details, ?)")
        return await self._column(sql, str(number))


class AvoidanceQueries(Query):
    async def of_person(self, user_id: int) -> list[int]:
        return await self._column("SELECT avoided_id FROM avoidances WHERE user_id = ?", user_id)

    async def add(self, user_id: int, avoided_id: int) -> None:
        await self._run("INSERT OR IGNORE INTO avoidances VALUES (?, ?)", user_id, avoided_id)

    async def remove(self, user_id: int, avoided_id: int) -> None:
        sql = "DELETE FROM avoidances WHERE user_id = ? AND avoided_id = ?"
        await self._run(sql, user_id, avoided_id)

    async def forget(self, user_id: int) -> None:
        sql = "DELETE FROM avoidances WHERE user_id = ? OR avoided_id = ?"
        await self._run(sql, user_id, user_id)
