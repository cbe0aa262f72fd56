"""Looking at database files from outside, and doing to them what crashes and disks do."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_STEPS = ("os.rename", "os.link", "os.remove", "sqlite3.connect")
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


@contextmanager
def another_process(code, path):
    """It runs the code, waits, and is killed when the block ends."""
    script = f"import db, pathlib, sqlite3, sys; path = pathlib.Path(sys.argv[1]); {code}"
    script += "; input('ready\\n')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, path], cwd=ROOT, **pipes) as process:
        try:
            assert process.stdout.readline().strip() == b"ready"
            yield
        finally:
            process.kill()


def killed_at(step, work):
    """Fork to do the work, with SIGKILL before its nth step on disk. False if it finished first."""
    steps = count()

    def strike(event, _):
        if event in _STEPS and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    if (child := os.fork()) == 0:
        try:
            sys.addaudithook(strike)
            work()
            os._exit(0)
        finally:
            traceback.print_exc()
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def stored_database(path):
    """From the first release: tables 1 to 4 are the four games, each with a draft."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((ROOT / "tests/stored/database-1.sql").read_text(encoding="utf-8"))
    return path
