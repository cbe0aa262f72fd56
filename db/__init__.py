"""Storage: all the SQL, and the numbered migrations."""

from db.backup import back_up
from db.database import Database, claimed
from db.engine import check_sqlite
from db.errors import DamagedDatabase, DatabaseError, Unwritable, WrongDatabase, noticing_damage
from db.inspection import Health, StoredGame, examine, stored_games
from db.queries import Queries, Transaction
from db.queries.archive import Reader
from db.queries.followers import FollowerRow
from db.queries.moves import MoveRow
from db.queries.outbox import POST, OutboxRow, Owner, ShownRow
from db.queries.results import RatingRow, ResultRow
from db.queries.tables import OpenTableRow, SeatRow, TableRow, WholeTable
from db.queries.timers import TimerRow
from db.restoration import restore

__all__ = [
    "DamagedDatabase",
    "Database",
    "DatabaseError",
    "Health",
    "MoveRow",
    "Queries",
    "RatingRow",
    "ResultRow",
    "SeatRow",
    "StoredGame",
    "TableRow",
    "Unwritable",
    "WholeTable",
    "WrongDatabase",
    "back_up",
    "claimed",
    "examine",
    "noticing_damage",
    "restore",
    "stored_games",
]
