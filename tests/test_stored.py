"""What users have stored opens, whole, in every release. Add files to `stored/`; never edit one."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, time
from pathlib import Path

import msgspec
import pytest

from db import Database
from opponents import Thinkers
from rules import GAMES, read_record
from tables import Hall
from tables.plain import Confirm
from tables.storage.stored import Stored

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
def hall(database):
    with ThreadPoolExecutor(1) as workers, closing(Thinkers()) as thinkers:
        now = datetime(2026, 1, 1, tzinfo=UTC)
        yield Hall(database, lambda: now, workers, thinkers, thinkers, {})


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
    stored, row = Stored.read(whole), whole.row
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
async def test_a_stored_game_goes_on(database, hall, table_id):
    table = Stored.read(await database.read.tables.get(table_id)).table
    assert len(await hall.history.turns(table_id)) == table.turn
    assert (await hall.people.settings(table.host_id)).time_zone == "Europe/Berlin"
    assert await hall.people.notes(table.host_id, table_id) == "a note"

    moves = len(await database.read.moves.all(table_id))
    await hall.turns.take_step(await hall.turns.panel(table_id, table.waiting_for), Confirm())
    assert len(await database.read.moves.all(table_id)) > moves


@pytest.mark.parametrize("database", [STORED / "database-2.sql"], indirect=True)
async def test_all_around_the_games_is_kept(database, hall):
    """Table 5 is a rated game that was played to its end and reviewed."""
    first, fifth = [Stored.read(await database.read.tables.get(n)).table for n in (1, 5)]
    assert (first.language, first.stints[0].player.name) == ("de", "Cleo")
    assert [target for _, target in await hall.mirrors.touching(first.channel_id, first)] == [
        fifth.channel_id
    ]
    assert (await hall.servers.settings(first.guild_id)).table_limit == 50
    assert (await hall.people.settings(first.host_id)).quiet_hours == (time(22), time(7))
    ladder = await hall.ratings.ladder(first.guild_id, "zooloretto")
    assert [(rating.name, rating.points) for rating in ladder] == [("Bob", 1138), ("Ann", 927)]
    assert len((await hall.reviews.get(fifth)).turning_points) == 3
