"""The message catalogues. Everything that a player reads comes from here."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from importlib.resources import files

from render.catalogue import Catalogue, Template
from rules import Refusal

DEFAULT_LANGUAGE = "en"
_LOCALES = files("render").joinpath("locales")
LANGUAGES = (
    DEFAULT_LANGUAGE,
    *sorted(f.name for f in _LOCALES.iterdir() if f.is_dir() and f.name != DEFAULT_LANGUAGE),
)
"""A folder each, named as Discord names the language."""


class Words:
    """One language's messages: `words("coins", count=2)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = language.replace("-", "_")
        """As Babel names it."""
        self._catalogue = Catalogue(language, _LOCALES.joinpath(language))
        self._deciding = cache(lambda key: self._catalogue_for(key).deciding(key))
        # Typed, since a name may read like a `Phrase`.
        self._template = lru_cache(maxsize=4096, typed=True)(self._template_anew)
        self._figure = lru_cache(maxsize=256)(self._catalogue.figure)

    def __call__(self, key: str, /, **values: str | int) -> str:
        if values and (deciding := self._deciding(key)):
            text, gaps = self._template(key, *map(values.get, deciding))
        else:
            text, gaps = self._template(key)
        if not gaps:
            return text
        shown = []
        for name in gaps:
            value = values.get(name)
            if value is None:
                raise LookupError(f"message {key}: no value for {name}")
            shown.append(value if isinstance(value, str) else self._figure(value))
        return text % tuple(shown)

    def __reduce__(self) -> tuple[object, ...]:
        """A painter's process has catalogues of its own."""
        return words_in, (self.language,)

    def __contains__(self, key: str) -> bool:
        return key in self._catalogue

    def _catalogue_for(self, key: str) -> Catalogue:
        """What is not translated is said in English."""
        return self._catalogue if key.partition(".")[0] in self else words_in()._catalogue

    def _template_anew(self, key: str, *values: str | int | None) -> Template:
        return self._catalogue_for(key).template(key, values)

    def series(self, items: Iterable[str]) -> str:
        """Such as "a, b and c"."""
        *first, last = [*items] or [""]
        return self("series-last", first=self.commas(first), last=last) if first else last

    def commas(self, items: Iterable[str]) -> str:
        """Such as "a, b, c"."""
        return self._comma.join(items)

    def sentences(self, items: Iterable[str]) -> str:
        return self._sentence_gap.join(items)

    @cached_property
    def _comma(self) -> str:
        return self("series-comma")

    @cached_property
    def _sentence_gap(self) -> str:
        return self("sentence-gap")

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
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2
