"""Text in any script, made to fit: first smaller, then hyphenated, and at last cut short."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, pairwise, product, zip_longest
from math import ceil
from threading import Lock
from typing import NamedTuple

import regex
from PIL import Image, ImageDraw

from render.art import sprites
from render.art.cache import ImageCache, Sprite
from render.art.fonts import MAIN_FACE, SIZE, Face, drawable, font, glyphs, is_plain, language_of
from render.art.pastes import Paste, Pastes, clustered, placed
from render.art.theme import WHITE, Colour

LINE_HEIGHT = 1.15
CAP_HEIGHT = 0.705
_SMALLEST = 0.62
"""How far text shrinks before it is cut."""
_EMOJI_WIDTH = 1.12
_IDEOGRAPH = r"\p{Han}\p{Hiragana}\p{Katakana}"
_OPENING = r"\p{Ps}\p{Pi}"
_STOP = r"[\u3001\u3002\u300b\u300d\u300f\uff01\uff09\uff0c\uff1a\uff1b\uff1f]"
"""The full-width punctuation that ends a clause."""
_WORD = regex.compile(rf"[^ ]+?(?:(?<=\p{{L}}-)|(?<={_STOP})(?!{_STOP})|(?= |$)) *")
"""What a line is not broken within. Chinese does not show where a word ends, so it is a clause."""
_CHARACTER = regex.compile(
    rf"""(?: [{_OPENING}]* [{_IDEOGRAPH}] [[\p{{P}}ー]--[{_OPENING}]]*  # with its punctuation
        | [^{_IDEOGRAPH}]+? (?= [{_OPENING}]*[{_IDEOGRAPH}] | $ )
    ) \ *""",
    regex.VERBOSE | regex.VERSION1,
)
"""Of a clause that is too long for any line. Other letters and figures stay together."""
_ONSET = regex.compile(
    r"(?<=\p{L}\p{Ll})(?:sch[lmnrw]?|c[hk]|(?<=[^aeiouäöü])s[pt]r?|[bfgkp][lr]|[dt]r|[^aeiouäöü\W])"
    r"(?=[aeiouäöü]\p{Ll})"
)
"""The consonants that begin a syllable: where German breaks a word, near enough."""
_UNJOINED = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]+")
"""Text whose letters look the same whatever stands beside them."""
_LETTERS = ImageCache(ready_bytes=1_000_000, packed_bytes=3_000_000)
"""Apart from the sprites, which the endless names in joined scripts would otherwise push out."""
_FREETYPE = Lock()  # a loaded font must not be used by two threads at once


class Run(NamedTuple):
    """A stretch of text in one face and one direction, or one emoji."""

    text: str
    face: Face | None


def width_of(text: str, size: float) -> float:
    return size * _width(text)


def fitted(text: str, size: int, room: sprites.Size, lines: int) -> tuple[int, tuple[str, ...]]:
    """The largest size up to `size` at which the text fits, and its lines."""
    width, height = room
    text, least = drawable(text), ceil(size * _SMALLEST)
    if lines == 1 and (ems := _width(text.strip())):
        size = max(least, min(size, int(width / ems) + 1))  # spares the sizes that cannot fit
    # Words are broken only if they cannot be kept whole at any size.
    sizes = range(size, least - 1, -1)
    for is_breaking, trial in product((False, True) if lines > 1 else (False,), sizes):
        most = max(1, min(lines, int(height / (trial * LINE_HEIGHT))))
        wrapped = _wrapped(text, width / trial, most, is_breaking=is_breaking)
        if all(width_of(line, trial) <= width for line in wrapped):
            break
    return trial, tuple(shortened(line, width / trial) for line in wrapped)


@lru_cache(maxsize=1536)
def block(
    text: str,
    largest: int,
    room: sprites.Size,
    lines: int,
    share: float,
    colour: Colour,
    outline: Colour | None,
) -> tuple[Pastes, float, float]:
    """Text fitted into the room, with a `share` of the spare width before it, and its extent."""
    size, wrapped = fitted(text, largest, room, lines)
    pitch, letters = size * LINE_HEIGHT, list[Paste]()
    for index, line in enumerate(wrapped):
        left = (room[0] - width_of(line, size)) * share
        middle = (room[1] + (2 * index + 1 - len(wrapped)) * pitch) / 2
        letters += _line(line, size, left, middle, colour, outline)
    return clustered(letters), max(width_of(line, size) for line in wrapped), len(wrapped) * pitch


def _line(
    text: str, size: int, x: float, middle: float, colour: Colour, outline: Colour | None
) -> Iterator[Paste]:
    """With its capitals in the middle."""
    layers = [(outline, max(1, round(size / 9))), (colour, 0)] if outline else [(colour, 0)]
    top = round(middle - _room(0, size)[1] / 2)  # once for all, or the letters would wobble
    for run in runs(text):
        if run.face is None:
            sticker = sprites.emoji(run.text, size, WHITE)
            left = x + (size * _EMOJI_WIDTH - sticker.size[0]) / 2
            yield placed(sticker, round(left), round(middle - sticker.size[1] / 2))
        else:
            for (ink, stroke), (offset, part) in product(layers, _parts_of(run.text, run.face)):
                inked, right, down = _letter(part, run.face, size, stroke, ink)
                yield placed(inked, round(x + size * offset) + right, top + down)
        x += size * _ems(run)


def _margin(size: int) -> int:
    return size // 3


def _room(ems: float, size: int) -> sprites.Size:
    return ceil(size * ems) + 2 * _margin(size), ceil(size * 1.6)


def _parts_of(text: str, face: Face) -> Iterator[tuple[float, str]]:
    """Each with its offset in ems. Letters if possible: names are endless, and letters few."""
    if not _UNJOINED.fullmatch(text):
        yield 0, text
        return
    offset = 0.0
    for letter, following in zip_longest(text, text[1:], fillvalue=""):
        if letter != " ":
            yield offset, letter
        offset += _advance(letter, following, face)


@lru_cache(maxsize=4096)
def _advance(letter: str, following: str, face: Face) -> float:
    """In ems, with the kerning of the pair."""
    return _length(letter + following, face) - _length(following, face)


@lru_cache(maxsize=2048)
def _letter(
    text: str, face: Face, size: int, stroke: int, colour: Colour
) -> tuple[Sprite, int, int]:
    """With its corner, from where it begins at the top of its line."""
    inked = _inked(text, face, size, stroke, colour)
    width, height = _room(_length(text, face), size)
    return inked, (width - inked.size[0]) // 2 - _margin(size), (height - inked.size[1]) // 2


@_LETTERS.sprite
def _inked(text: str, face: Face, size: int, stroke: int, colour: Colour) -> Image.Image:
    """The middle of the text's room, as far as there is ink."""
    zoom, room = SIZE / size, _room(_length(text, face), size)
    large = Image.new("L", (round(room[0] * zoom), round(room[1] * zoom)))
    origin = _margin(size) * zoom, round((room[1] + size * CAP_HEIGHT) / 2) * zoom
    # Should FreeType give up on a glyph, a gap in a name is better than no picture.
    with _FREETYPE, suppress(OSError):
        ImageDraw.Draw(large).text(
            origin,
            text,
            255,
            font(face),
            "ls",
            language=language_of(text),
            stroke_width=round(stroke * zoom),
        )
    return sprites.tinted(sprites.trimmed(large.resize(room, Image.Resampling.HAMMING)), colour)


@lru_cache(maxsize=512)
def runs(text: str) -> tuple[Run, ...]:
    """The text's runs from left to right. Within a run, Pillow sees to the order."""
    if is_plain(text):
        return (Run(text, MAIN_FACE),) if text else ()
    found = glyphs(text)
    directed = zip(found, _leftwards([glyph.text for glyph in found]), strict=True)
    ordered: list[Run] = []
    for leftwards, stretch in groupby(directed, key=lambda pair: pair[1]):
        parts: list[Run] = []
        for face, group in groupby((glyph for glyph, _ in stretch), key=lambda glyph: glyph.face):
            texts = [glyph.text for glyph in group]
            if face:  # a space at the end of a run would stay on the wrong side of it
                texts = regex.split("( )", "".join(texts)) if leftwards else ["".join(texts)]
            parts += [Run(each, face) for each in texts if each]
        ordered += reversed(parts) if leftwards else parts
    return tuple(ordered)


def _leftwards(characters: Sequence[str]) -> list[bool]:
    """Which run from right to left: such letters, what lies between them, and numbers after."""
    codes = {"R": "R", "AL": "R", "L": "L", "EN": "1", "AN": "1"}
    kinds = "".join(codes.get(unicodedata.bidirectional(each[0]), " ") for each in characters)
    resolved = regex.sub(r"R(?:[^L]*[R1])?", lambda stretch: "R" * len(stretch[0]), kinds)
    return [kind == "R" for kind in resolved]


@lru_cache(maxsize=512)
def _width(text: str) -> float:
    return sum(map(_ems, runs(text)))


@lru_cache(maxsize=1024)
def _ems(run: Run) -> float:
    text, face = run
    if face is None:
        return _EMOJI_WIDTH
    if not _UNJOINED.fullmatch(text):
        return _length(text, face)
    return sum(_advance(*pair, face) for pair in zip_longest(text, text[1:], fillvalue=""))


@lru_cache(maxsize=1024)
def _length(text: str, face: Face) -> float:
    with _FREETYPE:
        return font(face).getlength(text) / SIZE


def _wrapped(text: str, ems: float, most: int, *, is_breaking: bool) -> list[str]:
    if most == 1:
        return [text.strip()]
    lines = [""]
    for word in _WORD.findall(text):
        parts, hyphen = _parts(word) if is_breaking and _width(word) > ems else ([word], "")
        for index, part in enumerate(parts):
            end = hyphen if index < len(parts) - 1 else ""
            if lines[-1] and len(lines) < most and _width(lines[-1] + part + end) > ems:
                lines[-1] += hyphen if index else ""
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines]


def _parts(word: str) -> tuple[list[str], str]:
    """Its characters or its syllables, and the sign for a break between two."""
    if len(characters := _CHARACTER.findall(word)) > 1:
        return characters, ""
    cuts = [0, *(onset.start() for onset in _ONSET.finditer(word)), len(word)]
    return [word[start:end] for start, end in pairwise(cuts)], "-"


def shortened(line: str, ems: float) -> str:
    """With its end cut off if it is wider than so many times its size."""
    if width_of(line, 1) <= ems:
        return line
    left = [glyph.text for glyph in glyphs(line)]
    while left and width_of(line, 1) > ems:
        left.pop()
        line = "".join(left).rstrip() + "…"
    return line
