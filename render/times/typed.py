"""What is done to any typed time before it is read."""

import re
import unicodedata
from collections.abc import Iterable

from render.words import LANGUAGES, Words

OFF = "off"
LOCALES = tuple(language.replace("-", "_") for language in LANGUAGES)
"""Everyone may type in any of these, since many use Discord in a language not their own."""

_OFF_WORDS = (OFF, "none", "no", "-")
_DASHES = str.maketrans("‐–—−〜", "----~")  # noqa: RUF001
_DIGITS = str.maketrans("〇零一二兩三四五六七八九", "001223456789")
# After a word for "week", a numeral is the name of a day.
_NUMERAL = re.compile(r"(?<![週期])[〇零一二兩三四五六七八九十]+")


def tidied(text: str) -> str:
    """In lower case, with plain digits and dashes, and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_DASHES).split())


def in_digits(text: str) -> str:
    """With Chinese numerals below a hundred as digits."""

    def digits(numeral: re.Match[str]) -> str:
        tens, ten, ones = numeral[0].translate(_DIGITS).partition("十")
        return f"{tens or 1}{ones or 0}" if ten else tens

    return _NUMERAL.sub(digits, text)


def is_off(words: Words, text: str) -> bool:
    return tidied(text) in (*_OFF_WORDS, tidied(words("settings-off")))


def any_of(names: Iterable[str]) -> str:
    """A pattern that prefers the longest."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
