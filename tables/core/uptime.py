"""When the bot was down. No clock runs then."""

from collections.abc import Awaitable, Callable

from db import Database, Transaction

_ALIVE = "alive at"
_SHORTEST_OUTAGE = 30


class Uptime:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._was_stopped = False
        self.after_outage: list[Callable[[Transaction], Awaitable[None]]] = []

    def note_stopped(self) -> None:
        self._was_stopped = True

    async def beat(self) -> None:
        """Note that the bot runs, and first the outage if it has not."""
        now = self._now()
        async with self._database.writing() as transaction:
            alive = float(await transaction.facts.get(_ALIVE) or now)
            if self._was_stopped and now - alive >= _SHORTEST_OUTAGE:
                await transaction.outages.add(alive, now)
                for follow in self.after_outage:
                    await follow(transaction)
            await transaction.facts.save(_ALIVE, str(now))
        self._was_stopped = False
