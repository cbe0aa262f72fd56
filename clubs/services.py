"""The services of `clubs`, wired together."""

from clubs.archive import Archive
from clubs.directory import Directory
from clubs.leagues.services import LeagueServices
from clubs.names import Names
from clubs.privacy import Privacy
from clubs.queue.matchmaker import Matchmaker
from clubs.queue.seeking import Seeking
from clubs.queue.store import QueueStore
from clubs.ratings import Ratings, count_game
from tables import TableServices


class ClubServices:
    def __init__(self, tables: TableServices) -> None:
        core = tables.core
        self.leagues = LeagueServices(tables)
        self.ratings = Ratings(core.read)
        self.archive = Archive(core, self.leagues.store)
        core.changes.after_saving.append(self.archive.file_game)
        self.names = Names(core, self.leagues.people)
        queues = QueueStore(core)
        self.seeking = Seeking(core, queues, tables.arrangements)
        self.matchmaker = Matchmaker(tables, queues)
        self.privacy = Privacy(core, tables.arrangements, self.leagues.people, self.seeking)
        core.changes.after_saving.append(count_game)
        self.directory = Directory(core, tables.due, self.leagues.store)
        tables.servers.when_changed.append(self.directory.settings_changed)
