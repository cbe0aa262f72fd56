"""Looking at a table. All that leaves here has passed through the game's views."""

from itertools import groupby

from db import Queries
from rules import Seat
from tables.core.core import Core
from tables.core.loaded import LoadedTable, events_of
from tables.plain import Snapshot, Table, Turn

_MOST_RECENT = 30
"""More turns than a message holds."""


class Snapshots:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def of(
        self, loaded: LoadedTable, user_id: int | None, turns: range | None = None
    ) -> Snapshot:
        """The table as this person or the public sees it, with these turns or the recent ones."""
        viewer = loaded.table.seat_of(user_id) if user_id else None
        return await read_snapshot(self._core.read, loaded, viewer, turns)


async def read_snapshot(
    queries: Queries, loaded: LoadedTable, viewer: Seat | None, turns: range | None = None
) -> Snapshot:
    table = loaded.table
    if turns is None:
        turns = range(await _first_recent_turn(queries, table), table.turn + 1)
    log = await read_turns(queries, table, viewer, turns.start, turns.stop - 1) if turns else ()
    return loaded.seen_by(viewer, log)


async def read_turns(
    queries: Queries, table: Table, viewer: Seat | None, first: int, last: int
) -> tuple[Turn, ...]:
    game, moves = table.game, await queries.moves.in_turns(table.id, first, last)
    turns = (list(turn) for _, turn in groupby(moves, key=lambda move: (move.turn, move.seat)))
    return tuple(
        Turn(
            turn[0].turn,
            turn[0].seat,
            tuple(game.seen(event, viewer) for event in events_of(table, turn)),
            bool(turn[-1].by_order),
        )
        for turn in turns
    )


async def read_since_own_turn(queries: Queries, loaded: LoadedTable, seat: Seat) -> Snapshot:
    """As that seat sees it, with the turns since its player last played one themselves."""
    table = loaded.table
    first = await queries.moves.last_turn_of(table.id, seat, table.turn) + 1
    turns = range(max(first, table.turn - _MOST_RECENT), table.turn + 1)
    return await read_snapshot(queries, loaded, seat, turns)


async def _first_recent_turn(queries: Queries, table: Table) -> int:
    """The one after the mover's last; at the end, the first that no post told. At least one."""
    if table.mover:
        first = await queries.moves.last_turn_of(table.id, table.mover, table.turn) + 1
    else:
        first = table.post.turn if table.post else 1
    return min(max(first, table.turn - _MOST_RECENT), table.turn - 1)
