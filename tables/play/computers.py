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

    async def turn(self, loaded: LoadedTable, level: str, *, awaited: bool) -> list[str]:
        """The moves that finish the current turn.

        Tables where somebody has just clicked, and so it is `awaited`, go first. Of those, the
        one that is nearest to a person's turn does.
        """
        async with self._lock.held((not awaited, _computers_in_a_row(loaded.table))):
            return await self._think(loaded, level)

    async def _think(self, loaded: LoadedTable, level: str) -> list[str]:
        game, state, moves = loaded.table.game, loaded.state, list[str]()
        began = perf_counter()
        while game.turn(state) == loaded.table.turn:
            # Only a slow machine gets this far; it finishes the turn without searching.
            if level == "hard" and perf_counter() - began > _TURN_SECONDS:
                level = "normal"
            # Through a hash, so that a worker is told nothing about the order of the piles.
            seed = Chance(loaded.setup.seed or "", "computer", loaded.table.turn, len(moves))
            view = game.view(state, game.to_move(state))
            move = await self._thinkers.choose(game, view, level, str(seed.below(2**63)))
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
            self._pass_on()

    def _pass_on(self) -> None:
        if self._holder is None and self._queue:
            *_, self._holder = heapq.heappop(self._queue)
            self._holder.set()


def _computers_in_a_row(table: Table) -> int:
    from_mover = (table.players * 2)[(table.mover or 1) - 1 :]
    return next((count for count, player in enumerate(from_mover) if player.user_id), 0)
