"""A computer's turn, and which table's is thought about first."""

from itertools import count
from time import perf_counter

from opponents import Thinkers
from rules import Chance
from tables.core.loaded import LoadedTable
from tables.plain import Table
from tables.play.priority_lock import PriorityLock

_TURN_SECONDS = 1.0


class Computers:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._lock = PriorityLock()
        self._turns = count()

    async def turn(self, loaded: LoadedTable, level: str, *, awaited: bool) -> list[str]:
        """The moves that finish the current turn.

        Tables where somebody has just clicked, and so it is `awaited`, go first. Of those, a
        computer that does not search does, and then the one that is nearest to a person's turn.
        """
        table, state, moves, spent = loaded.table, loaded.state, list[str](), 0.0
        game = table.game
        priority = not awaited, level == "hard", _computers_in_a_row(table), next(self._turns)
        while game.turn(state) == table.turn:
            # Only a slow machine gets this far; it finishes the turn without searching.
            if level == "hard" and spent > _TURN_SECONDS:
                level = "normal"
            # Through a hash, so that a worker is told nothing about the order of the piles.
            seed = Chance(loaded.setup.seed or "", "computer", table.turn, len(moves))
            view = game.view(state, game.to_move(state))
            async with self._lock.held(priority):
                began = perf_counter()
                move = await self._thinkers.choose(game, view, level, str(seed.below(2**63)))
                spent += perf_counter() - began
            moves.append(str(move))
            state, _ = game.play(state, move)
        return moves


def _computers_in_a_row(table: Table) -> int:
    from_mover = (table.players * 2)[(table.mover or 1) - 1 :]
    return next((count for count, player in enumerate(from_mover) if player.user_id), 0)
