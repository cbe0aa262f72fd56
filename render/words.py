"""The message catalogues. Everything that a player reads comes from here."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentInt
from fluent.syntax import FluentParser

from render.phrase import form_of
from rules import Refusal

DEFAULT_LANGUAGE = "en"
_PARSER = FluentParser(with_spans=False)
_ENTRY = re.compile(r"(?m)^(-?[a-zA-Z][\w-]*) *=.*\n?(?:[^-#a-zA-Z\n].*\n?|\n)*")
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")
_LOCALES = files("render").joinpath("locales")
LANGUAGES = (
    DEFAULT_LANGUAGE,
    *sorted(f.name for f in _LOCALES.iterdir() if f.is_dir() and f.name != DEFAULT_LANGUAGE),
)
"""A folder each, named as Discord names the language."""


class _Figure(FluentInt):
    """Babel takes longer over a figure than Fluent over the rest of its sentence."""

    def format(self, locale: Locale) -> str:
        return str(int(self)) if 0 <= self < 1000 else super().format(locale)


_figure = lru_cache(maxsize=256)(_Figure)


class Words:
    """One language's messages: `words("coins", count=2)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = language.replace("-", "_")
        """As Babel names it."""
        # Isolation marks would be drawn into pictures; names are isolated where they need it.
        self._bundle = FluentBundle([language], functions={"FORM": form_of}, use_isolating=False)
        texts = (file.read_text("utf-8") for file in _LOCALES.joinpath(language).iterdir())
        self._sources = {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}
        self._parsed: set[str] = set()
        """Each is parsed when first needed: all would take a second and 7 MB in every process."""
        # Formatting is slow, and a table's menus and alt texts repeat the same phrases.
        self._format = lru_cache(maxsize=8192, typed=True)(self._format_anew)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, **values)

    def __reduce__(self) -> tuple[object, ...]:
        """A painter's process has catalogues of its own."""
        return words_in, (self.language,)

    def __contains__(self, key: str) -> bool:
        return key in self._sources

    def _format_anew(self, key: str, /, **values: str | int) -> str:
        name, _, attribute = key.partition(".")
        if self.language != DEFAULT_LANGUAGE and name not in self:
            return words_in()(key, **values)
        self._parse(name)
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        given = {k: _figure(v) if isinstance(v, int) else v for k, v in values.items()}
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"message {key}: {errors[0]}")
        return str(text)

    def _parse(self, name: str) -> None:
        """With the messages and terms that it refers to."""
        found, names = set[str](), {name}
        while names := {each for each in names - self._parsed - found if each in self}:
            sources = "".join(self._sources[each] for each in names)
            self._bundle.add_resource(_PARSER.parse(sources))
            found |= names
            names = set(_REFERENCE.findall(sources))
        self._parsed |= found  # only now, or another thread could find half of them

    def series(self, items: Iterable[str]) -> str:
        """Such as "a, b and c"."""
        *first, last = [*items] or [""]
        return self("series-last", first=self.commas(first), last=last) if first else last

    def commas(self, items: Iterable[str]) -> str:
        """Such as "a, b, c"."""
        return self("series-comma").join(items)

    def sentences(self, items: Iterable[str]) -> str:
        return self("sentence-gap").join(items)

    def refusal(self, refusal: Refusal) -> str:
        """A refusal whose values need no translating."""
        return self(f"refusal-{refusal.code}", **refusal.values)


_loaded = cache(Words)


@lru_cache(maxsize=64)
def _words_for(language: str) -> Words:
    known = (name for name in (language, language.partition("-")[0]) if name in LANGUAGES)
    return _loaded(next(known, DEFAULT_LANGUAGE))


def words_in(language: str = DEFAULT_LANGUAGE) -> Words:
    """By Discord's name for a language, such as "en-GB". English if it has no catalogue."""
    return _words_for(language)


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def length(text: str) -> int:
    """As Discord counts at its strictest, in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
