"""Finished games' results, and the ratings that follow from them."""

from typing import NamedTuple

from db.connections import Long
from db.queries.base import Query, blanks, names


class ResultRow(NamedTuple):
    table_id: int
    user_id: int
    guild_id: int
    game: str
    place: int
    points: int | None
    rated: bool
    name: str = ""
    counted_at: float = 0
    rating_before: int | None = None
    rating_after: int | None = None


class RatingRow(NamedTuple):
    user_id: int
    name: str
    mu: float
    sigma: float

    @property
    def points(self) -> int:
        """As it is shown: the cautious estimate, mu − 3 sigma, on a scale that starts at 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class TallyRow(NamedTuple):
    game: str
    games: int
    wins: int
    rated_games: int
    best: int | None


_MOMENT = 0.001
_RATINGS = f"SELECT {names(RatingRow._fields)} FROM ratings WHERE guild_id = ? AND game = ?"


class ResultQueries(Query):
    async def add(self, result: ResultRow) -> None:
        """It is dated after that person's others, since two games can end in the same second."""
        sql = "SELECT max(counted_at) FROM results WHERE user_id = ? AND guild_id = ?"
        latest = await self._value(sql, result.user_id, result.guild_id) or 0
        fields, at = ResultRow._fields, max(result.counted_at, latest + _MOMENT)
        sql = f"INSERT INTO results ({names(fields)}) VALUES ({blanks(fields)})"
        await self._run(sql, *result._replace(counted_at=at))

    async def tallies(self, guild_id: int, user_id: int) -> list[TallyRow]:
        rows = await self._run(
            "SELECT game, count(*), sum(place = 1), sum(rated), max(points) FROM results"
            " WHERE guild_id = ? AND user_id = ? GROUP BY game",
            guild_id,
            user_id,
        )
        return [TallyRow(*row) for row in rows]

    async def rating(self, guild_id: int, game: str, user_id: int) -> RatingRow | None:
        rows = await self._run(f"{_RATINGS} AND user_id = ?", guild_id, game, user_id)
        return RatingRow(*rows[0]) if rows else None

    async def ratings(
        self, guild_id: int, game: str, *, most: int = -1, skip: int = 0
    ) -> list[RatingRow]:
        """The best first. By default all."""
        sql = f"{_RATINGS} ORDER BY points DESC, user_id LIMIT ? OFFSET ?"
        return [RatingRow(*row) for row in await self._run(sql, guild_id, game, most, skip)]

    async def count_rated(self, guild_id: int, game: str, before: RatingRow | None = None) -> int:
        """All, or those who are listed before that one."""
        return int(
            await self._value(
                "SELECT count(*) FROM ratings WHERE guild_id = ?1 AND game = ?2"
                " AND (?3 IS NULL OR points > ?3 OR points = ?3 AND user_id < ?4)",
                *(guild_id, game, before and before.points, before and before.user_id),
            )
        )

    async def rating_steps(self, guild_id: int, game: str, user_id: int) -> list[tuple[int, int]]:
        """Before and after each game, the earliest first."""
        rows = await self._run(
            "SELECT rating_before, rating_after FROM results WHERE user_id = ? AND guild_id = ?"
            " AND game = ? AND rating_after IS NOT NULL ORDER BY counted_at, table_id",
            *(user_id, guild_id, game),
        )
        return [(row[0], row[1]) for row in rows]

    async def of_table(self, table_id: int) -> list[ResultRow]:
        sql = f"SELECT {names(ResultRow._fields)} FROM results WHERE table_id = ? ORDER BY place"
        return [ResultRow(*row) for row in await self._run(sql, table_id)]

    async def meetings(self, table_id: int) -> dict[tuple[int, int], tuple[int, int, int]]:
        """By pair of its people, how often the first was ahead, behind and level until then.

        Anyone who sees this game reads that, so private games of other channels do not count.
        """
        rows = await self._run(
            "SELECT own.user_id, other.user_id, sum(own.place < other.place),"
            " sum(own.place > other.place), sum(own.place = other.place) FROM results here"
            " CROSS JOIN results own USING (user_id, guild_id)"
            " CROSS JOIN results other ON other.table_id = own.table_id"
            " LEFT JOIN archive ON archive.table_id = own.table_id"
            " WHERE here.table_id = ?1 AND other.user_id != own.user_id"
            " AND (own.table_id = ?1 OR archive.is_public"
            " OR archive.channel_id = (SELECT channel_id FROM archive WHERE table_id = ?1))"
            " AND (own.counted_at, own.table_id) <= (here.counted_at, ?1)"
            " AND other.user_id IN (SELECT user_id FROM results WHERE table_id = ?1) GROUP BY 1, 2",
            table_id,
        )
        return {(row[0], row[1]): (row[2], row[3], row[4]) for row in rows}

    async def name(self, guild_id: int, user_id: int) -> str:
        """Empty for someone who has no result on that server."""
        sql = "SELECT name FROM results WHERE user_id = ? AND guild_id = ? ORDER BY counted_at DESC"
        return await self._value(f"{sql} LIMIT 1", user_id, guild_id) or ""

    async def count_rated_above(self, guild_id: int, game: str, points: int) -> int:
        sql = "SELECT count(*) FROM ratings WHERE guild_id = ? AND game = ? AND points > ?"
        return int(await self._value(sql, guild_id, game, points))

    async def save_rating(self, guild_id: int, game: str, rating: RatingRow) -> None:
        fields = ("guild_id", "game", *RatingRow._fields, "points")
        sql = f"INSERT OR REPLACE INTO ratings ({names(fields)}) VALUES ({blanks(fields)})"
        await self._run(sql, guild_id, game, *rating, rating.points)

    async def has_other_name(self, guild_id: int, user_id: int, name: str) -> bool:
        other = "WHERE +guild_id = ?1 AND user_id = ?2 AND name != ?3"
        sql = f"SELECT 1 FROM ratings {other} UNION ALL SELECT 1 FROM results {other} LIMIT 1"
        return bool(await self._run(sql, guild_id, user_id, name))

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        for rows in ("ratings", "results"):
            sql = f"UPDATE {rows} SET name = ? WHERE +guild_id = ? AND user_id = ?"
            await self._run(sql, name, guild_id, user_id)

    async def of_person(self, user_id: int) -> list[ResultRow]:
        sql = f"SELECT {names(ResultRow._fields)} FROM results WHERE user_id = ?"
        return [ResultRow(*row) for row in await self._run(sql, user_id)]

    async def ratings_of(self, user_id: int) -> list[tuple[int, str, RatingRow]]:
        """Each with its server and game."""
        sql = f"SELECT guild_id, game, {names(RatingRow._fields)} FROM ratings WHERE user_id = ?"
        return [(row[0], row[1], RatingRow(*row[2:])) for row in await self._run(sql, user_id)]

    async def forget(self, user_id: int) -> None:
        await self._run(Long("DELETE FROM results WHERE user_id = ?"), user_id)
        await self._run("DELETE FROM ratings WHERE user_id = ?", user_id)
