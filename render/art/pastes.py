"""Display lists: drawing that is laid out once, and from then on only pasted."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product

from PIL import Image, ImageColor

from render.art import sprites, theme
from render.art.cache import Sprite
from render.art.sprites import Corner, Size
from render.art.theme import Colour

Paste = tuple[Sprite | tuple[int, ...], int, int, int, int]
"""A sprite or an opaque colour, and its left, top, width and height in pixels."""
Pastes = tuple[Paste, ...]

_LARGE = 12_000
"""The pixels from which a rectangle is quicker to fill than to paste."""


def play(pastes: Iterable[Paste], image: Image.Image, left: int, top: int) -> None:
    # `Image.paste` spends longer on its checks than on a small sprite.
    paste = image.im.paste
    for source, x, y, width, height in pastes:
        x += left
        y += top
        area = x, y, x + width, y + height
        if isinstance(source, tuple):
            paste(source, area)
        elif source.mode == sprites.MODE:
            pixels = source.pixels()
            paste(pixels, area, pixels)
        elif source.mode == "RGB" == image.mode:
            paste(source.pixels(), area)
        else:
            overlay(source.image(), image, x, y)


def overlay(source: Image.Image, image: Image.Image, left: int, top: int) -> None:
    is_opaque = source.mode == "RGB" == image.mode
    if not is_opaque and source.mode != sprites.MODE:
        source = source.convert("RGBA").convert(sprites.MODE)
    area = left, top, left + source.width, top + source.height
    image.im.paste(source.im, area, *() if is_opaque else (source.im,))


@contextmanager
def round_corners(
    image: Image.Image, left: int, top: int, size: Size, radius: int
) -> Iterator[None]:
    """What is drawn meanwhile over that area leaves its corners as they were."""
    sheet, grounds = image.im, []
    for which, x, y in _corners(size, radius):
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
            for which, x, y in _corners(size, side)
        ),
        *((ink, x, y, w, h) for x, y, w, h in strips),
    )


def _corners(size: Size, side: int) -> list[tuple[Corner, int, int]]:
    """Where a square of that side lies in each corner of a rectangle."""
    return [
        ((across, down), across * (size[0] - side), down * (size[1] - side))
        for across, down in product((0, 1), repeat=2)
    ]
