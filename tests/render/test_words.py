import ast
from collections import Counter

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from render import words_in
from render.trucks.terms import place_name, some_tiles
from render.words import LANGUAGES, Words
from tests.render.asking import ROOT, shipped

ENTRIES = [
    entry
    for file in (ROOT / "render/locales/en").iterdir()
    for entry in FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8")).body
]
KEYS = Counter(entry.id.name for entry in ENTRIES if isinstance(entry, fluent.Message))
REFUSALS = {"Refusal", "IllegalMove", "UnreadableMove", "AmbiguousMove", "BadSetup", "BadFile"}
SOURCE = [
    node
    for path, text in shipped().items()
    if path.endswith(".py")
    for node in ast.walk(ast.parse(text))
]


def keys_in_source():
    for call in SOURCE:
        if isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant):
            name = ast.unparse(call.func).rpartition(".")[2]
            if name == "words":
                yield call.args[0].value.partition(".")[0]
            elif name in REFUSALS:
                yield f"refusal-{call.args[0].value}"


def test_the_catalogue_parses_and_names_each_message_once():
    assert [entry.content for entry in ENTRIES if isinstance(entry, fluent.Junk)] == []
    assert [key for key, count in KEYS.items() if count > 1] == []


def test_every_message_and_refusal_named_in_the_source_exists():
    used = set(keys_in_source())
    assert len(used) > 100
    assert used - KEYS.keys() == set()


def test_apostrophes_are_curly():
    catalogues = list((ROOT / "render/locales/en").iterdir())
    said = (line for file in catalogues for line in file.read_text("utf-8").splitlines())
    assert catalogues
    assert not [line for line in said if "'" in line and not line.startswith("#")]


def test_no_sentence_ends_twice():
    catalogues = (ROOT / "render/locales").glob("*/*.ftl")
    said = [line for file in catalogues for line in file.read_text("utf-8").splitlines()]
    assert said
    assert not [line for line in said if line.endswith(("..", "。。"))]


def test_a_missing_value_is_an_error_not_a_gap():
    with pytest.raises(LookupError, match="coins"):
        words_in()("coins")


@pytest.mark.parametrize(
    ("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_series(items, text):
    assert words_in().series(items) == text


@pytest.mark.parametrize(
    ("key", "tiles", "text"),
    [
        ("truck-told-drew", ["elephant"], "Ann zog einen Elefanten"),
        ("truck-told-drew", ["elephant-f"], "Ann zog ein Elefantenweibchen"),
        ("truck-told-drew", ["sealion-bolt"], "Ann zog einen Seelöwen mit Blitz"),
        ("truck-told-born", ["turtle-young"], "ein Schildkrötenbaby kam zur Welt!"),
        ("truck-means-load", ["camel", "camel", "coin"], "zu 2 Kamelen und einer Münze"),
        ("truck-means-take", ["camel", "camel", "stall-a"], "2 Kamele und ein Eisstand"),
    ],
)
def test_a_sentence_gets_the_form_of_a_phrase_that_it_asks_for(key, tiles, text):
    words = words_in("de")
    phrase = some_tiles(words, tiles)
    assert words(key, name="Ann", tile=phrase, tiles=phrase, count=len(tiles)) == text


def test_a_name_that_reads_like_a_phrase_is_not_declined():
    words = words_in("de")
    barn = place_name(words, "barn", "zoo")
    said = [words("truck-means-put", tile="Zebra", place=place) for place in (barn, "Stall")]
    assert said == ["Zebra in den Stall", "Zebra Stall"]


class References(Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_MessageReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_TermReference(self, node):  # noqa: N802
        self.names.add(f"-{node.id.name}")
        self.generic_visit(node)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_that_is_parsed_alone_is_whole_and_brings_what_it_refers_to(language):
    words, parser = Words(language), FluentParser(with_spans=False)
    for file in (ROOT / "render/locales" / language).iterdir():
        for entry in parser.parse(file.read_text(encoding="utf-8")).body:
            if isinstance(entry, fluent.Message | fluent.Term):
                name = "-" * isinstance(entry, fluent.Term) + entry.id.name
                [alone] = parser.parse(words._sources[name]).body
                assert alone.equals(entry, ["span", "comment"]), name
                words._parsed.clear()
                words._parse(name)
                assert References(entry).names <= words._parsed, name
