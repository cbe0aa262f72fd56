from pathlib import Path

import pytest

from rules import GAMES

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("package", ["cogs", "tables", "db"])
def test_no_game_is_known_by_name(package):
    files = [file for file in (ROOT / package).rglob("*") if file.suffix in (".py", ".sql")]
    assert files
    for file in files:
        text = file.read_text(encoding="utf-8").lower()
        assert [name for name in (*GAMES, "art decko") if name in text] == [], file
