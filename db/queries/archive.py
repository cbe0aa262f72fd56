"""Finding finished games again, for those who may know of them."""

import json
from collections.abc import Collection
from typing import NamedTuple

from db.queries.base import Query


class Reader(NamedTuple):
    """Someone who asks, and what Discord says of the server's channels now."""

    guild_id: int
    user_id: int
    open_channels: Collection[int] = ()
    """They are not private, and this person can see them."""
    closed_channels: Collection[int] = ()
    """All the others that still exist."""


class RivalRow(NamedTuple):
    user_id: int
    name: str
    ahead: int
    """The games in which they were beaten."""
    behind: int
    level: int


def _played(person: str) -> str:
    """Whoever began the game or finished it."""
    return (
        f"archive.table_id IN (SELECT table_id FROM results WHERE user_id = {person}"
        f" UNION ALL SELECT table_id FROM seats WHERE user_id = {person})"
    )


# ?1 to ?4 are a `Reader`.
_KNOWN = f"""archive.guild_id = ?1 AND ({_played("?2")}
    OR archive.channel_id IN (SELECT value FROM json_each(?3))
    OR is_public AND archive.channel_id NOT IN (SELECT value FROM json_each(?4)))"""
_FINISHED = f"finished_at IS NOT NULL AND {_KNOWN}"
_FOUND = f"""FROM archive WHERE {_FINISHED}
    AND (NOT ?5 OR {_played("?5")}) AND (NOT ?6 OR {_played("?6")})
    AND ?7 IN ('', game)"""


class ArchiveQueries(Query):
    async def note_channel(
        self, table_id: int, channel_id: int, *, is_public: bool, is_sure: bool
    ) -> None:
        """What is not sure gives way to what is stored."""
        await self._run(
            "INSERT INTO archive SELECT id, guild_id, game, ?2, ?3, NULL FROM tables WHERE id = ?1"
            " ON CONFLICT (table_id) DO UPDATE SET channel_id = ?2, is_public = ?3 WHERE ?4",
            *(table_id, channel_id, is_public, is_sure),
        )

    async def note_finished(self, table_id: int, at: float) -> None:
        await self._run("UPDATE archive SET finished_at = ? WHERE table_id = ?", at, table_id)

    async def differs(self, channel_id: int, *, is_public: bool) -> bool:
        sql = "SELECT 1 FROM archive WHERE channel_id = ? AND is_public != ? LIMIT 1"
        return bool(await self._run(sql, channel_id, is_public))

    async def set_public(self, channel_id: int, *, is_public: bool) -> None:
        sql = "UPDATE archive SET is_public = ? WHERE channel_id = ?"
        await self._run(sql, is_public, channel_id)

    async def shows(self, reader: Reader, table_id: int) -> bool:
        sql = f"SELECT 1 FROM archive WHERE table_id = ?5 AND {_FINISHED}"
        return bool(await self._run(sql, *_values(reader), table_id))

    async def count(self, reader: Reader, person: int, rival: int, game: str) -> int:
        """0 or an empty name stands for any."""
        sql = f"SELECT count(*) {_FOUND}"
        return int(await self._value(sql, *_values(reader), person, rival, game))

    async def newest(
        self, reader: Reader, person: int, rival: int, game: str, wanted: range
    ) -> dict[int, float]:
        """Of those that `count` counts, by table, when it was finished."""
        rows = await self._run(
            f"SELECT table_id, finished_at {_FOUND}"
            " ORDER BY finished_at DESC, table_id DESC LIMIT ?8 OFFSET ?9",
            *(*_values(reader), person, rival, game, len(wanted), wanted.start),
        )
        return {row[0]: row[1] for row in rows}

    async def rivals(self, reader: Reader, user_id: int) -> list[RivalRow]:
        """The most often met first."""
        rows = await self._run(
            "SELECT other.user_id, max(other.name), sum(own.place < other.place),"
            " sum(own.place > other.place), sum(own.place = other.place)"
            " FROM results own JOIN results other USING (table_id)"
            " LEFT JOIN archive USING (table_id)"
            " WHERE own.user_id = ?5 AND own.guild_id = ?1 AND other.user_id != ?5"
            f" AND (?2 IN (?5, other.user_id) OR {_KNOWN})"
            " GROUP BY other.user_id ORDER BY count(*) DESC, max(own.counted_at) DESC, 1",
            *(*_values(reader), user_id),
        )
        return [RivalRow(*row) for row in rows]


def _values(reader: Reader) -> tuple[object, ...]:
    channels = reader.open_channels, reader.closed_channels
    return reader.guild_id, reader.user_id, *(json.dumps(list(ids)) for ids in channels)
