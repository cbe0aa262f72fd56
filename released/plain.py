"""The released names of `tables.plain`."""

from dataclasses import dataclass

from clubs.plain import GameStats as Tally
from clubs.plain import PersonalData, Rating
from tables.plain import ServerSettings, Table
from tables.plain import Snapshot as Sight
from tables.plain import TurnInput as Request

__all__ = ["DuePost", "PersonalData", "Rating", "Request", "Sight", "Tally"]


@dataclass(frozen=True)
class DuePost:
    """A table whose live post lags behind it."""

    table: Table
    sight: Sight | None
    """Public. None for a table that never began, or was ended with a state that does not load."""
    server: ServerSettings
    changes: int
    """How many are shown once it is out. None are if it repeats an attempt."""
    is_new: bool
    """It takes a new message. Otherwise the live one is edited."""
    pings: tuple[int, ...] = ()
    silent: bool = False
    by_dm: bool = False
    """The first ping, the mover's, is wanted as a direct message instead."""
    mirrors: tuple[int, ...] = ()
