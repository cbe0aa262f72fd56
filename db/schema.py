"""Telling Turnpost's database from other files, and a sound one from a damaged one."""

import sqlite3
from pathlib import Path

from db.errors import DamagedDatabase, WrongDatabase, code_of
from db.migrate import latest_version

_IN_EVERY_VERSION = {"tables", "seats", "moves"}
_MOST_FAULTS = 5


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Raises `WrongDatabase`."""
    try:
        [(version,)] = connection.execute("PRAGMA user_version")
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    except sqlite3.DatabaseError as error:
        if code_of(error) == sqlite3.SQLITE_NOTADB:
            raise _not_a_database(path) from error
        raise
    if path.stat().st_size == 1:  # which SQLite takes for empty
        raise _not_a_database(path)
    ours = names >= _IN_EVERY_VERSION
    if version > latest_version() and (ours or not names):
        raise WrongDatabase(f"The database {path} is from a newer Turnpost. Upgrade to use it.")
    if (version or names) and not (version > 0 and ours):
        raise WrongDatabase(f"{path} is a database, but not Turnpost's.")
    return int(version)


def damage_in(connection: sqlite3.Connection) -> list[str]:
    """The first things wrong with its pages and indexes, in SQLite's words."""
    try:
        rows = connection.execute(f"PRAGMA integrity_check({_MOST_FAULTS})").fetchall()
    except sqlite3.DatabaseError as error:
        if code_of(error) != sqlite3.SQLITE_CORRUPT:
            raise
        return ["some of its pages cannot be read"]
    lines = (line for (text,) in rows for line in text.splitlines())
    return [line for line in lines if line != "ok" and not line.startswith("***")]


def _not_a_database(path: Path) -> DamagedDatabase:
    return DamagedDatabase(f"{path} is not a database, or is badly damaged.")
