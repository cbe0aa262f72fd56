"""What can go wrong with the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Cause = Literal["full", "locked", "failing"]


class DatabaseError(Exception):
    """The file cannot be used. The message is for whoever runs the bot."""


class WrongDatabase(DatabaseError):
    """The file is not one for this Turnpost, so trying again will not help."""


class Unwritable(Exception):
    """Nothing can be stored just now, for a reason outside the bot. Nothing was changed."""

    def __init__(self, cause: Cause, error: sqlite3.Error) -> None:
        super().__init__(str(error))
        self.cause = cause


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    """Turn the system's and SQLite's errors into a `DatabaseError`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise DatabaseError(f"{what_failed}: {reason}.") from error
