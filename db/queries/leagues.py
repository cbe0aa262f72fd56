"""Leagues, and whom they name."""

from collections.abc import Mapping

from db.connections import Long
from db.queries.base import Query


class LeagueQueries(Query):
    async def add(self, guild_id: int) -> int:
        sql = "INSERT INTO leagues (guild_id, is_over, details) VALUES (?, 0, '')"
        return await self._inserted(sql, guild_id)

    async def get(self, league_id: int) -> str | None:
        details: str | None = await self._value(
            "SELECT details FROM leagues WHERE id = ?", league_id
        )
        return details

    async def save(self, league_id: int, details: str, *, is_over: bool) -> None:
        sql = "UPDATE leagues SET details = ?, is_over = ? WHERE id = ?"
        await self._run(sql, details, is_over, league_id)

    async def remove(self, league_id: int) -> None:
        await self._run(Long("DELETE FROM leagues WHERE id = ?"), league_id)

    async def of_server(self, guild_id: int, most: int) -> list[tuple[int, str]]:
        sql = "SELECT id, details FROM leagues WHERE guild_id = ? ORDER BY is_over, id DESC LIMIT ?"
        return await self._run(sql, guild_id, most)

    async def count_open(self, guild_id: int) -> int:
        sql = "SELECT count(*) FROM leagues WHERE guild_id = ? AND is_over = 0"
        return int(await self._value(sql, guild_id))

    async def save_people(self, league_id: int, names: Mapping[int, str]) -> None:
        await self._run("DELETE FROM league_people WHERE league_id = ?", league_id)
        rows = [(user_id, league_id, name) for user_id, name in names.items()]
        await self._run_many("INSERT INTO league_people VALUES (?, ?, ?)", rows)

    async def of_person(self, user_id: int) -> list[int]:
        return await self._column("SELECT league_id FROM league_people WHERE user_id = ?", user_id)

    async def with_other_name(self, guild_id: int, user_id: int, name: str) -> list[int]:
        return await self._column(
            "SELECT id FROM league_people JOIN leagues ON id = league_id"
            " WHERE +guild_id = ? AND user_id = ? AND name NOT IN ('', ?)",
            *(guild_id, user_id, name),
        )
