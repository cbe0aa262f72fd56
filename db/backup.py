"""Verified copies of a database, which may be in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from db import files
from db.errors import DamagedDatabase, DatabaseError, WrongDatabase, explained
from db.schema import damage_in, version_of


def back_up(path: Path, target: Path) -> None:
    """Copy the database to a new file. Raises `DatabaseError`."""
    with explained(f"The database {path} cannot be backed up to {target}"):
        files.check_is_file(path)
        _check_is_new(target, files.real(path))
        with files.draft_of(target) as draft:
            copy(path, draft)
            files.publish(draft, target)


def back_up_before(version: int, path: Path) -> Path:
    """One file for each version, so that a migration that keeps failing piles nothing up."""
    target = files.beside(files.real(path), f".before-version-{version}")
    failure = f"The database was not migrated, because its backup {target} cannot be made"
    with explained(failure), files.draft_of(target) as draft:
        copy(path, draft)
        files.publish(draft, target, replace=True)
    return target


def copy(path: Path, empty_file: Path) -> None:
    """One moment of a Turnpost database, as a single file that has been read back."""
    with files.snapshot(path) as source, closing(sqlite3.connect(empty_file)) as target:
        if not version_of(source, path):
            raise WrongDatabase(f"{path} is empty.")
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
    with files.snapshot(empty_file) as written:
        if damage_in(written):
            raise DamagedDatabase(f"The database {path} is damaged.")


def _check_is_new(target: Path, database: Path) -> None:
    if target.is_dir():
        raise DatabaseError(f"{target} is a folder. Name a new file in it.")
    if not target.parent.is_dir():
        raise DatabaseError(f"There is no folder {target.parent}. Create it, or name another.")
    # SQLite would take a journal under the new file's name for part of it.
    for file in (target, *files.journals(target)):
        if os.path.lexists(file):
            raise DatabaseError(f"{file} exists, and is never overwritten. Choose another name.")
    own = (*files.journals(database), *(files.beside(database, end) for end in ("-shm", ".lock")))
    if files.real(target) in own:
        raise DatabaseError(f"The database itself uses the name {target}. Choose another.")
