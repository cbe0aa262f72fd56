"""A sheet to draw on, measured in units of one's own choosing."""

from collections.abc import Callable
from functools import wraps
from itertools import product
from typing import Concatenate, Literal, ParamSpec

from PIL import Image

from render.art import lettering, sprites, theme
from render.art.box import Box
from render.art.cache import kept
from render.art.theme import Colour

P = ParamSpec("P")

Align = Literal["left", "centre", "right"]

_LARGE = 12_000
"""The pixels from which a rectangle is quicker to fill than to paste."""
_BLEED = 40
"""The units by which a stamp may reach beyond its box."""
_SHARES = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    """With `scale` pixels to a unit, one layout is crisp at any size.

    It is transparent at first. An `opaque` one is black.
    """

    def __init__(self, width: float, height: float, scale: float = 1, opaque: bool = False) -> None:
        self.box = Box(0, 0, width, height)
        self.scale = scale
        self.image = Image.new("RGB" if opaque else sprites.MODE, self.pixels(self.box))

    @classmethod
    def over(cls, image: Image.Image, scale: float = 1) -> "Canvas":
        """A canvas that draws on this very image."""
        canvas = cls(0, 0, scale)
        canvas.box, canvas.image = Box(0, 0, image.width / scale, image.height / scale), image
        return canvas

    def pixels(self, box: Box) -> sprites.Size:
        """The size of an image that would fill the box."""
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def paste(self, image: Image.Image, box: Box, radius: float = 0) -> None:
        """An image, at its own size, in the middle of the box, and perhaps with round corners."""
        left, top = self._corner(box, image.size)
        if not radius:
            self._overlay(image, (left, top))
            return
        side = self._length(radius)
        corners = _corners(left, top, image.size, side)
        grounds = [self.image.crop((x, y, x + side, y + side)) for _, (x, y) in corners]
        self._overlay(image, (left, top))
        for (which, corner), ground in zip(corners, grounds, strict=True):
            self.image.paste(ground, corner, sprites.offcut(side, which))

    def rect(self, box: Box, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Filled, or with `line` only outlined, along the inside of the edge."""
        size = width, height = self.pixels(box)
        corners = min(round(radius * self.scale), width // 2, height // 2)
        rim = self._length(line) if line else 0
        if not theme.is_opaque(colour) or ((corners or rim) and width * height < _LARGE):
            self.paste(sprites.rounded(size, corners, colour, rim), box)
        else:
            self._fill(self._corner(box, size), size, colour, corners, rim)

    def pill(self, box: Box, colour: Colour, line: float = 0) -> None:
        """Round at both ends: in a square box, a disc."""
        self.rect(box, colour, min(box.w, box.h), line)

    def svg(self, markup: str, box: Box, view: tuple[float, float] | None = None) -> None:
        """SVG elements, without text, on a sheet that measures `view` or else as the box does."""
        self.paste(sprites.drawing(markup, view or (box.w, box.h), self.pixels(box)), box)

    def emoji(self, emoji: str, box: Box, halo: Colour | None = None) -> None:
        self.paste(sprites.emoji(emoji, min(self.pixels(box)), halo), box)

    def text(
        self,
        text: str,
        box: Box,
        colour: Colour = theme.INK,
        *,
        size: float | None = None,
        align: Align = "centre",
        outline: Colour | None = None,
        lines: int = 1,
    ) -> Box:
        """Text in any script, shrunk and at last cut short to fit. Returns the part that it took.

        Its size is at most `size`, or else what so many lines have room for.
        """
        wanted = self._length(size or box.h / lines / lettering.LINE_HEIGHT)
        pixels, wrapped = lettering.fitted(text, wanted, self.pixels(box), lines)
        size, share, widest = pixels / self.scale, _SHARES[align], 0.0
        pitch = size * lettering.LINE_HEIGHT
        top = box.y + (box.h - len(wrapped) * pitch) / 2
        for index, line in enumerate(wrapped):
            width = lettering.width_of(line, size)
            row = Box(box.x + (box.w - width) * share, top + index * pitch, width, pitch)
            self.paste(lettering.line_image(line, pixels, colour, outline), row)
            widest = max(widest, width)
        return Box(box.x + (box.w - widest) * share, top, widest, len(wrapped) * pitch)

    def _overlay(self, image: Image.Image, corner: tuple[int, int]) -> None:
        is_opaque = image.mode == "RGB" == self.image.mode
        if not is_opaque and image.mode != sprites.MODE:
            image = image.convert("RGBA").convert(sprites.MODE)
        # `Image.paste` checks and loads so much that it takes twice as long over a small sprite.
        (left, top), pixels = corner, image.im
        area = left, top, left + pixels.size[0], top + pixels.size[1]
        self.image.im.paste(pixels, area, *() if is_opaque else (pixels,))

    def _corner(self, box: Box, size: sprites.Size) -> tuple[int, int]:
        x, y, w, h = box
        return (
            round((x + w / 2) * self.scale - size[0] / 2),
            round((y + h / 2) * self.scale - size[1] / 2),
        )

    def _fill(
        self, corner: tuple[int, int], size: sprites.Size, colour: Colour, radius: int, rim: int
    ) -> None:
        """An opaque rectangle, or its rim: only its corners need a sprite."""
        left, top = corner
        right, bottom = left + size[0], top + size[1]
        side = min(max(radius, rim), min(size) // 2)
        if not side:
            self.image.paste(colour, (left, top, right, bottom))
            return
        for which, place in _corners(left, top, size, side):
            self._overlay(sprites.quarter(side, which, radius, colour, rim), place)
        deep = rim or side
        strips = [
            (left + side, top, right - side, top + deep),
            (left + side, bottom - deep, right - side, bottom),
            (left, top + side, left + rim if rim else right, bottom - side),
            (right - rim, top + side, right, bottom - side),
        ]
        for strip in strips if rim else strips[:3]:
            self.image.paste(colour, strip)

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))


def stamped(
    draw: Callable[Concatenate[Canvas, Box, P], object],
) -> Callable[Concatenate[Canvas, Box, P], None]:
    """Decorates a function that draws one thing in a box, so that it costs a single paste.

    Its other arguments must be hashable, and should take few values.
    """

    @kept
    def stamp(size: sprites.Size, scale: float, *args: P.args, **kwargs: P.kwargs) -> Image.Image:
        bleed = round(_BLEED * scale)
        sheet = Canvas((size[0] + 2 * bleed) / scale, (size[1] + 2 * bleed) / scale, scale)
        draw(sheet, sheet.box.inset(bleed / scale), *args, **kwargs)
        return sprites.trimmed(sheet.image)

    @wraps(draw)
    def press(canvas: Canvas, box: Box, /, *args: P.args, **kwargs: P.kwargs) -> None:
        canvas.paste(stamp(canvas.pixels(box), canvas.scale, *args, **kwargs), box)

    return press


def _corners(
    left: int, top: int, size: sprites.Size, side: int
) -> list[tuple[sprites.Corner, tuple[int, int]]]:
    """Where a square of that side lies in each corner of a rectangle."""
    return [
        ((across, down), (left + across * (size[0] - side), top + down * (size[1] - side)))
        for across, down in product((0, 1), repeat=2)
    ]
