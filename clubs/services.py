"""The services of `clubs`, wired together."""

from clubs.names import Names
from clubs.privacy import Privacy
from clubs.ratings import Ratings, count_game
from tables import Core


class ClubServices:
    def __init__(self, core: Core) -> None:
        self.ratings = Ratings(core.read)
        self.names = Names(core)
        self.privacy = Privacy(core)
        core.changes.after_saving.append(count_game)
