"""The files on disk: private, used by one bot at a time, and never half written."""

import errno
import glob
import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from db.errors import DatabaseError, WrongDatabase, noticing_damage

_PRIVATE = 0o600
"""They hold hidden cards and seeds."""


def real(path: Path) -> Path:
    """Links followed, as SQLite follows them before it names the files beside a database."""
    return Path(os.path.realpath(path))


def beside(path: Path, ending: str) -> Path:
    return path.parent / f"{path.name}{ending}"


def journals(path: Path) -> list[Path]:
    """Where SQLite may hold part of a database's content."""
    return [beside(path, "-wal"), beside(path, "-journal")]


def create(path: Path) -> None:
    """Empty and private, unless it is there. SQLite gives the journals the same mode."""
    with suppress(FileExistsError):
        path.touch(_PRIVATE, exist_ok=False)


def check_is_file(path: Path) -> None:
    if not path.exists():
        raise DatabaseError(f"There is no file {path}.")
    if not path.is_file():
        raise WrongDatabase(f"{path} is {'a folder, ' if path.is_dir() else ''}not a file.")


def check_access(path: Path, mode: int) -> None:
    """SQLite would not say what is wrong, or would quietly open the file for reading alone."""
    if path.exists() and not os.access(path, mode):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


@contextmanager
def locked(path: Path) -> Iterator[Path]:
    """Be the only bot or restore on a database. The system lets go when the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(beside(real(path), ".lock"), timeout=0, mode=_PRIVATE, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise DatabaseError(
            f"Another Turnpost is already running on the database {path}. Stop it first."
        ) from None
    try:
        yield Path(lock.lock_file)
    finally:
        lock.release()


def address_to_read(path: Path) -> str:
    """For a connection that changes no byte, and leaves nothing beside a database at rest."""
    check_is_file(path)
    path = real(path)
    check_access(path, os.R_OK)
    if any(journal.exists() for journal in journals(path)):
        how = "mode=ro"  # any other would fold the journal into the file
    elif os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
        how = "mode=rw"  # a read-only one could not remove the journal that it makes
    else:
        how = "immutable=1"  # no journal can be made here
    return f"{path.as_uri()}?{how}"


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The database as it is at the first query, whatever a running bot writes meanwhile."""
    address = address_to_read(path)
    with (
        noticing_damage(path),
        closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection,
    ):
        connection.executescript("PRAGMA query_only = ON; BEGIN;")
        yield connection


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty private file, to be filled and then published as the target."""
    prefix = f".{target.name}.turnpost-partial-"
    for abandoned in target.parent.glob(f"{glob.escape(prefix)}*"):
        abandoned.unlink(missing_ok=True)
    descriptor, name = tempfile.mkstemp(prefix=prefix, dir=target.parent)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for file in (Path(name), beside(Path(name), "-shm"), *journals(Path(name))):
            file.unlink(missing_ok=True)


def publish(draft: Path, target: Path, *, replace: bool = False) -> None:
    """Even after a power cut, the target is whole or is as it was."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    if replace:
        draft.replace(target)
    else:
        try:
            os.link(draft, target)  # unlike a rename, it never overwrites
        except OSError:
            if os.path.lexists(target):
                raise
            draft.rename(target)  # a file system without links
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
