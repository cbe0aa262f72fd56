import re
from pathlib import Path

import pytest

import render.words
from demo.words import LANGUAGES, words_in
from rules import GAMES

FILES = [
    f
    for f in (Path(__file__).parents[2] / "demo").rglob("*")
    if f.suffix in (".py", ".js", ".html")
]
SOURCE = "".join(file.read_text(encoding="utf-8") for file in FILES)


def placeholders(language):
    return {key: sorted(re.findall(r"{\w+}", text)) for key, text in words_in(language).items()}


@pytest.mark.parametrize("language", render.words.LANGUAGES)
def test_the_page_speaks_each_language_of_the_bot(language):
    assert language in LANGUAGES
    assert placeholders(language) == placeholders("en")


def test_the_page_asks_only_for_words_that_there_are():
    asked = set(re.findall(r'(?:words\(|data-text=|data-label=)"([\w-]+)"', SOURCE))
    assert len(asked) > 30
    assert asked <= words_in("en").keys()


def test_the_demo_knows_no_game():
    assert [name for name in GAMES if name in SOURCE.lower()] == []
