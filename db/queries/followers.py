"""The people who follow a table."""

from typing import NamedTuple

from db.queries.base import Query, blanks, names


class FollowerRow(NamedTuple):
    table_id: int
    user_id: int
    channel_id: int
    language: str


_SELECT = f"SELECT {names(FollowerRow._fields)} FROM followers"


class FollowerQueries(Query):
    async def of_table(self, table_id: int) -> list[FollowerRow]:
        return [
            FollowerRow(*row) for row in await self._run(f"{_SELECT} WHERE table_id = ?", table_id)
        ]

    async def of_person(self, user_id: int) -> list[FollowerRow]:
        return [
            FollowerRow(*row) for row in await self._run(f"{_SELECT} WHERE user_id = ?", user_id)
        ]

    async def save(self, row: FollowerRow) -> None:
        await self._run(f"INSERT OR REPLACE INTO followers VALUES ({blanks(row._fields)})", *row)

    async def remove_all(self, table_id: int) -> None:
        """What they have yet to be told stays due."""
        await self._run("DELETE FROM followers WHERE table_id = ?", table_id)

    async def remove(self, user_id: int, table_id: int | None = None) -> None:
        """From one table or from all, with what they have yet to be told."""
        await self._run(
            "DELETE FROM followers WHERE user_id = ? AND table_id = coalesce(?, table_id)",
            *(user_id, table_id),
        )
        await self._run(
            "DELETE FROM outbox WHERE owner = 'follower' AND owner_id = ?1"
            " AND (?2 IS NULL OR json_extract(content, '$.table_id') = ?2)",
            *(user_id, table_id),
        )
