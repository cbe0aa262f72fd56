from pathlib import Path

import pytest

from render import words_in
from render.messages.lobby import computer_names
from render.messages.message import ROW_WIDTH
from render.messages.text import seat_emoji
from render.messages.trail import Trail, read_trail
from rules import GAMES

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("package", ["cogs", "tables", "db"])
def test_no_game_is_known_by_name(package):
    files = [file for file in (ROOT / package).rglob("*") if file.suffix in (".py", ".sql")]
    assert files
    for file in files:
        text = file.read_text(encoding="utf-8").lower()
        assert [name for name in (*GAMES, "art decko") if name in text] == [], file


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_fits_what_all_games_share(game):
    most = game.players[-1]
    assert seat_emoji(most)
    assert len(computer_names(words_in())) >= most - 1
    assert len([*game.options, "hints", "rated", "language"]) <= ROW_WIDTH
    assert read_trail([game.name]) == Trail(game)
