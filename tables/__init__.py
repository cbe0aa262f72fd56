"""A table's life: lobby, turns, seats, clocks, and what is still to be posted.

The data that passes in and out is in `tables.plain`.
"""

from db import Unwritable
from tables.hall import Hall
from tables.life.lobby import Editions
from tables.play.practice import Practice
from tables.refusals import BadMove, Damaged, NotAGameChannel, Stale
from tables.storage.checkup import Fault, Finding, check_games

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
