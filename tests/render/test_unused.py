"""No message is left that nothing asks for."""

import json
from collections import defaultdict

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor
from typer.testing import CliRunner

from cli.app import app
from tests.render.asking import ROOT, asked_for, shipped

STRAYS = {
    *("stray", "button-stray", "refusal-stray", "game-stray", "command-game-stray"),
    *("truck-told-stray", "artdecko-why-stray", "artdecko-crib-stray-note"),
    *("lesson-combined-stray", "artdecko-step-stray", "truck-shape-stray"),
    # Each of these is made of words that the source has, but not in that place.
    *("button-elephant", "truck-why-join", "artdecko-read-zebra", "command-score-seed"),
}


def of_commands(parts, stem="command"):
    for part in parts:
        yield (key := f"{stem}-{part['name'].replace('_', '-')}")
        yield from of_commands(part.get("options", []), key)


class Catalogue(Visitor):
    """The English messages and terms, and those that each refers to."""

    def __init__(self):
        self.references = defaultdict(set)
        for file in (ROOT / "render/locales/en").iterdir():
            self.visit(FluentParser(with_spans=False).parse(file.read_text("utf-8")))

    def generic_visit(self, node):
        sign = "-" * isinstance(node, ast.Term | ast.TermReference)
        if isinstance(node, ast.Message | ast.Term):
            self._latest = self.references[sign + node.id.name]
        elif isinstance(node, ast.MessageReference | ast.TermReference):
            self._latest.add(sign + node.id.name)
        super().generic_visit(node)

    def reached_from(self, keys):
        return set(keys).union(*(self.reached_from(self.references.get(key, ())) for key in keys))


@pytest.fixture(scope="module")
def unused():
    catalogue = Catalogue()
    keys = {*catalogue.references, *STRAYS}
    commands = json.loads(CliRunner().invoke(app, ["commands", "--json"]).output)
    named = {key for key in keys if not key.startswith("command-")}
    return keys - catalogue.reached_from({*asked_for(named, shipped()), *of_commands(commands)})


def test_no_message_is_left_that_nothing_asks_for(unused):
    """If one of these is in use, spell its key whole, or add its stem to `asking.FROM_AFAR`."""
    assert not unused - STRAYS, " ".join(sorted(unused - STRAYS))


def test_stray_messages_would_be_noticed(unused):
    assert STRAYS - unused == set()


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": 'words("pace-live")'},
        {"a.py": '[words(f"pace-{name}") for name in ("live",)]'},
        {"a.py": 'words(f"pace-{p}")\nPACES', "b.py": 'PACES = ["live"]'},
        {"a.py": 'def say(what): words(f"pace-{what}")', "b.py": 'say("live")'},
        {"a.py": 'words(f"pace-{table.pace}")', "b.py": "class P(StrEnum): LIVE = auto()"},
        {"a.py": 'words(f"pace-{table.pace}")', "b.toml": 'key = "live"'},
        {"render/go/a.py": 'words(f"pace-{p}")', "rules/go/b.py": 'print("live")'},
    ],
)
def test_a_built_key_needs_its_part_at_hand(files):
    elsewhere = {"c.py": 'print("slow")'}
    assert asked_for({"pace-live", "pace-slow"}, files | elsewhere) == {"pace-live"}
