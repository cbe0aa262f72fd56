import asyncio
import logging
from itertools import count

import pytest

from db import Database, DatabaseError
from db.migrate import MIGRATIONS, latest_version
from tests.db import kit
from tests.db.kit import ask, facts, names_in

NOW = latest_version()
FORGET = "DELETE FROM facts;"
FAULTY = "CREATE TABLE half (a); SELECT nonsense FROM half;"


@pytest.fixture
def upgrade(monkeypatch):
    async def open_with(path, *scripts):
        for number, script in enumerate(scripts, NOW + 1):
            monkeypatch.setitem(MIGRATIONS, number, script)
        await (await Database.open(path)).close()

    return open_with


def backup(path, steps=1):
    return path.with_name(f"turnpost.db.before-version-{NOW + steps}")


def version(path):
    return ask(path, "PRAGMA user_version")[0][0]


async def test_an_upgrade_has_one_backup_and_announces_each_migration(at_rest, upgrade, caplog):
    kit.crash_after(at_rest, "INSERT INTO facts VALUES ('last', 'move')")
    with caplog.at_level(logging.INFO, "turnpost.db"):
        await upgrade(at_rest, "UPDATE facts SET value = 'changed';", FORGET)
    copy = backup(at_rest)
    assert (version(copy), facts(copy)) == (NOW, {"kept": "yes", "last": "move"})
    assert names_in(at_rest.parent) == ["turnpost.db", copy.name, "turnpost.db.lock"]
    assert (version(at_rest), facts(at_rest)) == (NOW + 2, {})
    assert caplog.messages[-3:] == [
        f"Backed up the database to {copy}",
        f"Migrating the database to version {NOW + 1}",
        f"Migrating the database to version {NOW + 2}",
    ]


async def test_a_new_database_needs_no_backup(path, upgrade):
    await upgrade(path, FORGET)
    assert names_in(path.parent) == ["turnpost.db", "turnpost.db.lock"]


async def test_a_migration_that_keeps_failing_changes_nothing_and_has_one_backup(at_rest, upgrade):
    for attempt in "abc":
        ask(at_rest, f"UPDATE facts SET value = '{attempt}'")
        with pytest.raises(DatabaseError, match=f"version {NOW + 1}: .*nonsense"):
            await upgrade(at_rest, FAULTY)
    assert version(at_rest) == NOW
    assert ask(at_rest, "SELECT name FROM sqlite_master WHERE name = 'half'") == []
    assert names_in(at_rest.parent) == ["turnpost.db", backup(at_rest).name, "turnpost.db.lock"]
    assert facts(backup(at_rest)) == {"kept": "c"}


async def test_a_damaged_database_is_not_migrated_and_spoils_no_backup(at_rest, upgrade):
    with pytest.raises(DatabaseError):
        await upgrade(at_rest, FAULTY)
    good = backup(at_rest).read_bytes()
    kit.scribble_on(at_rest, "moves")
    with pytest.raises(DatabaseError, match="damaged"):
        await upgrade(at_rest, FORGET)
    assert (version(at_rest), backup(at_rest).read_bytes()) == (NOW, good)


async def test_without_room_for_a_backup_nothing_is_migrated(at_rest, upgrade):
    with (
        pytest.raises(DatabaseError, match="not migrated, because its backup"),
        kit.files_limited_to(at_rest.stat().st_size // 2),
    ):
        await upgrade(at_rest, FORGET)
    assert (version(at_rest), facts(at_rest)) == (NOW, {"kept": "yes"})
    assert names_in(at_rest.parent) == ["turnpost.db", "turnpost.db.lock"]


@kit.posix_only
def test_a_kill_at_any_step_leaves_the_old_content_somewhere(at_rest, upgrade):
    for step in count():
        killed = kit.killed_at(step, lambda: asyncio.run(upgrade(at_rest, FORGET)))
        old = backup(at_rest) if backup(at_rest).exists() else at_rest
        assert facts(old) == {"kept": "yes"}
        assert len(list(at_rest.parent.glob("*partial*"))) <= 1
        if not killed or version(at_rest) > NOW:
            break
    assert step > 6
    assert backup(at_rest).stat().st_mode & 0o777 == 0o600
    assert (facts(at_rest), list(at_rest.parent.glob("*partial*"))) == ({}, [])
