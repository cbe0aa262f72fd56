"""A player's name as pictures can show it."""

from typing import Any

import regex

from render.art.fonts import glyphs
from render.scene import Scene
from rules import Seat

_TELLING = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]")


def drawn_name(scene: Scene[Any, Any], seat: Seat) -> str:
    """The name less what no font can draw, or the seat's label if that leaves nothing to go by."""
    name = " ".join(scene.name(seat).split())
    drawable = " ".join("".join(glyph.text for glyph in glyphs(name)).split())
    if drawable and (drawable == name or _TELLING.search(drawable)):
        return drawable
    return scene.words("seat-label", seat=seat)
