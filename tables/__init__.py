"""A table's life: lobby, turns, seats, clocks, and what is still to be posted.

The data that passes in and out is in `tables.plain`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from db import Owner, Unwritable, check_sqlite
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
    "BadMove",
    "Damaged",
    "Editions",
    "Fault",
    "Finding",
    "Hall",
    "NotAGameChannel",
    "Practice",
    "Stale",
    "Unwritable",
    "check_games",
]

if TYPE_CHECKING:
    from released.hall import Hall
else:

    def __getattr__(name: str) -> object:
        """Released names stand on the packages above, so they are fetched only when asked for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("released.hall"), name)
