"""A table's past, played again from its log: for undo, replays and records."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from db import MoveRow
from rules import Record, Refusal
from tables.plain import Sight, Table, Turn
from tables.storage.store import Store
from tables.storage.stored import Stored, events_of


@dataclass(frozen=True)
class Past:
    stored: Stored
    log: Sequence[MoveRow]
    states: Sequence[Any]
    """The state before each move, and after the last."""

    def reveals(self, ply: int) -> bool:
        """Whether the move with that index showed something hidden."""
        game, state = self.stored.table.game, self.states[ply]
        return game.reveals(state, game.read_move(state, self.log[ply].move))


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def past(self, stored: Stored) -> Past:
        log = await self._store.read.moves.all(stored.table.id)
        return Past(stored, log, await self._store.off_loop(_replayed, stored, log))

    async def turns(self, table_id: int) -> list[Sight]:
        """The table at its start and after each turn: public, until it is over.

        Then each turn is seen as its player saw it.
        """
        past = await self.past(await self._store.get(table_id))
        return await self._store.off_loop(_sights, past)

    async def record(self, table_id: int) -> Record:
        """It holds the seed, so a game that could still go on has none."""
        stored = await self._store.get(table_id)
        if not stored.table.is_over:
            raise Refusal("no-record-yet")
        moves = await self._store.read.moves.all(table_id)
        return Record(stored.table.game_name, stored.setup, tuple(row.move for row in moves))


def _replayed(stored: Stored, log: Sequence[MoveRow]) -> list[Any]:
    """The stored state is the truth. Once a rule is corrected, the log may not lead there."""
    game, setup, truth = stored.table.game, stored.setup, stored.state
    try:
        states = [game.start(setup)]
        for row in log:
            states.append(game.play(states[-1], game.read_move(states[-1], row.move))[0])
    except Refusal:
        raise Refusal("log-does-not-replay") from None
    if truth not in states:
        raise Refusal("log-does-not-replay")
    return states


def _sights(past: Past) -> list[Sight]:
    table: Table = past.stored.table
    game = table.game
    sights = [Sight(table, None, game.view(past.states[0], None), ())]
    events: list[Any] = []
    for moves, (row, after) in enumerate(zip(past.log, past.states[1:], strict=True), 1):
        viewer = row.seat if table.is_over else None
        events += [game.seen(event, viewer) for event in events_of(table, [row])]
        if game.turn(after) != row.turn:
            turn = Turn(row.turn, row.seat, tuple(events))
            sights.append(Sight(table, viewer, game.view(after, viewer), (turn,), moves))
            events = []
    return sights
