"""One language's Fluent files, made into templates for Python's `%`.

Fluent takes long over a message, and with a player's name in it no two are alike. So Fluent is
given only the values that decide the wording, and leaves gaps for those that are merely shown.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources.abc import Traversable
from typing import NamedTuple
from uuid import uuid4

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentInt, fluent_number
from fluent.syntax import FluentParser

from render.phrase import form_of

_PARSER = FluentParser(with_spans=False)
_ENTRY = re.compile(r"(?m)^(-?[a-zA-Z][\w-]*) *=.*\n?(?:[^-#a-zA-Z\n].*\n?|\n)*")
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")
_SHOWN = re.compile(r"\{\s*\$([\w-]+)\s*\}")
_DECIDING = re.compile(r"\$([\w-]+)\s*(?:->|[,)])")
_EDGE = uuid4().hex
"""Stands on both sides of a gap's name. No message and no value holds it."""


class Template(NamedTuple):
    text: str
    """With `%s` for each gap. Without gaps, it is the message as it stands."""
    gaps: tuple[str, ...]
    """The variables that fill them, in order."""


class _Variables(NamedTuple):
    deciding: tuple[str, ...]
    """They choose a variant, or go to a function."""
    shown: tuple[str, ...]


class _Figure(FluentInt):
    """Babel takes longer over a figure than Fluent over the rest of its sentence."""

    def format(self, locale: Locale) -> str:
        return str(int(self)) if 0 <= self < 1000 else super().format(locale)


_figure = lru_cache(maxsize=256)(_Figure)


class Catalogue:
    def __init__(self, language: str, folder: Traversable) -> None:
        # Isolation marks would be drawn into pictures; names are isolated where they need it.
        self._bundle = FluentBundle([language], functions={"FORM": form_of}, use_isolating=False)
        self._locale = Locale.parse(language, sep="-")
        texts = (file.read_text("utf-8") for file in folder.iterdir())
        self._sources = {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}
        self._parsed: dict[str, _Variables] = {}
        """Each is parsed when first needed: all would take a second and 7 MB in every process."""

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    def deciding(self, key: str) -> tuple[str, ...]:
        """The variables whose values `template` needs."""
        return self._parse(key.partition(".")[0]).deciding

    def template(self, key: str, values: Iterable[str | int | None]) -> Template:
        """For these values of the deciding variables. None is one that was not given."""
        name, _, attribute = key.partition(".")
        variables, message = self._parse(name), self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        given: dict[str, str | int] = {each: f"{_EDGE}{each}{_EDGE}" for each in variables.shown}
        for each, value in zip(variables.deciding, values, strict=False):
            if value is not None:
                given[each] = _figure(value) if isinstance(value, int) else value
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"message {key}: {errors[0]}")
        parts = str(text).split(_EDGE)
        if len(parts) == 1:
            return Template(parts[0], ())
        return Template("%s".join(p.replace("%", "%%") for p in parts[::2]), tuple(parts[1::2]))

    def figure(self, number: float) -> str:
        """As Fluent would show it."""
        shown = _figure(number) if isinstance(number, int) else fluent_number(number)
        return shown.format(self._locale)

    def _parse(self, name: str) -> _Variables:
        if name not in self._parsed:
            source = self._with_references(name)
            self._bundle.add_resource(_PARSER.parse(source))
            deciding = {*_DECIDING.findall(source)}
            shown = {*_SHOWN.findall(source)} - deciding
            self._parsed[name] = _Variables(tuple(sorted(deciding)), tuple(shown))
        return self._parsed[name]

    def _with_references(self, name: str) -> str:
        """The source of a message, and of the messages and terms that it refers to."""
        found, names = {name: self._sources[name]}, [name]
        for each in names:
            for other in _REFERENCE.findall(found[each]):
                if other in self and other not in found:
                    found[other] = self._sources[other]
                    names.append(other)
        return "\n".join(found.values())
