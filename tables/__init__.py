"""A table's life: lobby, turns, seats, clocks, and what is still to be posted.

The data that passes in and out is in `tables.plain`.
"""

from db import Owner, Unwritable
from tables.checkup import Fault, Finding, check_games
from tables.community.people import People
from tables.community.servers import Servers
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.core.outbox import Outbox
from tables.core.store import TableStore
from tables.events import Agent
from tables.life.deals import Editions
from tables.life.halts import Halts
from tables.life.mirrors import Mirrors
from tables.life.openings import Venue
from tables.permissions import Right, may
from tables.play.practice import Practice
from tables.posting.due import DueMessages
from tables.refusals import BadMove, Damaged, NotAGameChannel, Stale
from tables.services import TableServices
from tables.tuning import TableTuning

__all__ = [
    "Agent",
    "BadMove",
    "Core",
    "Damaged",
    "DueMessages",
    "Editions",
    "Fault",
    "Finding",
    "Halts",
    "LoadedTable",
    "Mirrors",
    "NotAGameChannel",
    "Outbox",
    "Owner",
    "People",
    "Practice",
    "Right",
    "Servers",
    "Stale",
    "TableServices",
    "TableStore",
    "TableTuning",
    "Unwritable",
    "Venue",
    "check_games",
    "may",
]
