"""The turns of computer players."""

from collections.abc import Sequence
from time import perf_counter

from opponents import Thinkers
from rules import Chance
from tables.plain import Table
from tables.storage.store import Store
from tables.storage.stored import Stored

STAND_IN_LEVEL = "normal"
_TURN_SECONDS = 1.0


class Computers:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._store = store

    async def play_on(self, table_id: int) -> None:
        """Play until a person is to move or the game is over."""
        stored = await self._store.in_play(table_id)
        while stored and (level := _level_to_move(stored.table)):
            step, moves = stored.table.step, await self.turn(stored, level)
            async with self._store.changing(table_id, None) as stored:
                # The table was free while the computer thought.
                if stored.table.step == step and _level_to_move(stored.table):
                    stored.play(moves)

    async def turn(self, stored: Stored, level: str) -> list[str]:
        """The moves that finish the current turn."""
        game, state, moves = stored.table.game, stored.state, list[str]()
        began = perf_counter()
        while game.turn(state) == stored.table.turn:
            # Only a slow or busy machine gets this far; it finishes the turn without searching.
            if level == "hard" and perf_counter() - began > _TURN_SECONDS:
                level = STAND_IN_LEVEL
            # Through a hash, so that a worker is told nothing about the order of the piles.
            seed = Chance(stored.setup.seed or "", "computer", stored.table.turn, len(moves))
            view = game.view(state, game.to_move(state))
            move = await self._thinkers.choose(game, view, level, str(seed.below(2**63)))
            moves.append(str(move))
            state, _ = game.play(state, move)
        return moves


def free_name(table: Table, names: Sequence[str]) -> str:
    taken = {computer.name for computer in table.computers}
    return next((name for name in names if name not in taken), names[0])


def _level_to_move(table: Table) -> str | None:
    return table.player(table.mover).level if table.mover and table.is_running else None
