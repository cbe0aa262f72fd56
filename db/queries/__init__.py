"""All that can be asked of the database or changed in it. The migrations explain the columns."""

from collections.abc import Awaitable, Callable

import aiosqlite

from db.errors import outside_cause
from db.queries.appearances import AppearanceQueries
from db.queries.archive import ArchiveQueries
from db.queries.arrangements import ArrangementQueries
from db.queries.facts import FactQueries, OutageQueries
from db.queries.followers import FollowerQueries
from db.queries.leagues import LeagueQueries
from db.queries.memberships import MembershipQueries
from db.queries.mirrors import MirrorQueries
from db.queries.moves import MoveQueries
from db.queries.outbox import OutboxQueries
from db.queries.queues import AvoidanceQueries, QueueQueries
from db.queries.released import PostQueries
from db.queries.results import ResultQueries
from db.queries.reviews import ReviewQueries
from db.queries.settings import NoteQueries, SettingsQueries
from db.queries.tables import TableQueries
from db.queries.timers import TimerQueries


class Queries:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.tables = TableQueries(connection)
        self.moves = MoveQueries(connection)
        self.outbox = OutboxQueries(connection)
        self.posts = PostQueries(connection)
        self.timers = TimerQueries(connection)
        self.mirrors = MirrorQueries(connection)
        self.followers = FollowerQueries(connection)
        self.notes = NoteQueries(connection)
        self.people = SettingsQueries(connection, "people")
        self.servers = SettingsQueries(connection, "servers")
        self.appearances = AppearanceQueries(connection)
        self.memberships = MembershipQueries(connection)
        self.arrangements = ArrangementQueries(connection)
        self.leagues = LeagueQueries(connection)
        self.queues = QueueQueries(connection)
        self.avoidances = AvoidanceQueries(connection)
        self.results = ResultQueries(connection)
        self.archive = ArchiveQueries(connection)
        self.reviews = ReviewQueries(connection)
        self.outages = OutageQueries(connection)
        self.facts = FactQueries(connection)


class Transaction(Queries):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self._connection = connection
        self.after_commit: list[Callable[[], object]] = []
        """Called in order once it is on disk, in the task that wrote it."""

    async def attempt(self, write: Callable[["Transaction"], Awaitable[None]]) -> Exception | None:
        """If it fails, only its own part is undone, and its error is returned."""
        await self._connection.execute_fetchall("SAVEPOINT attempt")
        try:
            await write(self)
        except Exception as error:
            if outside_cause(error):
                raise  # a full or failing disk may have undone the other parts too
            await self._connection.execute_fetchall("ROLLBACK TO attempt")
            return error
        await self._connection.execute_fetchall("RELEASE attempt")
        return None
