"""Tables and their seats."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from db.queries.base import Query, blanks, names
from db.queries.posts import PostRow


class TableRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    game: str
    status: str
    parked: str | None
    details: str
    setup: str | None
    state: str | None
    draft: str
    changed_at: float
    alarm_at: float | None


class SeatRow(NamedTuple):
    seat: int
    user_id: int | None
    player: str


class WholeTable(NamedTuple):
    row: TableRow
    seats: list[SeatRow]
    post: PostRow


_CONTENT = TableRow._fields[1:]
_OPEN = "status IN ('lobby', 'playing')"
_NOT_OVER = "status IN ('lobby', 'playing', 'shelved')"
_SEATED = "id IN (SELECT table_id FROM seats WHERE user_id = ?)"
# In one query, so that the three parts belong to the same moment.
_WHOLE = f"""
    SELECT {names(TableRow._fields, of="tables")}, {names(PostRow._fields, of="posts")},
        (SELECT json_group_array(json_array({names(SeatRow._fields)}))
            FROM seats WHERE seats.table_id = tables.id)
    FROM tables JOIN posts ON posts.table_id = tables.id"""


class Tables(Query):
    async def get(self, table_id: int) -> WholeTable | None:
        return next(iter(await self._whole("id = ?", table_id)), None)

    async def in_channel(self, channel_id: int, *, dealt: bool = False) -> WholeTable | None:
        """The channel's open table, or else its last game, or else its last lobby.

        With `dealt`, a game comes before even an open lobby.
        """
        ranks = [f"{_OPEN} DESC", "state IS NOT NULL DESC"]
        order = f"ORDER BY {names(ranks[::-1] if dealt else ranks)}, changed_at DESC, id DESC"
        found = await self._whole(f"tables.channel_id = ? {order} LIMIT 1", channel_id)
        return next(iter(found), None)

    async def of_person(self, user_id: int) -> list[WholeTable]:
        """Those not over at which they have a seat."""
        return await self._whole(f"{_SEATED} AND {_NOT_OVER} ORDER BY id", user_id)

    async def of_server(self, guild_id: int, user_id: int, *, most: int) -> list[WholeTable]:
        """Those not over. If there are too many, this person's and the stranded ones are kept."""
        kept = (
            f"SELECT id FROM tables WHERE guild_id = ? AND {_NOT_OVER}"
            f" ORDER BY {_SEATED} DESC, parked IS NULL AND {_OPEN}, id LIMIT ?"
        )
        return await self._whole(f"id IN ({kept}) ORDER BY id", guild_id, user_id, most)

    async def count_open(self, guild_id: int) -> int:
        sql = f"SELECT count(*) FROM tables WHERE guild_id = ? AND {_OPEN}"
        return int(await self._value(sql, guild_id))

    async def count_open_of_person(self, user_id: int) -> int:
        sql = (
            f"SELECT count(*) FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND {_OPEN}"
        )
        return int(await self._value(sql, user_id))

    async def census(self) -> dict[str, int]:
        """Tables of each kind, posts that are due, and the size of the file."""
        counts = {
            "games": "SELECT count(*) FROM tables WHERE status = 'playing'",
            "lobbies": "SELECT count(*) FROM tables WHERE status = 'lobby'",
            "stored": "SELECT count(*) FROM tables",
            "parked": f"SELECT count(*) FROM tables WHERE parked IS NOT NULL AND {_OPEN}",
            "due": "SELECT count(*) FROM posts JOIN tables ON id = table_id"
            " WHERE due > 0 AND parked IS NULL",
            "megabytes": "SELECT (page_count * page_size + 999999) / 1000000"
            " FROM pragma_page_count, pragma_page_size",
        }
        return {name: await self._value(sql) for name, sql in counts.items()}

    async def next_alarm(self) -> float | None:
        sql = "SELECT min(alarm_at) FROM tables WHERE alarm_at IS NOT NULL"
        alarm: float | None = await self._value(sql)
        return alarm

    async def with_alarm_by(self, time: float) -> list[int]:
        return await self._column(
            "SELECT id FROM tables WHERE alarm_at <= ? ORDER BY alarm_at", time
        )

    async def put_off_alarm(self, table_id: int, until: float) -> None:
        await self._run("UPDATE tables SET alarm_at = ? WHERE id = ?", until, table_id)

    async def set_aside(self, table_id: int) -> None:
        """End a table without touching what it holds."""
        await self._run(
            "UPDATE tables SET status = 'ended', alarm_at = NULL WHERE id = ?", table_id
        )
        await self._run("UPDATE posts SET due = 0 WHERE table_id = ?", table_id)

    async def add(self, row: TableRow) -> int:
        """Store a table under a new id, which is returned."""
        table_id = await self._value(
            f"INSERT INTO tables ({names(_CONTENT)}) VALUES ({blanks(_CONTENT)}) RETURNING id",
            *row[1:],
        )
        await self._run("INSERT INTO posts (table_id, due) VALUES (?, 0)", table_id)
        return int(table_id)

    async def save(self, row: TableRow) -> None:
        sql = f"UPDATE tables SET ({names(_CONTENT)}) = ({blanks(_CONTENT)}) WHERE id = ?"
        await self._run(sql, *row[1:], row.id)

    async def save_seats(self, table_id: int, seats: Sequence[SeatRow]) -> None:
        await self._run("DELETE FROM seats WHERE table_id = ?", table_id)
        await self._run_many(
            f"INSERT INTO seats (table_id, {names(SeatRow._fields)})"
            f" VALUES (?, {blanks(SeatRow._fields)})",
            [(table_id, *seat) for seat in seats],
        )

    async def _whole(self, where: str, *values: object) -> list[WholeTable]:
        split = len(TableRow._fields)
        return [
            WholeTable(
                TableRow(*columns[:split]),
                sorted(SeatRow(*seat) for seat in json.loads(columns[-1])),
                PostRow(*columns[split:-1]),
            )
            for columns in await self._run(f"{_WHOLE} WHERE {where}", *values)
        ]
