"""Display lists: drawing that is laid out once, and from then on only pasted."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from weakref import WeakValueDictionary

from PIL import Image, ImageColor

from render.art import sprites, theme
from render.art.cache import Area, Sprite
from render.art.packed import OVERHEAD
from render.art.sprites import Corner, Size
from render.art.theme import Colour
from render.palette import Rgb
from render.pixels import Pixels

Paste = tuple["Sprite | Cluster | Rgb", int, int, int, int]
"""A sprite, a cluster or an opaque colour, and its left, top, width and height in pixels."""
Pastes = tuple[Paste, ...]

_LARGE = 12_000
"""The pixels from which a rectangle is quicker to fill than to paste."""
_DENSE = 0.45
"""The share of their bounds that pastes must blend, to be quicker as one patch than one by one."""
_PASTE_BYTES = 130


class Cluster:
    """Pastes that an indexed canvas takes as one. Equal clusters are the same object."""

    __slots__ = ("__weakref__", "inked", "overhead", "parts")
    mode = sprites.MODE

    def __init__(self, parts: Pastes, size: Size) -> None:
        self.parts = parts
        self.inked: Area = (0, 0, *size)
        self.overhead = OVERHEAD + _PASTE_BYTES * len(parts)
        """The bytes that it takes to hold on to it."""


_CLUSTERS = WeakValueDictionary[Pastes, Cluster]()


def clustered(pastes: Iterable[Paste], *, always: bool = False) -> Pastes:
    """As one cluster if they lie close together, and else as they are."""
    parts = tuple(pastes)
    if len(parts) < 2:
        return parts
    lefts, tops, rights, bottoms = zip(*map(_inked, parts), strict=True)
    left, top = min(lefts), min(tops)
    size = width, height = max(rights) - left, max(bottoms) - top
    blended = sum(w * h for source, _, _, w, h in parts if not isinstance(source, tuple))
    if not always and blended < _DENSE * width * height:
        return parts
    parts = tuple(moved(parts, -left, -top))
    return ((_CLUSTERS.setdefault(parts, Cluster(parts, size)), left, top, width, height),)


def _inked(paste: Paste) -> Area:
    source, x, y, width, height = paste
    left, top, right, bottom = (0, 0, width, height) if isinstance(source, tuple) else source.inked
    return x + left, y + top, x + right, y + bottom


def play(pastes: Iterable[Paste], sheet: Pixels, left: int, top: int) -> None:
    # `Image.paste` spends longer on its checks than on a small sprite.
    paste = sheet.paste
    for source, x, y, width, height in pastes:
        x += left
        y += top
        area = x, y, x + width, y + height
        if isinstance(source, tuple):
            paste(source, area)
        elif isinstance(source, Cluster):
            play(source.parts, sheet, x, y)
        elif source.mode == sprites.MODE:
            pixels = source.pixels()
            paste(pixels, area, pixels)
        elif source.mode == "RGB" == sheet.mode:
            paste(source.pixels(), area)
        else:
            overlay(source.image(), sheet, x, y)


def overlay(source: Image.Image, sheet: Pixels, left: int, top: int) -> None:
    is_opaque = source.mode == "RGB" == sheet.mode
    if not is_opaque and source.mode != sprites.MODE:
        source = source.convert("RGBA").convert(sprites.MODE)
    area = left, top, left + source.width, top + source.height
    sheet.paste(source.im, area, *() if is_opaque else (source.im,))


@contextmanager
def round_corners(sheet: Pixels, left: int, top: int, size: Size, radius: int) -> Iterator[None]:
    """What is drawn meanwhile over that area leaves its corners as they were."""
    grounds = []
    for which, x, y in corners(size, radius):
        area = left + x, top + y, left + x + radius, top + y + radius
        grounds.append((sheet.crop(area), area, sprites.offcut(radius, which).im))
    yield
    for ground in grounds:
        sheet.paste(*ground)


def placed(sprite: Sprite, left: int, top: int) -> Paste:
    return (sprite, left, top, *sprite.size)


def moved(pastes: Iterable[Paste], right: int, down: int) -> Iterator[Paste]:
    return ((source, x + right, y + down, w, h) for source, x, y, w, h in pastes)


@lru_cache(maxsize=1024)
def rectangle(size: Size, colour: Colour, radius: int, rim: int) -> Pastes:
    """Filled, or only its rim. Of a large one, only the corners need a sprite."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    if not theme.is_opaque(colour) or ((radius or rim) and width * height < _LARGE):
        return (placed(sprites.rounded(size, radius, colour, rim), 0, 0),)
    ink, side = ImageColor.getrgb(colour), min(max(radius, rim), min(size) // 2)
    if not side:
        return ((ink, 0, 0, width, height),)
    across, down, deep = width - 2 * side, height - 2 * side, rim or side
    strips = [
        (side, 0, across, deep),
        (side, height - deep, across, deep),
        (0, side, rim or width, down),
        *([(width - rim, side, rim, down)] if rim else ()),
    ]
    return (
        *(
            placed(sprites.quarter(side, which, radius, colour, rim), x, y)
            for which, x, y in corners(size, side)
        ),
        *((ink, x, y, w, h) for x, y, w, h in strips),
    )


def corners(size: Size, side: int) -> list[tuple[Corner, int, int]]:
    """Where a square of that side lies in each corner of a rectangle."""
    return [
        ((across, down), across * (size[0] - side), down * (size[1] - side))
        for across, down in product((0, 1), repeat=2)
    ]
