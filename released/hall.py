"""`tables.Hall`."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from datetime import datetime
from typing import TypeVar

from clubs import ClubServices
from db import Database
from opponents import Thinkers
from released import community, life, play, posting
from tables import Core, Editions, TableServices, TableTuning
from workers import Workers

T = TypeVar("T")


class Hall:
    """All the tables of one bot. A request that is refused raises a `Refusal`."""

    def __init__(
        self,
        database: Database,
        now: Callable[[], datetime],
        threads: Executor,
        thinkers: Thinkers,
        advisers: Thinkers,
        editions: Editions,
    ) -> None:
        """Computers move at `computers.play_on`, or by themselves once the cogs are installed."""
        core = Core(database, now, TableTuning())
        self.services = services = TableServices(
            core,
            editions,
            threads=threads,
            thinkers=thinkers,
            advisers=advisers,
            replayer=_InThreads(threads),
        )
        services.autoplay.halted = True
        self.clubs = ClubServices(services)
        self.lobby = life.HallLobby(services)
        self.seats = life.HallSeats(services)
        self.upkeep = life.HallUpkeep(services)
        self.endings = life.HallEndings(services)
        self.ballots = life.HallBallots(services)
        self.turns = play.HallTurns(services)
        self.computers = services.autoplay
        self.undo = play.HallUndo(services)
        self.history = play.HallHistory(services)
        self.sights = play.HallSights(services)
        self.advice = play.HallAdvice(services)
        self.reviews = play.HallReviews(services)
        self.mirrors = posting.HallMirrors(services)
        self.outbox = posting.HallOutbox(services)
        self.people = community.HallPeople(services)
        self.privacy = self.clubs.privacy
        self.servers = community.HallServers(services)
        self.memberships = community.HallMemberships(services)
        self.ratings = community.HallRatings(database.read, self.clubs)
        self.timers = core.timers


class _InThreads(Workers):
    """Nobody closes a `Hall`, so it must start no process of its own."""

    def __init__(self, threads: Executor) -> None:
        super().__init__(1, "replayer")
        self._executor = threads

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        return await asyncio.wrap_future(self._executor.submit(job))
