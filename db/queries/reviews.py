"""What the computer found in finished games."""

from db.queries.base import Query


class ReviewQueries(Query):
    async def get(self, table_id: int) -> str | None:
        sql = "SELECT slips FROM reviews WHERE table_id = ?"
        slips: str | None = await self._value(sql, table_id)
        return slips

    async def save(self, table_id: int, slips: str) -> None:
        await self._run("INSERT INTO reviews VALUES (?, ?)", table_id, slips)
