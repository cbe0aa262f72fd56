import re
from collections import Counter
from pathlib import Path

import pytest

from inputs.ids import read_id, write_id
from render import words_in
from render.messages.lobby import computer_names
from render.messages.message import ROW_WIDTH
from render.messages.text import seat_emoji
from render.messages.trail import Trail
from rules import GAMES

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("package", ["clubs", "cogs", "db", "inputs", "tables"])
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
    assert read_id(write_id(Trail(game).action)) == Trail(game).action


def test_a_script_that_borrows_from_the_tests_is_run_with_their_packages():
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    with_them = re.findall(r"(?m): \.venv/\.dev\n\t\S+/python -m (\S+)", makefile)
    borrowing = [
        f"{file.parent.name}.{file.stem}"
        for folder in ("benchmarks", "docs")
        for file in (ROOT / folder).rglob("*.py")
        if re.search(r"(?m)^(from|import) tests\b", file.read_text(encoding="utf-8"))
    ]
    assert sorted(borrowing) == sorted(with_them)


def test_no_two_classes_of_the_machinery_share_a_name():
    """Each game has its own `State`, `Take` and so on, inside its package."""
    packages = (
        "cli",
        "clubs",
        "cogs",
        "db",
        "demo",
        "inputs",
        "released",
        "render/messages",
        "tables",
        "workers",
    )
    files = [file for package in packages for file in (ROOT / package).rglob("*.py")]
    texts = (file.read_text(encoding="utf-8") for file in (*files, ROOT / "bot.py"))
    names = Counter(name for text in texts for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    assert [name for name, count in names.items() if count > 1] == []
