import asyncio
import errno
import os
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from db import Database, DatabaseError, back_up, restore
from db.migrate import latest_version
from tests.db import kit
from tests.db.kit import ask, contents, facts, names_in

LAST_MOVE = "INSERT INTO facts VALUES ('last', 'move')"


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


@pytest.fixture
def backup(at_rest, shelf):
    back_up(at_rest, shelf / "monday.db")
    return shelf / "monday.db"


def put_back(backup, path):
    return restore(backup, path, lambda copy: None)


async def test_a_backup_taken_during_play_holds_whole_transactions(database, path, shelf):
    async def play():
        for number in count():
            async with database.writing() as queries:
                await queries.facts.save("state", str(number))
                await queries.facts.save("log", str(number))
            moved.set()

    moved, copies = asyncio.Event(), []
    playing = asyncio.create_task(play())
    for name in "abcde":
        moved.clear()
        await moved.wait()
        await asyncio.to_thread(back_up, path, shelf / name)
        copies.append(facts(shelf / name))
    playing.cancel()
    assert all(copy["state"] == copy["log"] for copy in copies)
    assert copies[0] != copies[-1]
    assert names_in(shelf) == list("abcde")


@kit.posix_only
def test_a_backup_is_private_and_changes_nothing_even_after_a_crash(at_rest, shelf):
    kit.crash_after(at_rest, LAST_MOVE)
    before = contents(at_rest.parent)
    back_up(at_rest, shelf / "b")
    assert contents(at_rest.parent) == before
    assert facts(shelf / "b") == {"kept": "yes", "last": "move"}
    assert (shelf / "b").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("turnpost.db", "exists"),
        ("turnpost.db-wal", "itself uses"),
        ("turnpost.db-shm", "itself uses"),
        ("crashed", "crashed-wal exists"),
        (".", "is a folder"),
        ("absent/b.db", "There is no folder .*absent"),
    ],
)
def test_a_backup_takes_no_other_files_place(at_rest, name, complaint):
    (at_rest.parent / "crashed-wal").write_text("left over")
    before = contents(at_rest.parent)
    with pytest.raises(DatabaseError, match=complaint):
        back_up(at_rest, at_rest.parent / name)
    assert contents(at_rest.parent) == before


def test_a_backup_does_not_overwrite_a_file_that_appears_meanwhile(at_rest, shelf, monkeypatch):
    monkeypatch.setattr("db.backup.copy", lambda *_: (shelf / "b").write_text("theirs"))
    with pytest.raises(DatabaseError, match="exists"):
        back_up(at_rest, shelf / "b")
    assert contents(shelf) == {"b": b"theirs"}


def test_a_backup_can_go_to_a_disk_without_links(at_rest, shelf, monkeypatch):
    def no_links(*_):
        raise OSError(errno.EPERM, "not permitted")

    monkeypatch.setattr(os, "link", no_links)
    back_up(at_rest, shelf / "b")
    assert (names_in(shelf), facts(shelf / "b")) == (["b"], {"kept": "yes"})


def test_a_backup_into_a_closed_folder_names_the_folder(at_rest, shelf, monkeypatch):
    def denied(**_):
        raise PermissionError(errno.EACCES, "Permission denied", str(shelf / ".partial"))

    monkeypatch.setattr("tempfile.mkstemp", denied)
    with pytest.raises(DatabaseError, match=r"lacks permission for the folder .*shelf\.$"):
        back_up(at_rest, shelf / "b")


def test_a_backup_that_fails_leaves_no_file(at_rest, shelf):
    with pytest.raises(DatabaseError, match="cannot be backed up"), kit.files_limited_to(50_000):
        back_up(at_rest, shelf / "b")
    kit.scribble_on(at_rest, "moves")
    with pytest.raises(DatabaseError, match="damaged"):
        back_up(at_rest, shelf / "b")
    with pytest.raises(DatabaseError, match="no file"):
        back_up(shelf / "misspelt.db", shelf / "b")
    assert names_in(shelf) == []


async def test_a_restore_keeps_what_it_replaces_with_its_log(at_rest, backup):
    kit.crash_after(at_rest, LAST_MOVE)
    kept = put_back(backup, at_rest)
    await (await Database.open(at_rest)).close()
    assert facts(at_rest) == {"kept": "yes"}
    assert put_back(kept, at_rest) != kept
    assert facts(at_rest) == {"kept": "yes", "last": "move"}


@pytest.mark.parametrize("wreck", [b"", b"garbage" * 1000, None])
def test_a_restore_keeps_the_very_bytes_of_a_wreck(at_rest, backup, wreck):
    kit.crash_after(at_rest, LAST_MOVE)
    log = Path(f"{at_rest}-wal").read_bytes()
    at_rest.unlink() if wreck is None else at_rest.write_bytes(wreck)
    kept = put_back(backup, at_rest)
    assert (kept.read_bytes() if kept.exists() else None) == wreck
    assert Path(f"{kept}-wal").read_bytes() == log
    assert facts(at_rest) == {"kept": "yes"}


def test_a_restore_works_on_a_new_machine_and_over_a_newer_release(backup, tmp_path):
    path = tmp_path / "new" / "machine.db"
    assert put_back(backup, path) is None
    ask(path, f"PRAGMA user_version = {latest_version() + 1}")
    put_back(backup, path)
    assert path.read_bytes()[100:] == backup.read_bytes()[100:]
    assert ask(path, "PRAGMA user_version") == [(latest_version(),)]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (Path.unlink, "no file"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_text("milk, eggs"), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "monday.db is damaged"),
        (lambda file: kit.scribble_on(file, "moves"), "damaged"),
        (lambda file: ask(file, "DROP TABLE notes"), "notes.* is missing"),
        (lambda file: ask(file, "DROP TABLE seats"), "not Turnpost's"),
        (lambda file: ask(file, "PRAGMA user_version = 999"), "newer Turnpost"),
    ],
)
def test_a_bad_backup_is_not_restored(at_rest, backup, spoil, complaint):
    spoil(backup)
    before = contents(at_rest.parent)
    with pytest.raises(DatabaseError, match=complaint):
        put_back(backup, at_rest)
    assert contents(at_rest.parent) == before


async def test_a_database_in_use_is_not_replaced(at_rest, backup):
    ask(at_rest, LAST_MOVE)
    bot = await Database.open(at_rest)
    with pytest.raises(DatabaseError, match="already running"):
        put_back(backup, at_rest)
    await bot.close()
    with pytest.raises(DatabaseError, match="database itself"):
        put_back(at_rest, at_rest)
    assert facts(at_rest) == {"kept": "yes", "last": "move"}


@kit.posix_only
def test_a_database_that_another_program_has_open_is_not_replaced(at_rest, backup):
    code = "shell = sqlite3.connect(path); shell.execute('SELECT 1 FROM facts')"
    with kit.another_process(code, at_rest), pytest.raises(DatabaseError, match="Another program"):
        put_back(backup, at_rest)
    assert list(at_rest.parent.glob("*replaced*")) == []


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")
def test_a_restore_by_root_leaves_the_files_to_the_bots_account(at_rest, backup):
    os.chown(at_rest, 1234, 1234)
    put_back(backup, at_rest)
    owners = {(f.stat().st_uid, f.stat().st_mode & 0o777) for f in at_rest.parent.iterdir()}
    assert owners == {(1234, 0o600)}


@kit.posix_only
def test_a_restore_killed_at_any_step_leaves_the_old_database_or_the_new(at_rest, backup):
    kit.crash_after(at_rest, LAST_MOVE)
    old, new = {"kept": "yes", "last": "move"}, {"kept": "yes"}
    crashed, seen = contents(at_rest.parent), []
    for step in count():
        path = at_rest.parent / str(step) / at_rest.name
        path.parent.mkdir()
        for name, content in crashed.items():
            path.with_name(name).write_bytes(content)
        killed = kit.killed_at(step, partial(put_back, backup, path))
        seen.append(facts(path))
        if seen[-1] != old:
            assert facts(min(path.parent.glob("turnpost.db.replaced-*"))) == old
        if seen[-1] != old or not killed:
            break
    assert len(seen) > 10
    assert seen[-1] == new
