"""A table in words alone, made to be read aloud."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import regex

from render.picture import Picture
from render.words import Words
from rules import Seat

_CHANGE = regex.compile(r"(−?\d+(?::1)?) → (−?\d+(?::1)?)")
_COPIES = regex.compile(r" ×(\d+)")
_PRODUCT = regex.compile(r"(?<=\d)×(?=−?\d)")
_RATIO = regex.compile(r"\b(\d):1\b")
_SEX = regex.compile(r"(\d+)([♂♀])( (?=\d+♀))?")
_ORNAMENT = regex.compile("\\X(?<=[\\p{ExtPict}\ufe0f])\N{NO-BREAK SPACE}")


@dataclass(frozen=True)
class Passage:
    """Plain text under a heading. Each entry of `sentences` is about one thing, and gets a line."""

    title: str
    sentences: Sequence[str]
    seats: Sequence[Seat] = ()
    """The players whom it is about."""
    secret: bool = False
    """Whether it is part of the viewer's hand."""


@dataclass(frozen=True)
class Narrated(Picture):
    """A picture that has more to say than its alt text, to someone who does without pictures."""

    passages: Callable[[], Sequence[Passage]]

    def __reduce__(self) -> tuple[object, ...]:
        """A painter needs only the picture."""
        return partial(Picture, palette=self.palette), (self.alt, self.draw)


def own_first(seats: Sequence[Seat], viewer: Seat | None) -> list[Seat]:
    """The viewer, and then the others as they follow in turn."""
    return sorted(seats, key=lambda seat: seat < (viewer or 0))


def either(words: Words, items: Iterable[str]) -> str:
    """Such as "a, b or c"."""
    *first, last = [*items] or [""]
    return words("reading-either", first=words.commas(first), last=last) if first else last


def adorned(emoji: str, text: str) -> str:
    """After an emoji that adds nothing for a listener, and so is not read aloud."""
    return f"{emoji}\N{NO-BREAK SPACE}{text}"


def aloud(words: Words, text: str) -> str:
    """With words for the signs that shorten menus and stories, which screen readers may skip."""
    text = _CHANGE.sub(lambda both: words("reading-sign-change", old=both[1], new=both[2]), text)
    text = _RATIO.sub(lambda ratio: words("reading-sign-ratio", gold=ratio[1]), text)
    text = _COPIES.sub(lambda copies: words("reading-sign-copies", count=copies[1]), text)
    text = _PRODUCT.sub(words("reading-sign-times"), text)
    text = _SEX.sub(lambda sex: _sex(words, *sex.groups()), text)
    return _ORNAMENT.sub("", text).replace(" · ", words("series-comma"))


def _sex(words: Words, count: str, sign: str, gap: str | None) -> str:
    said = words("reading-sign-male" if sign == "♂" else "reading-sign-female", count=count)
    return said + words("series-comma") if gap else said
