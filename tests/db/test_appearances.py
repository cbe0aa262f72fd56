import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from db import Database

OLD = Path(__file__).parents[1] / "stored" / "database-1.sql"
ANN, BOB, CLEO = range(1456074443980800026, 1456074443980800029)


@pytest.fixture
async def upgraded(tmp_path):
    """In this file Cleo has left her seats. Here one is on offer, and table 4 is damaged."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(OLD.read_text(encoding="utf-8"))
        connection.executescript(
            "UPDATE seats SET player = json_set(player, '$.offered_to', 7) WHERE table_id = 2;"
            "UPDATE posts SET caused_by = 8 WHERE table_id = 3;"
            "UPDATE tables SET details = '{' WHERE id = 4;"
            "UPDATE seats SET player = '{' WHERE table_id = 4 AND seat = 1;"
        )
    database = await Database.open(tmp_path / "old.db")
    yield database
    await database.close()


async def test_the_upgrade_finds_everyone_and_every_server(upgraded):
    found = {user: await upgraded.read.appearances.of_person(user) for user in (ANN, CLEO, 7, 8)}
    assert found == {ANN: [1, 2, 3, 4], CLEO: [1, 2, 3, 4], 7: [2], 8: [3]}
    assert await upgraded.read.memberships.all() == {1456074443980800022: True}


async def test_forgetting_people_and_servers_scans_nothing(upgraded):
    statements = []
    async with upgraded.writing() as queries:
        await upgraded._writer.set_trace_callback(statements.append)
        for query in (queries.appearances, queries.results, queries.notes):
            await query.of_person(BOB)
        await queries.results.ratings_of(BOB)
        await queries.results.forget(BOB)
        await queries.notes.forget(BOB)
        await queries.appearances.remove(BOB, 1)
        await queries.timers.due_by(0, most=1)
        await queries.memberships.open_tables(1, None)
        assert await queries.memberships.delete_some(1, tables=10)
        await upgraded._writer.set_trace_callback(None)
    assert len(statements) > 10
    for sql in statements:
        plan = await upgraded._writer.execute_fetchall(f"EXPLAIN QUERY PLAN {sql}")
        assert not re.search(r"\bSCAN (?!CONSTANT)", str(plan)), sql
