"""The services of leagues, wired together."""

from clubs.leagues.due import LeagueMessages
from clubs.leagues.entries import Entries
from clubs.leagues.organising import Organising
from clubs.leagues.people import LeaguePeople
from clubs.leagues.results import LeagueResults
from clubs.leagues.rounds import Rounds
from clubs.leagues.store import LeagueStore
from clubs.leagues.upkeep import LeagueTables
from tables import TableServices


class LeagueServices:
    def __init__(self, tables: TableServices) -> None:
        core = tables.core
        self.store = store = LeagueStore(core)
        own_tables, results = LeagueTables(core, store, tables.arrangements), LeagueResults(store)
        self.entries = Entries(store)
        self.organising = Organising(core, store, own_tables)
        self.people = LeaguePeople(core.database, store)
        Rounds(core, store, own_tables, tables.replayer)  # only its timer ever calls it
        core.changes.after_saving.append(results.follow)
        tables.arrangements.when_held_up.append(results.held_up)
        tables.arrangements.when_lost.append(own_tables.do_without)
        self.messages = LeagueMessages(tables.due, store)
