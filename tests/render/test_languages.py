"""Every translation against the English, the fonts and Discord's limits on commands."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import regex
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor
from typer.testing import CliRunner

from cli.app import app
from render.art.fonts import lacking
from render.words import DEFAULT_LANGUAGE, LANGUAGES, words_in
from rules import GAMES

LOCALES = Path(__file__).parents[2] / "render/locales"
translations = pytest.mark.parametrize("language", LANGUAGES[1:])

SPARE_VALUES = {
    r"artdecko-(told|plan)-(rose|fell|used-.*)": {"kind"},
    r"(kind|place|artdecko-place)-.*|tiles": {"form"},
    r"mark-.*": {"form", "count"},
    r"truck-told-went|artdecko-read-adjective": {"count"},
}
"""What the code gives these messages, and English has no use for."""

NAMES = {f"game-{name}" for name in GAMES}
SAME_AS_ENGLISH = {
    "de": {
        *("Bank", "Deck", "Depot", "Dynamo", "Gold", "Hand", "Manager"),
        *("Museum", "Renaissance", "normal"),
    },
}
"""Words that a language spells as English does."""


class Parts(Visitor):
    """What a pattern is made of."""

    def __init__(self, pattern):
        self.text, self.shown, self.used, self.references = "", set(), set(), set()
        self.visit(pattern)

    def generic_visit(self, node):
        match node:
            case (
                ast.TextElement(value=text)
                | ast.Placeable(expression=ast.StringLiteral(value=text))
            ):
                self.text += text
            case ast.Placeable() | ast.Variant():
                self.text += "\n"
            case ast.VariableReference():
                self.used.add(node.id.name)
            case ast.TermReference():
                self.references.add(f"-{node.id.name}")
            case ast.MessageReference():
                attribute = f".{node.attribute.name}" if node.attribute else ""
                self.references.add(node.id.name + attribute)
        match node:
            case ast.Placeable(expression=ast.VariableReference(id=variable)):
                self.shown.add(variable.name)
            case ast.Placeable(expression=ast.FunctionReference(arguments=arguments)):
                self.shown.add(arguments.positional[0].id.name)
        super().generic_visit(node)


@cache
def entries(language):
    """The command line speaks English only."""
    files = (file for file in (LOCALES / language).iterdir() if not file.name.startswith("cli"))
    parser = FluentParser(with_spans=False)
    return [entry for file in files for entry in parser.parse(file.read_text("utf-8")).body]


def patterns(language):
    for entry in entries(language):
        if isinstance(entry, ast.Message | ast.Term):
            key = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
            yield key, entry.value
            yield from ((f"{key}.{one.id.name}", one.value) for one in entry.attributes)


@cache
def catalogue(language):
    return {key: Parts(pattern) for key, pattern in patterns(language)}


def reached(language, key):
    """A message, and all that it refers to."""
    parts = catalogue(language)[key]
    return [parts, *(more for other in parts.references for more in reached(language, other))]


def shared(language):
    return sorted(catalogue(language).keys() & catalogue(DEFAULT_LANGUAGE).keys())


@translations
def test_it_parses_and_names_each_message_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    assert [key for key, n in Counter(key for key, _ in patterns(language)).items() if n > 1] == []


@translations
def test_no_message_is_missing_or_left_over(language):
    """A language may have helpers of its own, which only its other messages refer to."""
    english, own = catalogue(DEFAULT_LANGUAGE), catalogue(language)
    wanted = {key for key in english if not key.startswith("-")}
    wanted |= {f"{key}.name" for key in english if key.startswith("command-") and "." not in key}
    referred = {key for parts in own.values() for key in parts.references}
    assert sorted((wanted | referred) - own.keys()) == []
    assert sorted(own.keys() - wanted - referred) == []


@translations
def test_no_placeholder_is_unknown_or_lost(language):
    """What English only selects on, such as a count for a plural, may go unused."""
    faults = {}
    for key in shared(language):
        english, own = reached(DEFAULT_LANGUAGE, key), reached(language, key)
        spare = (values for keys, values in SPARE_VALUES.items() if regex.fullmatch(keys, key))
        given = set().union(*(parts.used for parts in english), *spare)
        unknown = {name for parts in own for name in parts.used} - given
        lost = {name for parts in english for name in parts.shown}
        lost -= {name for parts in own for name in parts.shown}
        if unknown or lost:
            faults[key] = {"unknown": unknown, "lost": lost}
    assert faults == {}


@translations
def test_nothing_is_left_in_english(language):
    english, own = catalogue(DEFAULT_LANGUAGE), catalogue(language)
    alike = SAME_AS_ENGLISH.get(language, set())
    left = {
        key: own[key].text
        for key in shared(language)
        if key not in NAMES
        and own[key].text == english[key].text
        and set(regex.findall(r"[A-Za-z]{2,}", own[key].text)) - alike
    }
    assert left == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_what_is_drawn(language):
    """Any term may end up in a picture, so every letter counts; signs only where drawn."""
    drawn = regex.compile(r"(artdecko-|truck-)?(picture|crib)-.*")
    missing = {
        key: signs
        for key, parts in catalogue(language).items()
        if (signs := lacking(regex.sub(r"\s" if drawn.match(key) else r"\P{L}", "", parts.text)))
    }
    assert missing == {}


## Commands


@pytest.fixture(scope="module")
def commands():
    return json.loads(CliRunner().invoke(app, ["commands", "--json"]).output)


def walk(parts):
    """Commands, their subcommands and their options."""
    for part in parts:
        yield part
        yield from walk(part.get("options", []))


def said(part, field, language):
    return part[field] if language == DEFAULT_LANGUAGE else part[f"{field}_localizations"][language]


def typed(commands, language):
    """What people type for each command and subcommand, by what they type in English."""
    names = {}
    for command in commands:
        english, own = f"/{command['name']}", f"/{said(command, 'name', language)}"
        names[english] = own
        for option in command.get("options", []):
            if option["type"] == 1:
                names[f"{english} {option['name']}"] = f"{own} {said(option, 'name', language)}"
    return names


def named_in(text):
    """From each slash that begins a word to the end of the text."""
    return [text[slash.start() :] for slash in regex.finditer(r"(?<![\p{Latin}\d])/\p{L}", text)]


def longest_at_start(text, names):
    found = (name for name in names if regex.match(rf"{name}(?!\p{{Latin}})", text))
    return max(found, key=len, default=text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_texts_name_the_commands_as_they_are_typed(commands, language):
    names, english = typed(commands, language), catalogue(DEFAULT_LANGUAGE)
    faults = {}
    for key, parts in catalogue(language).items():
        named = {longest_at_start(text, names.values()) for text in named_in(parts.text)}
        original = named_in(english[key].text) if key in english else []
        meant = {names.get(longest_at_start(text, names)) for text in original}
        if wrong := (named - set(names.values())) | (meant - named):
            faults[key] = wrong
    assert faults == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_is_translated_within_discords_limits(commands, language):
    for siblings in (commands, *(part.get("options", []) for part in walk(commands))):
        names = [said(part, "name", language) for part in siblings]
        assert len(set(names)) == len(names), names
    for part in walk(commands):
        name = said(part, "name", language)
        assert regex.fullmatch(r"[-_\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}", name)
        assert name == name.lower()
        assert 0 < len(said(part, "description", language)) <= 100, name
        assert all(0 < len(said(one, "name", language)) <= 100 for one in part.get("choices", []))


def test_no_command_is_too_long_in_all(commands):
    """Discord counts each field in the language in which it is longest."""

    def longest(part, field):
        return max(len(said(part, field, language)) for language in LANGUAGES)

    for command in commands:
        parts = [*walk([command])]
        choices = [choice for part in parts for choice in part.get("choices", [])]
        size = sum(longest(part, "name") + longest(part, "description") for part in parts)
        size += sum(longest(choice, "name") + len(str(choice["value"])) for choice in choices)
        assert size <= 8000, command["name"]


def test_each_language_has_a_name_of_its_own():
    assert len({words_in(language)("language") for language in LANGUAGES}) == len(LANGUAGES)
