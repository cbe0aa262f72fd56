import pytest

from docs.make_rules import FILES, FOLDER, manual
from rules import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_says_what_the_bot_says(name):
    written = (FOLDER / f"{FILES[name]}.md").read_text(encoding="utf-8")
    assert written == manual(name), "run python docs/make_rules.py"
