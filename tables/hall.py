"""All the tables of one bot."""

from collections.abc import Callable
from concurrent.futures import Executor
from datetime import datetime

from db import Database
from opponents import Thinkers
from tables.community.memberships import Memberships
from tables.community.people import People
from tables.community.privacy import Privacy
from tables.community.ratings import Ratings
from tables.community.servers import Servers
from tables.life.endings import Endings
from tables.life.lobby import Editions, Lobby
from tables.life.seats import Seats
from tables.life.upkeep import Upkeep
from tables.life.votes import Ballots
from tables.looking.advice import Advice
from tables.looking.history import History
from tables.looking.mirrors import Mirrors
from tables.looking.review import Reviews
from tables.looking.sights import Sights
from tables.outbox import Outbox
from tables.play.computers import Computers
from tables.play.turns import Turns
from tables.play.undo import Undo
from tables.storage.store import Store
from tables.timing.timers import Timers


class Hall:
    """A request that is refused raises a `Refusal` and changes nothing."""

    def __init__(
        self,
        database: Database,
        now: Callable[[], datetime],
        threads: Executor,
        thinkers: Thinkers,
        advisers: Thinkers,
        editions: Editions,
    ) -> None:
        """`thinkers` play and `advisers` advise, so that no hint holds up a game."""
        store = Store(database, now, threads)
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
