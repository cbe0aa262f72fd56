"""Looking at a table. All that leaves here has passed through the game's views."""

from itertools import groupby

from db import Queries
from rules import Seat
from tables.plain import Sight, Status, Table, Turn
from tables.storage.store import Store
from tables.storage.stored import Stored, events_of, readable

_MOST_TO_PICK_FROM = 200
"""They are read at every keystroke. Any other table can be named by its number."""


class Sights:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def table(self, table_id: int, guild_id: int) -> Table:
        return (await self._store.get(table_id, guild_id)).table

    async def table_in(self, channel_id: int, *, begun: bool = False) -> Table | None:
        """The channel's open table, or else its last game. `begun` passes over lobbies."""
        whole = await self._store.read.tables.in_channel(channel_id, dealt=begun)
        if whole and whole.row.status in (Status.FINISHED, Status.ENDED):
            return next(iter(readable([whole])), None)  # damaged or not, its channel is free
        return Stored.read(whole).table if whole else None

    async def tables_of(self, user_id: int) -> list[Table]:
        """Those not over at which a person has a seat, on any server."""
        return readable(await self._store.read.tables.of_person(user_id))

    async def tables_to_pick(self, guild_id: int, user_id: int) -> list[Table]:
        """A server's tables that are not over: this person's own, and some of the others."""
        tables = self._store.read.tables
        return readable(await tables.of_server(guild_id, user_id, most=_MOST_TO_PICK_FROM))

    async def census(self) -> dict[str, int]:
        return await self._store.read.tables.census()

    async def moves_made(self, table_id: int) -> int:
        return await self._store.read.moves.count(table_id)

    async def sight(self, table_id: int, user_id: int | None, turns: range | None = None) -> Sight:
        """The table as this person or the public sees it, with these turns or the recent ones."""
        stored = await self._store.get(table_id)
        viewer = stored.table.seat_of(user_id) if user_id else None
        return await read_sight(self._store.read, stored, viewer, turns)


async def read_sight(
    queries: Queries, stored: Stored, viewer: Seat | None, turns: range | None = None
) -> Sight:
    table = stored.table
    view = table.game.view(stored.state, viewer)
    if turns is None:
        turns = range(await _first_recent_turn(queries, table), table.turn + 1)
    log = await read_turns(queries, table, viewer, turns.start, turns.stop - 1) if turns else ()
    return Sight(table, viewer, view, log)


async def read_turns(
    queries: Queries, table: Table, viewer: Seat | None, first: int, last: int
) -> tuple[Turn, ...]:
    game, moves = table.game, await queries.moves.in_turns(table.id, first, last)
    return tuple(
        Turn(number, seat, tuple(game.seen(event, viewer) for event in events_of(table, turn)))
        for (number, seat), turn in groupby(moves, key=lambda move: (move.turn, move.seat))
    )


async def _first_recent_turn(queries: Queries, table: Table) -> int:
    """The one after the mover's last; at the end, the first that no post told. At least one."""
    if table.mover:
        first = await queries.moves.last_turn_of(table.id, table.mover, table.turn) + 1
    else:
        first = table.post.turn if table.post else 1
    return min(first, table.turn - 1)
