"""What can go wrong with the database."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

Cause = Literal["full", "locked", "failing"]
_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_CANTOPEN: "failing",
    sqlite3.SQLITE_IOERR: "failing",
    sqlite3.SQLITE_READONLY: "failing",
}


class DatabaseError(Exception):
    """The file cannot be used. The message is for whoever runs the bot."""


class WrongDatabase(DatabaseError):
    """The file is not one for this Turnpost, so trying again will not help."""


class DamagedDatabase(WrongDatabase):
    """The file's pages are not as SQLite wrote them."""


class UnfitSQLite(WrongDatabase):
    """The SQLite of this Python lacks what the queries use, whatever the file."""


class Unwritable(Exception):
    """Nothing can be stored just now, for a reason outside the bot. Nothing was changed."""

    def __init__(self, cause: Cause, error: BaseException) -> None:
        super().__init__(str(error))
        self.cause = cause


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def outside_cause(error: BaseException) -> Cause | None:
    """Why nothing can be written, if the error lies with the disk or another program."""
    return _CAUSES.get(code_of(error))


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    """Turn the system's and SQLite's errors into a `DatabaseError`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"{what_failed}: {_reason(error)}.") from error


@contextmanager
def noticing_damage(path: Path) -> Iterator[None]:
    """Any query may be the first to meet a damaged page. Raises `DamagedDatabase`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if code_of(error) == sqlite3.SQLITE_CORRUPT:
            raise DamagedDatabase(f"The database {path} is damaged.") from error
        raise


def _reason(error: Exception) -> str:
    """Of the several files in play, say which one is closed to us."""
    if isinstance(error, PermissionError) and error.errno == errno.EACCES and error.filename:
        file = Path(error.filename).absolute()
        closed = file if os.path.lexists(file) else f"the folder {file.parent}"
        return f"this account lacks permission for {closed}"
    return getattr(error, "strerror", None) or str(error)
