"""The turns of computer players."""

import logging
from collections.abc import Sequence
from typing import Any

import opponents
from rules import AnyGame, Chance
from tables.plain import Table
from tables.store import Store
from tables.stored import Stored

_log = logging.getLogger("turnpost.computers")

STAND_IN_LEVEL = "normal"


class Computers:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def play_on(self, table_id: int) -> None:
        """Play until a person is to move or the game is over."""
        stored = await self._store.get(table_id)
        while level := _level_to_move(stored.table):
            step, moves = stored.table.step, await self.turn(stored, level)
            async with self._store.changing(table_id, None) as stored:
                # The table was free while the computer thought.
                if stored.table.step == step and _level_to_move(stored.table):
                    stored.play(moves)

    async def turn(self, stored: Stored, level: str) -> list[str]:
        """The moves that finish the current turn."""
        chance = Chance(stored.setup.seed or "", "computer", stored.table.turn)
        return await self._store.think(_turn, stored.table.game, stored.state, level, chance)


def free_name(table: Table, names: Sequence[str]) -> str:
    taken = {computer.name for computer in table.computers}
    return next((name for name in names if name not in taken), names[0])


def _level_to_move(table: Table) -> str | None:
    return table.player(table.mover).level if table.mover and table.is_running else None


def _turn(game: AnyGame, state: Any, level: str, chance: Chance) -> list[str]:
    turn, moves = game.turn(state), []
    while game.turn(state) == turn:
        move = _move(game, state, level, chance)
        moves.append(str(move))
        state, _ = game.play(state, move)
    return moves


def _move(game: AnyGame, state: Any, level: str, chance: Chance) -> Any:
    try:
        return opponents.choose(game, game.view(state, game.to_move(state)), level, chance)
    except Exception:
        # A poor move is better than a table that can never go on.
        _log.exception("The %s computer failed in %s, and moves at random", level, game.name)
        return chance.pick(game.legal_moves(state))
