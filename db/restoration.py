"""Putting a backup in a database's place."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from db import files
from db.backup import copy
from db.errors import DatabaseError, code_of, explained
from db.inspection import examine
from db.migrate import migrations_after

_JOURNALS = ("-wal", "-journal")


def restore(
    backup: Path, path: Path, check: Callable[[Path], object], *, repost: bool = False
) -> Path | None:
    """Return where the replaced database is kept, if there was one. Raises `DatabaseError`.

    `check` is given the copy that is about to be put in place, and may raise to prevent that.
    Stopped at any moment, it leaves either the old database or the restored one.
    """
    with explained(f"{backup} cannot be restored to {path}"):
        files.check_is_file(backup)
        if path.exists():
            files.check_is_file(path)
            if path.samefile(backup):
                raise DatabaseError(f"{backup} is the database itself. Name a backup.")
        path = files.real(path)
        with files.locked(path) as lock, files.draft_of(path) as draft:
            _give_to_owner_of(path, lock)
            copy(backup, draft)
            health = examine(draft)
            if health.damage:
                raise DatabaseError(f"The database {backup} is damaged: {health.damage[0]}.")
            check(draft)
            if repost:
                _make_posts_due(draft, health.version)
            kept = _set_aside(path)
            _give_to_owner_of(path, draft)
            files.publish(draft, path, replace=True)
    return kept


def _make_posts_due(path: Path, version: int) -> None:
    """Numbers are skipped: Discord would drop a post whose number was used since the backup."""
    is_open = "status IN ('lobby', 'playing') AND json_valid(details)"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for script in migrations_after(version).values():
            connection.executescript(script)
        connection.executescript(
            "UPDATE tables SET details = json_set(details, '$.post_number',"
            f" coalesce(json_extract(details, '$.post_number'), 0) + 1000) WHERE {is_open};"
            "UPDATE outbox SET due = due + 1, caused_by = NULL WHERE topic = 'post'"
            f" AND owner_id IN (SELECT id FROM tables WHERE {is_open});"
            "UPDATE sqlite_sequence SET seq = seq + 1000000 WHERE name = 'outbox';"
        )


def _set_aside(path: Path) -> Path | None:
    """Keep its very bytes, and clear away the journals, which would corrupt its successor."""
    endings = [end for end in (*_JOURNALS, "") if files.beside(path, end).exists()]
    if not endings:
        return None
    kept = _new_name_for(path)
    try:
        for ending in endings:
            with files.draft_of(files.beside(path, ".replaced")) as draft:
                shutil.copyfile(files.beside(path, ending), draft)
                _give_to_owner_of(path, draft)
                files.publish(draft, files.beside(kept, ending))
        if path.exists():
            _fold_in_journals(path)
    except (OSError, DatabaseError):
        for ending in endings:
            files.beside(kept, ending).unlink(missing_ok=True)
        raise
    for ending in (*_JOURNALS, "-shm"):
        files.beside(path, ending).unlink(missing_ok=True)
    files.sync_folder(path.parent)
    return kept


def _new_name_for(path: Path) -> Path:
    stamp = f".replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (files.beside(path, f"{stamp}-{n}" if n > 1 else stamp) for n in count(1))
    return next(name for name in names if not any(map(Path.exists, (name, *files.journals(name)))))


def _fold_in_journals(path: Path) -> None:
    """So that the old database is whole without them, should the restore go no further."""
    try:
        with closing(sqlite3.connect(path, timeout=1)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.DatabaseError as error:
        if code_of(error) == sqlite3.SQLITE_BUSY:
            raise DatabaseError(f"Another program has {path} open. Close it first.") from error
        if code_of(error) not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise


def _give_to_owner_of(path: Path, file: Path) -> None:
    """After `sudo`, the bot's own account must still be able to open its private files."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (path if path.exists() else path.parent).stat()
        os.chown(file, owner.st_uid, owner.st_gid)
