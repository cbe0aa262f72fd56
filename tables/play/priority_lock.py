"""A lock whose waiters are served by priority."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count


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
