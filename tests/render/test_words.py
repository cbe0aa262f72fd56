import ast
import random
import re
from collections import Counter, defaultdict

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from render import words_in
from render.phrase import Phrase, form_of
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


def keys_in_source():
    trees = (ast.parse(text) for path, text in shipped().items() if path.endswith(".py"))
    for call in (node for tree in trees for node in ast.walk(tree)):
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


@pytest.mark.parametrize("key", ["coins", "truck-told-took"])
def test_a_missing_value_is_an_error_not_a_gap(key):
    with pytest.raises(LookupError, match=key):
        words_in()(key, name="Ann")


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


class Selectors(Visitor):
    """By variable, the variants that it chooses among."""

    def __init__(self):
        self.variants = defaultdict(list)

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, fluent.VariableReference):
            keys = (variant.key for variant in node.variants)
            self.variants[node.selector.id.name] += [
                key.name if isinstance(key, fluent.Identifier) else int(key.value) for key in keys
            ]
        self.generic_visit(node)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_reads_as_fluent_makes_it_from_the_whole_catalogue(language):
    files = (ROOT / "render/locales" / language).iterdir()
    whole = FluentParser(with_spans=False).parse("\n".join(f.read_text("utf-8") for f in files))
    bundle = FluentBundle([language], functions={"FORM": form_of}, use_isolating=False)
    bundle.add_resource(whole)
    words, dice, used = Words(language), random.Random(0), Selectors()
    used.visit(whole)
    anything = [0, 1, 2, -3, 12345, 2.5, "100%s {0}", Phrase(lambda form: f"<{form}>")]
    for name in (entry.id.name for entry in whole.body if isinstance(entry, fluent.Message)):
        variables = re.findall(r"\$([\w-]+)", words._catalogue._with_references(name))
        samples = [
            {each: dice.choice([*anything, *used.variants[each]]) for each in variables}
            for _ in range(3 if variables else 1)
        ]
        message = bundle.get_message(name)
        patterns = {f"{name}.{key}": pattern for key, pattern in message.attributes.items()}
        for key, pattern in {name: message.value, **patterns}.items():
            for values in samples if pattern else ():
                text, errors = bundle.format_pattern(pattern, values)
                assert (words(key, **values), []) == (text, errors), key


def test_fluent_is_not_asked_again_for_another_name():
    words = Words("en")
    said = [words("truck-told-took", name=name, truck=len(name)) for name in ("Al", "Ann")]
    assert said == ["Al took truck 2", "Ann took truck 3"]
    assert words._template.cache_info().misses == 1
