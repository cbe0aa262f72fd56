"""When the bot was down, or its machine asleep. No clock runs then."""

import math
from collections.abc import Awaitable, Callable

from db import Database, Transaction

_ALIVE = "alive at"
_SHORTEST_OUTAGE = 30


class Uptime:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._was_stopped = False
        self._expected_by = math.inf
        self.after_outage: list[Callable[[Transaction], Awaitable[None]]] = []

    def note_stopped(self) -> None:
        self._was_stopped = True

    def expect_beat_by(self, time: float) -> None:
        """Nothing tells a process that it was suspended, except that it wakes late."""
        self._expected_by = time

    async def beat(self) -> None:
        """Note that the bot runs, and first the outage if it has not."""
        now = self._now()
        self._was_stopped |= now - self._expected_by >= _SHORTEST_OUTAGE
        self._expected_by = math.inf
        async with self._database.writing() as transaction:
            alive = float(await transaction.facts.get(_ALIVE) or now)
            if self._was_stopped and now - alive >= _SHORTEST_OUTAGE:
                await transaction.outages.add(alive, now)
                for follow in self.after_outage:
                    await follow(transaction)
            await transaction.facts.save(_ALIVE, str(now))
        self._was_stopped = False
