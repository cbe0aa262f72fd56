"""What users have stored opens, whole, in every release. Add files to `stored/`; never edit one."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, time
from pathlib import Path

import msgspec
import pytest

from clubs import Reader
from clubs.plain import GameSearch
from db import Database
from rules import GAMES, read_record
from tables import LoadedTable
from tables.plain import Confirm, HeadToHead, Person
from tests.tables.kit import services_on

STORED = Path(__file__).with_name("stored")
FINAL_SCORES = {
    "zooloretto-1.json": [33, 33, 23],
    "aquaretto-1.json": [32, 24, 32],
    "combined-1.json": [49, 55, 57],
    "artdecko-1.json": [114, 115, 100],
}


@pytest.mark.parametrize(("name", "scores"), FINAL_SCORES.items())
def test_a_record_plays_to_its_result(name, scores):
    record = read_record((STORED / name).read_bytes())
    game = GAMES[record.game]
    state = game.start(record.setup)
    for move in record.moves:
        state, _ = game.play(state, game.read_move(state, move))
    assert game.to_move(state) is None
    assert [score.total for score in game.scores(state)] == scores


@pytest.fixture(params=sorted(STORED.glob("database-*.sql")), ids=lambda file: file.stem)
async def database(request, tmp_path):
    """Tables 1 to 4 are the four games, each with a draft waiting for Confirm."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(request.param.read_text(encoding="utf-8"))
    database = await Database.open(tmp_path / "old.db")
    yield database
    await database.close()


@pytest.fixture
async def services(database):
    async with services_on(database, lambda: datetime(2026, 1, 1, tzinfo=UTC)) as both:
        yield both


def assert_holds(now, stored):
    """All that was stored is still there. A renamed field would fall back on its default."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_holds(now[key], value)
    elif isinstance(stored, list):
        for item, value in zip(now, stored, strict=True):
            assert_holds(item, value)
    else:
        assert now == stored


@pytest.mark.parametrize("table_id", [1, 2, 3, 4])
async def test_nothing_in_a_stored_table_is_dropped(database, table_id):
    whole = await database.read.tables.get(table_id)
    stored, row = LoadedTable.from_rows(whole), whole.row
    pairs = [
        (stored.table, row.details),
        (stored.setup, row.setup),
        (stored.state, row.state),
        (stored.steps, row.draft),
        *zip(stored.table.players, (seat.player for seat in whole.seats), strict=True),
    ]
    for move in await database.read.moves.all(table_id):
        pairs.append((stored.table.game.load_events(move.events), move.events))
    for now, text in pairs:
        assert_holds(json.loads(msgspec.json.encode(now)), json.loads(text))


@pytest.mark.parametrize("table_id", [1, 2, 3, 4])
async def test_a_stored_game_goes_on(services, table_id):
    tables, store = services.tables, services.tables.core.store
    loaded = await store.load(table_id)
    table = loaded.table
    assert (await tables.history.page(loaded, None)).last_turn == table.turn - 1
    assert (await tables.people.settings(table.host_id)).time_zone == "Europe/Berlin"
    assert await tables.people.notes(table.host_id, table_id) == "a note"

    moves = await store.count_moves(table_id)
    await tables.turns.take_step(loaded, Person(table.waiting_for, "Mover"), Confirm())
    assert await store.count_moves(table_id) > moves


@pytest.mark.parametrize("database", [STORED / "database-2.sql"], indirect=True)
async def test_all_around_the_games_is_kept(services):
    """Table 5 is a rated game that was played to its end and reviewed."""
    tables = services.tables
    first, fifth = (await tables.core.store.load(1)).table, await tables.core.store.load(5)
    assert (first.language, first.stints[0].player.name) == ("de", "Cleo")
    assert [target for _, target in await tables.mirrors.touching(first.channel_id, first)] == [
        fifth.table.channel_id
    ]
    assert (await tables.servers.settings(first.guild_id)).table_limit == 50
    assert (await tables.people.settings(first.host_id)).quiet_hours == (time(22), time(7))
    ladder = await services.clubs.ratings.leaderboard(first.guild_id, "zooloretto", 0)
    assert [(rating.name, rating.points) for rating in ladder.ratings] == [
        ("Bob", 1138),
        ("Ann", 927),
    ]
    reader = Reader(first.guild_id, 0, open_channels=[fifth.table.channel_id])
    [past] = (await services.clubs.archive.page(reader, GameSearch(), 0)).games
    assert (past.snapshot.table.id, past.outcome.scores) == (5, [HeadToHead("Bob", "Ann", 1, 0, 0)])
    assert len((await tables.reviews.get(fifth)).turning_points) == 3
