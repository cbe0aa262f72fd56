import ast
import re
from itertools import product
from pathlib import Path

import pytest

from render import messages
from render.messages.text import clipped, escaped, latest_that_fit
from render.words import length


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("Enclosure 2: a baby (+2 coins).", "Enclosure 2: a baby (+2 coins)."),
        ("**a** _b_ ~~c~~ `d` ||e||", r"\*\*a\*\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\|"),
        ("# big", r"\# big"),
        ("> quote", r"\> quote"),
        ("-# small", r"\-# small"),
        ("1. first", r"1\. first"),
        ("back\\", r"back\\"),
        ("<@1> <t:1>", "\\<@\u200b1> \\<t:1>"),
        ("[a](http://b.c)", "\\[a\\](http:\u200b//b.c)"),
        ("discord.gg/x :smile:", "discord.\u200bgg/x :\u200bsmile:"),
        ("two\nlines\u202e", "twolines"),
        ("שלום עולם: 3", "\u2068שלום עולם\u2069: 3"),
    ],
)
def test_escaped_text_shows_as_it_is(text, markdown):
    assert escaped(text) == markdown


def test_clipping_counts_an_emoji_twice_and_never_splits_it():
    assert clipped("🦓" * 5, 10) == "🦓" * 5
    assert clipped("🦓" * 6, 10) == "🦓" * 4 + "…"
    assert length(clipped("x" * 99, 10)) == 10


def test_a_long_story_keeps_its_end():
    story = [letter * 600 for letter in "abcd"]
    assert latest_that_fit(story, beside=["x" * 100]) == story[1:]
    assert latest_that_fit(story, beside=["x" * 300]) == story[2:]


def test_no_markup_is_handed_to_what_escapes_it():
    """A time or a mention would go out as its raw code, and a name with backslashes."""

    def calls(node, names):
        called = (n for n in ast.walk(node) if isinstance(n, ast.Call))
        return [n for n in called if getattr(n.func, "id", "") in names]

    escaping = {"escaped", "bold", "small"}
    files = sorted(Path(messages.__file__).parent.glob("*.py"))
    twice = [
        f"{file.name}:{outer.lineno}"
        for file in files
        for outer in calls(ast.parse(file.read_text("utf-8")), escaping)
        if calls(outer.args[0], {*escaping, "when", "mentions", "link", "place"})
    ]
    assert files
    assert twice == []


def test_the_quick_way_passes_only_what_needs_no_mending(monkeypatch):
    parts = ["a", "É", "1", " ", ".", ":", "//", "b:", "Discord", "@", "_", "-", "א", "\n"]
    parts += ["熊", "\N{FULLWIDTH COLON}", "\N{FULLWIDTH DIGIT ONE}", "🤖", "’", "DISCORD"]
    texts = ["".join(some) for some in product(parts, repeat=3)]
    quick = list(map(escaped, texts))
    monkeypatch.setattr("render.messages.text._HARMLESS", re.compile("(?!)"))
    assert quick == list(map(escaped, texts))
