"""What every service of `tables` and `clubs` stands on."""

from collections.abc import Callable, Sequence
from datetime import datetime

from db import Database
from db.group_commit import GroupCommit
from tables.core.changes import Changes
from tables.core.outbox import Outbox
from tables.core.store import TableStore
from tables.core.timers import Timers
from tables.core.uptime import Uptime
from tables.members import AllPresent, Members
from tables.tuning import TableTuning


class Core:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        tuning: TableTuning,
        members: Members | None = None,
        computer_names: Callable[[str], Sequence[str]] = lambda _: ("Computer",),
    ) -> None:
        self.database = database
        self.read = database.read
        self.tuning = tuning
        self.members = members or AllPresent()
        self.computer_names = computer_names
        """In a language, for a seat that opens without a click."""
        self._clock = clock
        self.store = TableStore(database, tuning.most_tables_suggested)
        commits = GroupCommit(database)
        self.changes = Changes(commits, self.store, self.now)
        self.outbox = Outbox(self.read, commits, self.now, tuning.unwritable_seconds)
        self.uptime = Uptime(database, self.now)
        self.timers = Timers(database, self.now, self.uptime, tuning.heartbeat_seconds)

    def now(self) -> float:
        """In whole seconds, so that a timer that wakes a hair early finds itself due."""
        return round(self._clock().timestamp())
