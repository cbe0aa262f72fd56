"""A player's name as pictures can show it."""

from typing import Any

import regex

from render.art.fonts import drawable
from render.scene import Scene
from rules import Seat

_LETTER = regex.compile(r"[\p{L}\p{N}]")
_TELLING = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]")
_WORD = regex.compile(r"[\p{L}\p{N}\p{M}\p{Cf}]+")
_LEAST_KEPT = 0.75
"""Of the letters of a word that is drawn in part."""
_SHORTEST = 3
"""The letters that must be left of a name that loses most of them."""


def drawn_name(scene: Scene[Any, Any], seat: Seat) -> str:
    """The name less what no font can draw, or the seat's label if that is no longer their name."""
    return drawable_name(scene.name(seat)) or scene.words("seat-label", seat=seat)


def drawable_name(name: str) -> str:
    """Empty if what can be drawn of it is no longer their name."""
    name = " ".join(name.split())
    left = _drawable(name)
    return left if left == name or _is_recognisable(name, left) else ""


def _is_recognisable(name: str, left: str) -> bool:
    """Ornaments may go, and whole words in another script. A word with holes reads as another."""
    counts = [(_letters(_drawable(word)), _letters(word)) for word in _WORD.findall(name)]
    if any(0 < kept < _LEAST_KEPT * typed for kept, typed in counts):
        return False
    kept = _letters(left)
    return bool(_TELLING.search(left)) and (kept >= _SHORTEST or 2 * kept >= _letters(name))


def _drawable(text: str) -> str:
    return " ".join(drawable(text).split())


def _letters(text: str) -> int:
    return len(_LETTER.findall(text))
