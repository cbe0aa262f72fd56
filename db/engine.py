"""What Turnpost needs of the SQLite that comes with Python."""

import sqlite3
from contextlib import closing

from db.errors import UnfitSQLite

OLDEST = (3, 32)
"""The first with `iif`. No query or migration may use anything later, such as RETURNING."""
_WAY_ON = "Use a Python with a newer SQLite, such as that of Turnpost’s Docker image."


def check_sqlite() -> str:
    """Returns its version. Raises `UnfitSQLite`."""
    version = ".".join(map(str, sqlite3.sqlite_version_info))
    if sqlite3.sqlite_version_info < OLDEST:
        needed = ".".join(map(str, OLDEST))
        raise UnfitSQLite(
            f"This Python has SQLite {version}, and Turnpost needs {needed} or newer. {_WAY_ON}"
        )
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json_valid(value) FROM json_each('[1]')")
        except sqlite3.OperationalError as error:
            raise UnfitSQLite(
                f"This Python’s SQLite {version} was built without the JSON functions, "
                f"which Turnpost needs. {_WAY_ON}"
            ) from error
    return version
