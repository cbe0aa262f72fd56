"""The services of `clubs`, wired together."""

from clubs.archive import Archive
from clubs.leagues.services import LeagueServices
from clubs.names import Names
from clubs.privacy import Privacy
from clubs.ratings import Ratings, count_game
from tables import TableServices


class ClubServices:
    def __init__(self, tables: TableServices) -> None:
        core = tables.core
        self.leagues = LeagueServices(tables)
        self.ratings = Ratings(core.read)
        self.archive = Archive(core)
        core.changes.after_saving.append(self.archive.file_game)
        self.names = Names(core, self.leagues.people)
        self.privacy = Privacy(core, tables.arrangements, self.leagues.people)
        core.changes.after_saving.append(count_game)
