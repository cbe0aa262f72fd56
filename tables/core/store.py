"""Reading tables, and writing a change's rows."""

import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice

import msgspec

from db import Database, SeatRow, TableRow, Transaction
from db.queries.tables import TableSearch
from rules import Refusal
from tables.core.change import Change
from tables.core.loaded import LoadedTable, readable
from tables.plain import NO_SERVER, OPEN_STATUSES, OVER_STATUSES, Cause, Table

_log = logging.getLogger("turnpost.tables")
_COLUMNS = ("id", "guild_id", "channel_id", "game_name", "status", "parked", "players", "post")
_SAVES_REMEMBERED = 256


class TableStore:
    def __init__(self, database: Database, most_to_pick: int) -> None:
        self._read = database.read
        self._most_to_pick = most_to_pick
        self._saves = 0
        self._last_saved = deque[int](maxlen=_SAVES_REMEMBERED)

    async def load(self, table_id: int, guild_id: int | None = None) -> LoadedTable:
        """With `guild_id`, another server's table is treated as unknown."""
        if loaded := await self.load_if_kept(table_id, guild_id):
            return loaded
        raise Refusal("no-such-table")

    async def load_for(self, table_id: int, guild_id: int, user_id: int) -> LoadedTable:
        """One of that server's tables, or any at which that person has a seat."""
        saves, whole = self._saves, await self._read.tables.get(table_id)
        on_server = whole and whole.row.guild_id == guild_id != NO_SERVER
        if whole and (on_server or user_id in (seat.user_id for seat in whole.seats)):
            return LoadedTable.from_rows(whole, saves)
        raise Refusal("no-such-table")

    async def load_if_kept(self, table_id: int, guild_id: int | None = None) -> LoadedTable | None:
        saves, whole = self._saves, await self._read.tables.get(table_id)
        is_kept = whole and guild_id in (None, whole.row.guild_id)
        return LoadedTable.from_rows(whole, saves) if whole and is_kept else None

    async def load_if_open(self, table_id: int) -> LoadedTable | None:
        """None for any other table, even one that is damaged or gone."""
        saves, whole = self._saves, await self._read.tables.get(table_id)
        is_open = whole and whole.row.status in OPEN_STATUSES
        return LoadedTable.from_rows(whole, saves) if whole and is_open else None

    async def load_in(self, channel_id: int, *, begun: bool = False) -> LoadedTable | None:
        """The channel's open table, or else its last game. `begun` passes over lobbies."""
        saves, whole = self._saves, await self._read.tables.in_channel(channel_id, dealt=begun)
        if whole and whole.row.status in OVER_STATUSES:
            return next(iter(readable([whole], saves)), None)  # damaged or not, the channel is free
        return LoadedTable.from_rows(whole, saves) if whole else None

    async def load_many(self, table_ids: Iterable[int]) -> list[LoadedTable]:
        """Without those that are damaged or gone."""
        saves = self._saves
        return readable(filter(None, [await self._read.tables.get(i) for i in table_ids]), saves)

    async def tables_of(self, user_id: int) -> list[Table]:
        """Those not over at which a person has a seat, on any server."""
        return [loaded.table for loaded in readable(await self._read.tables.of_person(user_id))]

    async def turns_waiting(self, user_id: int) -> list[Table]:
        """Where a person can move now, on any server, the most urgent first."""
        found = readable(await self._read.tables.with_person_to_move(user_id))
        tables = (one.table for one in found if one.table.is_running and not one.plays_itself)
        return sorted(tables, key=lambda table: (table.urgency, table.id))

    async def tables_to_pick(
        self, guild_id: int, user_id: int, search: TableSearch | None = None
    ) -> list[Table]:
        """A server's tables that are not over: this person's own, and some of the others."""
        most = self._most_to_pick
        rows = await self._read.tables.of_server(guild_id, user_id, most=most, search=search)
        return [loaded.table for loaded in readable(rows)]

    async def channels_in_use(self, guild_id: int) -> dict[int, Cause | None]:
        """Those of a server's open tables, each with why its table is parked."""
        causes = {str(cause): cause for cause in Cause}
        channels = await self._read.tables.channels_in_use(guild_id)
        return {channel_id: causes.get(parked or "") for channel_id, parked in channels.items()}

    async def count_moves(self, table_id: int) -> int:
        return await self._read.moves.count(table_id)

    async def census(self) -> dict[str, int]:
        return await self._read.tables.census()

    def is_current(self, loaded: LoadedTable) -> bool:
        """Whether it surely has not changed since it was read. Only this process writes."""
        since = self._saves - loaded.read_after
        recent = islice(reversed(self._last_saved), since)
        return since <= _SAVES_REMEMBERED and loaded.table.id not in recent

    def note_changed(self, table_id: int) -> int:
        """Returns the number of changes so far."""
        self._last_saved.append(table_id)
        self._saves += 1
        return self._saves

    async def write(self, transaction: Transaction, change: Change) -> None:
        """A table without an id is given one."""
        is_new = not change.table.id
        if is_new:
            change.table = replace(change.table, id=await transaction.tables.add(_row(change)))
        else:
            await transaction.tables.save(_row(change))
        table, last_move = change.table, change.moves_kept
        if is_new or change.before.players != table.players:
            seats = [SeatRow(s, p.user_id, _json(p)) for s, p in enumerate(table.players, 1)]
            await transaction.tables.save_seats(table.id, seats)
        if change.moves_kept is not None:
            await transaction.moves.keep_first(table.id, change.moves_kept)
        if change.new_moves:
            last_move = await transaction.moves.add(table.id, change.new_moves, change.now)
        if last_move is not None:
            log = partial(_log.info, "Table %s, move %s: stored", table.id, last_move)
            transaction.after_commit.append(log)


def _row(change: Change) -> TableRow:
    table = change.table
    return TableRow(
        id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        game=table.game_name,
        status=table.status,
        parked=table.parked,
        details=_json({name: v for name, v in vars(table).items() if name not in _COLUMNS}),
        setup=change.setup_json,
        state=change.state_json,
        draft=change.draft_json,
        changed_at=change.changed_at,
        orders=change.orders_json,
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
