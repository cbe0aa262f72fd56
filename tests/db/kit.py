"""Looking at database files from outside, and doing to them what crashes and disks do."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def ask(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def facts(path):
    return dict(ask(path, "SELECT name, value FROM facts"))


def names_in(folder):
    return sorted(file.name for file in folder.iterdir())


def contents(folder):
    """Without SQLite's shared memory, which any reader rebuilds."""
    return {f.name: f.read_bytes() for f in folder.iterdir() if not f.name.endswith("-shm")}


def crash_after(path, sql):
    """Leave the change in the write-ahead log alone, as a killed process does."""
    wal, aside = Path(f"{path}-wal"), Path(f"{path}-aside")
    before = path.read_bytes()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)
        shutil.copy(wal, aside)
    path.write_bytes(before)
    aside.rename(wal)


def scribble_on(path, table):
    [(page,)] = ask(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    [(size,)] = ask(path, "PRAGMA page_size")
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@contextmanager
def files_limited_to(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


_KILLER = """
import asyncio, os, signal, sys
from pathlib import Path
import db, db.migrate
path, steps = Path(sys.argv[1]), int(sys.argv[2])
def count(event, arguments):
    global steps
    if event in ("os.rename", "os.link", "os.remove", "sqlite3.connect"):
        steps -= 1
        if steps < 0:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(count)
"""


def killed_at(step, code, path):
    """Run code, with SIGKILL just before its nth step on disk. False if it finished first."""
    command = [sys.executable, "-c", _KILLER + code, path, str(step)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode in (0, -signal.SIGKILL), result.stderr
    return result.returncode != 0
