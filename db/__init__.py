"""Storage: all the SQL, and the numbered migrations."""

from db.database import Database, DatabaseError
from db.queries import Queries
from db.rows import MoveRow, PostRow, SeatRow, TableRow, WholeTable

__all__ = [
    "Database",
    "DatabaseError",
    "MoveRow",
    "PostRow",
    "Queries",
    "SeatRow",
    "TableRow",
    "WholeTable",
]
