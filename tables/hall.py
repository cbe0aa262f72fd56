"""All the tables of one bot."""

from concurrent.futures import Executor

from db import Database
from tables.endings import Endings
from tables.lobby import Editions, Lobby
from tables.outbox import Outbox
from tables.sights import Sights
from tables.store import Clock, Store
from tables.turns import Turns


class Hall:
    """A request that is refused raises a `Refusal` and changes nothing."""

    def __init__(
        self, database: Database, clock: Clock, thinkers: Executor, editions: Editions
    ) -> None:
        store = Store(database, clock)
        self.lobby = Lobby(store, editions)
        self.turns = Turns(store, thinkers)
        self.endings = Endings(store)
        self.sights = Sights(store)
        self.outbox = Outbox(store)
