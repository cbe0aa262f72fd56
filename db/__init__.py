"""Storage: all the SQL, and the numbered migrations."""

from db.database import Database, claimed
from db.errors import DatabaseError, Unwritable, WrongDatabase
from db.queries import Queries
from db.queries.moves import MoveRow
from db.queries.results import RatingRow, ResultRow
from db.queries.tables import SeatRow, TableRow, WholeTable

__all__ = [
    "Database",
    "DatabaseError",
    "MoveRow",
    "Queries",
    "RatingRow",
    "ResultRow",
    "SeatRow",
    "TableRow",
    "Unwritable",
    "WholeTable",
    "WrongDatabase",
    "claimed",
]
