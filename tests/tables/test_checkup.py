import pytest

from db import stored_games
from tables.checkup import Fault, check_games
from tests.db.kit import ask, contents, stored_database

DAMAGE = [
    ("UPDATE tables SET details = '{' WHERE id = 2", Fault.DETAILS, 0),
    ("UPDATE tables SET details = CAST(x'ff' AS TEXT) WHERE id = 2", Fault.DETAILS, 0),
    ("UPDATE tables SET game = 'chess' WHERE id = 2", Fault.DETAILS, 0),
    ("DELETE FROM seats WHERE table_id = 2 AND seat = 2", Fault.DETAILS, 0),
    ("UPDATE tables SET state = NULL WHERE id = 2", Fault.STATE, 0),
    ("UPDATE tables SET state = '[]' WHERE id = 2", Fault.STATE, 0),
    ("UPDATE tables SET details = json_set(details, '$.turn', 999) WHERE id = 2", Fault.STATE, 0),
    ("""UPDATE tables SET draft = '[{"moves": ["take 9"]}]' WHERE id = 2""", Fault.DRAFT, 0),
    ("UPDATE moves SET events = '7' WHERE table_id = 2 AND ply = 3", Fault.EVENTS, 3),
    ("UPDATE tables SET setup = '' WHERE id = 2", Fault.SETUP, 0),
    ("UPDATE moves SET move = 'take 9' WHERE table_id = 2 AND ply = 4", Fault.MOVE, 4),
    ("DELETE FROM moves WHERE table_id = 2 AND ply > 5", Fault.REPLAY, 0),
]


@pytest.fixture
def path(tmp_path):
    return stored_database(tmp_path / "turnpost.db")


async def test_sound_games_from_an_older_release_pass_unmigrated(path):
    before, checked = contents(path.parent), []
    assert [f async for f in check_games(path, on_checked=lambda: checked.append(1))] == []
    assert (len(checked), contents(path.parent)) == (4, before)


async def test_no_table_is_missed_between_two_batches(path):
    assert [game.table_id async for game in stored_games(path, at_a_time=3)] == [1, 2, 3, 4]


@pytest.mark.parametrize(("sql", "fault", "move"), DAMAGE)
async def test_a_damaged_table_is_named_and_no_other(path, sql, fault, move):
    ask(path, sql)
    found = [(f.table_id, f.fault, f.move) async for f in check_games(path)]
    assert found == [(2, fault, move)]
