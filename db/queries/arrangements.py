"""Games that wait for a thread."""

from db.connections import Long
from db.queries.base import Query


class ArrangementQueries(Query):
    async def add(self, guild_id: int, details: str) -> int:
        sql = "INSERT INTO arrangements (guild_id, details) VALUES (?, ?)"
        return await self._inserted(sql, guild_id, details)

    async def get(self, arrangement_id: int) -> str | None:
        sql = "SELECT details FROM arrangements WHERE id = ?"
        details: str | None = await self._value(sql, arrangement_id)
        return details

    async def guild_of(self, arrangement_id: int) -> int:
        sql = "SELECT guild_id FROM arrangements WHERE id = ?"
        return int(await self._value(sql, arrangement_id))

    async def mentioning(self, number: int) -> dict[int, str]:
        """By id, those in whose details these digits occur."""
        sql = Long("SELECT id, details FROM arrangements WHERE instr(details, ?)")
        return dict(await self._run(sql, str(number)))

    async def save(self, arrangement_id: int, details: str) -> None:
        await self._run("UPDATE arrangements SET details = ? WHERE id = ?", details, arrangement_id)

    async def remove(self, arrangement_id: int) -> None:
        """Its timer goes with it."""
        await self._run("DELETE FROM arrangements WHERE id = ?", arrangement_id)
