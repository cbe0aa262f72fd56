"""All the tables of one bot."""

from collections.abc import Callable
from concurrent.futures import Executor
from datetime import datetime

from db import Database
from opponents import Thinkers
from tables.advice import Advice
from tables.computers import Computers
from tables.endings import Endings
from tables.history import History
from tables.lobby import Editions, Lobby
from tables.memberships import Memberships
from tables.mirrors import Mirrors
from tables.outbox import Outbox
from tables.people import People
from tables.privacy import Privacy
from tables.ratings import Ratings
from tables.review import Reviews
from tables.seats import Seats
from tables.servers import Servers
from tables.sights import Sights
from tables.store import Store
from tables.timers import Timers
from tables.turns import Turns
from tables.undo import Undo
from tables.upkeep import Upkeep
from tables.votes import Ballots


class Hall:
    """A request that is refused raises a `Refusal` and changes nothing."""

    def __init__(
        self,
        database: Database,
        now: Callable[[], datetime],
        workers: Executor,
        thinkers: Thinkers,
        advisers: Thinkers,
        editions: Editions,
    ) -> None:
        """`thinkers` play and `advisers` advise, so that no hint holds up a game."""
        store = Store(database, now, workers)
        self.lobby = Lobby(store, editions)
        self.turns = Turns(store)
        self.computers = Computers(store, thinkers)
        self.history = History(store)
        self.undo = Undo(store, self.history)
        self.seats = Seats(store, self.computers)
        self.upkeep = Upkeep(store)
        self.endings = Endings(store)
        self.ballots = Ballots(store)
        self.sights = Sights(store)
        self.advice = Advice(store, advisers)
        self.reviews = Reviews(store, self.history, advisers)
        self.mirrors = Mirrors(store)
        self.people = People(store)
        self.privacy = Privacy(store)
        self.servers = Servers(store)
        self.memberships = Memberships(store)
        self.ratings = Ratings(database.read)
        self.outbox = Outbox(store, self.people)
        self.timers = Timers(store, self.memberships)
