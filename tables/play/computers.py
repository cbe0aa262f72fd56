"""A computer's turn, and which table's is thought about first."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from time import perf_counter

from opponents import Thinkers
from rules import Chance
from tables.core.loaded import LoadedTable
from tables.plain import Table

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


class PriorityLock:
    """Of those who wait, the lowest priority gets it first, and then the earliest."""

    def __init__(self) -> None:
        self._queue: list[tuple[tuple[int, ...], int, asyncio.Event]] = []
        self._arrivals = count()
        self._holder: asyncio.Event | None = None

    @asynccontextmanager
    async def held(self, priority: tuple[int, ...]) -> AsyncIterator[None]:
        entry = priority, next(self._arrivals), (granted := asyncio.Event())
        heapq.heappush(self._queue, entry)
        self._pass_on()
        try:
            await granted.wait()
            yield
        finally:
            if self._holder is granted:
                self._holder = None
            else:
                self._queue.remove(entry)
                heapq.heapify(self._queue)
            # Not at once, so that whoever asks again straight away is among those who wait.
            asyncio.get_running_loop().call_soon(self._pass_on)

    def _pass_on(self) -> None:
        if self._holder is None and self._queue:
            *_, self._holder = heapq.heappop(self._queue)
            self._holder.set()


def _computers_in_a_row(table: Table) -> int:
    from_mover = (table.players * 2)[(table.mover or 1) - 1 :]
    return next((count for count, player in enumerate(from_mover) if player.user_id), 0)
