"""All that can be asked of the database or changed in it. The migrations explain the columns."""

import aiosqlite

from db.queries.appearances import Appearances
from db.queries.facts import Facts, Outages
from db.queries.memberships import Memberships
from db.queries.mirrors import Mirrors
from db.queries.moves import Moves
from db.queries.posts import Posts
from db.queries.results import Results
from db.queries.reviews import Reviews
from db.queries.settings import Notes, Settings
from db.queries.tables import Tables


class Queries:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.tables = Tables(connection)
        self.moves = Moves(connection)
        self.posts = Posts(connection)
        self.mirrors = Mirrors(connection)
        self.notes = Notes(connection)
        self.people = Settings(connection, "people")
        self.servers = Settings(connection, "servers")
        self.appearances = Appearances(connection)
        self.memberships = Memberships(connection)
        self.results = Results(connection)
        self.reviews = Reviews(connection)
        self.outages = Outages(connection)
        self.facts = Facts(connection)
