"""Tables and their seats."""

import json
from collections.abc import Callable, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from db.connections import Long
from db.queries.base import blanks, names
from db.queries.outbox import POST, SENDABLE
from db.queries.released import CLOCK, AlarmQueries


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
    alarm_at: float | None = None
    """When its clock's timer is due. Saving None leaves the timer as it is."""
    orders: str = "{}"


class SeatRow(NamedTuple):
    seat: int
    user_id: int | None
    player: str


class PostRow(NamedTuple):
    """The outbox's entry for a table's live post."""

    due: int
    caused_by: int | None
    attempt_number: int | None
    attempted_at: float | None
    channel_id: int | None
    message_id: int | None
    number: int | None
    turn: int | None
    line: str | None


class WholeTable(NamedTuple):
    row: TableRow
    seats: list[SeatRow]
    post: PostRow


class OpenTableRow(NamedTuple):
    id: int
    channel_id: int
    is_lobby: bool
    has_open_seat: bool


TableSearch = Callable[[int, str, str], bool]
"""Whether a table is wanted, by its id, its game and its players' names."""
_CONTENT = tuple(name for name in TableRow._fields if name not in ("id", "alarm_at"))
_content = attrgetter(*_CONTENT)
_OPEN = "status IN ('lobby', 'playing')"
_NOT_OVER = "status IN ('lobby', 'playing', 'shelved')"
_SEATED = "tables.id IN (SELECT table_id FROM seats WHERE user_id = ?)"
# In one query, so that the three parts belong to the same moment.
_WHOLE = f"""
    SELECT tables.id, {names(_CONTENT[:-1], of="tables")},
        (SELECT due_at FROM timers WHERE timers.owner_id = tables.id AND {CLOCK}), orders,
        coalesce(due, 0), {names(PostRow._fields[1:], of="outbox")},
        (SELECT json_group_array(json_array({names(SeatRow._fields)}))
            FROM seats WHERE seats.table_id = tables.id)
    FROM tables LEFT JOIN outbox ON owner = 'table' AND owner_id = tables.id AND topic = '{POST}'"""


class TableQueries(AlarmQueries):
    async def get(self, table_id: int) -> WholeTable | None:
        return next(iter(await self._whole("tables.id = ?", table_id)), None)

    async def in_channel(self, channel_id: int, *, dealt: bool = False) -> WholeTable | None:
        """The channel's open table, or else its last game, or else its last lobby.

        With `dealt`, a game comes before even an open lobby.
        """
        ranks = [f"{_OPEN} DESC", "state IS NOT NULL DESC"]
        order = (
            f"ORDER BY {names(ranks[::-1] if dealt else ranks)}, changed_at DESC, tables.id DESC"
        )
        found = await self._whole(f"tables.channel_id = ? {order} LIMIT 1", channel_id)
        return next(iter(found), None)

    async def of_person(self, user_id: int) -> list[WholeTable]:
        """Those not over at which they have a seat."""
        return await self._whole(f"{_SEATED} AND {_NOT_OVER} ORDER BY tables.id", user_id)

    async def of_server(
        self, guild_id: int, user_id: int, *, most: int, search: TableSearch | None = None
    ) -> list[WholeTable]:
        """Those not over. If too many are found, this person's and the stranded ones are kept."""
        name = _field("player", "name")
        names_there = f"SELECT group_concat({name}, ' ') FROM seats WHERE table_id = tables.id"
        rows = await self._run(
            f"SELECT id, game, coalesce(({names_there}), '') FROM tables"
            # Server 0 is everybody's direct messages, and each person sees only their own.
            f" WHERE guild_id = ? AND {_NOT_OVER} AND (guild_id != 0 OR {_SEATED})"
            f" ORDER BY {_SEATED} DESC, parked IS NULL AND {_OPEN}, id",
            *(guild_id, user_id, user_id),
        )
        kept = islice((row[0] for row in rows if search is None or search(*row)), most)
        listed = "tables.id IN (SELECT value FROM json_each(?))"
        return await self._whole(f"{listed} ORDER BY tables.id", json.dumps(list(kept)))

    async def open_on(self, guild_id: int) -> list[OpenTableRow]:
        """Those that are not parked."""
        rows = await self._run(
            "SELECT id, channel_id, status = 'lobby', EXISTS (SELECT 1 FROM seats"
            " WHERE table_id = tables.id AND user_id IS NULL"
            f" AND {_field('player', 'is_open')})"
            f" FROM tables WHERE guild_id = ? AND {_OPEN} AND parked IS NULL",
            guild_id,
        )
        return [OpenTableRow(*row) for row in rows]

    async def with_person_to_move(self, user_id: int) -> list[WholeTable]:
        """Games that are not parked."""
        return await self._whole(
            "tables.id IN (SELECT id FROM seats CROSS JOIN tables ON id = table_id"
            " WHERE user_id = ? AND status = 'playing' AND parked IS NULL"
            f" AND seat = {_field('details', 'mover')})",
            user_id,
        )

    async def with_other_name(self, guild_id: int, user_id: int, name: str) -> list[int]:
        """Those not over at which this person sits, or hosts without a seat, under another name."""
        return await self._column(
            "SELECT id FROM seats CROSS JOIN tables ON id = table_id"
            f" WHERE guild_id = ?1 AND user_id = ?2 AND {_NOT_OVER}"
            f" AND {_field('player', 'name')} != ?3"
            " UNION SELECT id FROM appearances CROSS JOIN tables ON id = table_id"
            f" WHERE guild_id = ?1 AND user_id = ?2 AND {_NOT_OVER}"
            f" AND {_field('details', 'host_id')} = ?2"
            f" AND {_field('details', 'host_aside')} NOT IN ('', ?3)",
            *(guild_id, user_id, name),
        )

    async def channels_in_use(self, guild_id: int) -> dict[int, str | None]:
        """Those of open tables, each with why its table is parked."""
        sql = f"SELECT channel_id, parked FROM tables WHERE guild_id = ? AND {_OPEN}"
        return {row[0]: row[1] for row in await self._run(sql, guild_id)}

    async def count_open(self, guild_id: int) -> int:
        sql = f"SELECT count(*) FROM tables WHERE guild_id = ? AND {_OPEN}"
        return int(await self._value(sql, guild_id))

    async def count_open_of_person(self, user_id: int) -> int:
        """Without those that they are only invited to, or others could use up their limit."""
        sql = (
            f"SELECT count(*) FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND {_OPEN}"
            " AND (status = 'playing' OR NOT json_valid(player)"
            " OR NOT ifnull(json_extract(player, '$.invited'), 0))"
        )
        return int(await self._value(sql, user_id))

    async def census(self) -> dict[str, int]:
        """Tables of each kind, messages that are due, and the size of the file."""
        counts = {
            "games": "SELECT count(*) FROM tables WHERE status = 'playing'",
            "lobbies": "SELECT count(*) FROM tables WHERE status = 'lobby'",
            "stored": "SELECT count(*) FROM tables",
            "parked": f"SELECT count(*) FROM tables WHERE parked IS NOT NULL AND {_OPEN}",
            "due": f"SELECT count(*) FROM outbox WHERE {SENDABLE}",
            "megabytes": "SELECT (page_count * page_size + 999999) / 1000000"
            " FROM pragma_page_count, pragma_page_size",
        }
        return {name: await self._value(sql) for name, sql in counts.items()}

    async def remove(self, table_id: int) -> None:
        """It takes all that belongs to it along."""
        await self._run(Long("DELETE FROM tables WHERE id = ?"), table_id)

    async def set_aside(self, table_id: int) -> None:
        """End a table without touching what it holds."""
        await self._run("UPDATE tables SET status = 'ended' WHERE id = ?", table_id)

    async def add(self, row: TableRow) -> int:
        """Store a table under a new id, which is returned."""
        sql = f"INSERT INTO tables ({names(_CONTENT)}) VALUES ({blanks(_CONTENT)})"
        table_id = await self._inserted(sql, *_content(row))
        if row.alarm_at is not None:
            await self.put_off_alarm(table_id, row.alarm_at)
        return table_id

    async def save(self, row: TableRow) -> None:
        sql = f"UPDATE tables SET ({names(_CONTENT)}) = ({blanks(_CONTENT)}) WHERE id = ?"
        await self._run(sql, *_content(row), row.id)
        if row.alarm_at is not None:
            await self.put_off_alarm(row.id, row.alarm_at)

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


def _field(column: str, name: str) -> str:
    """Of a column of JSON. It is NULL in a damaged row, which would fail the whole query."""
    return f"iif(json_valid({column}), json_extract({column}, '$.{name}'), NULL)"
