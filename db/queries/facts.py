"""What the bot remembers about itself."""

from db.queries.base import Query


class FactQueries(Query):
    async def get(self, name: str) -> str | None:
        value: str | None = await self._value("SELECT value FROM facts WHERE name = ?", name)
        return value

    async def save(self, name: str, value: str) -> None:
        await self._run("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)


class OutageQueries(Query):
    async def add(self, began_at: float, ended_at: float) -> None:
        await self._run("INSERT OR REPLACE INTO outages VALUES (?, ?)", ended_at, began_at)

    async def seconds_since(self, time: float) -> float:
        sql = "SELECT total(ended_at - max(began_at, ?)) FROM outages WHERE ended_at > ?"
        return float(await self._value(sql, time, time))
