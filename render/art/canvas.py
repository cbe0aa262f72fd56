"""A sheet to draw on, measured in units of one's own choosing."""

from itertools import product
from typing import Literal

from PIL import Image, ImageColor

from render.art import lettering, sprites, theme
from render.art.box import Box
from render.art.theme import Colour

Align = Literal["left", "centre", "right"]

_LARGE = 20_000


class Canvas:
    """With `scale` pixels to a unit, one layout is crisp at any size.

    It is transparent at first. An `opaque` one is black, and quicker to draw on.
    """

    def __init__(self, width: float, height: float, scale: float = 1, opaque: bool = False) -> None:
        self.box = Box(0, 0, width, height)
        self.scale = scale
        self.image = Image.new("RGB" if opaque else "RGBA", self.pixels(self.box))

    def pixels(self, box: Box) -> sprites.Size:
        """The size of an image that would fill the box."""
        return self._length(box.w), self._length(box.h)

    def paste(self, image: Image.Image, box: Box, radius: float = 0) -> None:
        """An RGBA image, at its own size, in the middle of the box.

        A `radius` rounds the corners of an opaque image.
        """
        corner = self._corner(box, image.size)
        if radius:
            self.image.paste(image, corner, sprites.rounded_mask(image.size, self._length(radius)))
        else:
            self._overlay(image, corner)

    def rect(self, box: Box, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Filled, or with `line` only outlined, along the inside of the edge."""
        size = self.pixels(box)
        corners = min(round(radius * self.scale), min(size) // 2)
        if line or size[0] * size[1] < _LARGE or len(ImageColor.getrgb(colour)) > 3:
            width = self._length(line) if line else 0
            self.paste(sprites.rounded(size, corners, colour, width), box)
        else:
            self._fill(box, colour, corners)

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
        size = pixels / self.scale
        block = Box.around(*box.centre, box.w, len(wrapped) * size * lettering.LINE_HEIGHT)
        widths = [lettering.width_of(line, size) for line in wrapped]
        for line, width, row in zip(wrapped, widths, block.rows(len(wrapped)), strict=True):
            image = lettering.line_image(line, pixels, colour, outline)
            self.paste(image, _aligned(row, width, align))
        return _aligned(block, max(widths), align)

    def _overlay(self, image: Image.Image, corner: tuple[int, int]) -> None:
        if self.image.mode == "RGB":
            self.image.paste(image, corner, image)
        else:
            self.image.alpha_composite(image, corner)

    def _corner(self, box: Box, size: sprites.Size) -> tuple[int, int]:
        x, y = box.centre
        return round(x * self.scale - size[0] / 2), round(y * self.scale - size[1] / 2)

    def _fill(self, box: Box, colour: Colour, radius: int) -> None:
        """A large opaque rectangle: only its corners need a sprite."""
        width, height = self.pixels(box)
        left, top = self._corner(box, (width, height))
        right, bottom = left + width, top + height
        disc = sprites.rounded((2 * radius, 2 * radius), radius, colour)
        for corner in product({left, right - disc.width}, {top, bottom - disc.height}):
            self._overlay(disc, corner)
        self.image.paste(colour, (left + radius, top, right - radius, bottom))
        self.image.paste(colour, (left, top + radius, right, bottom - radius))

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))


def _aligned(box: Box, width: float, align: Align) -> Box:
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    return Box(box.x + (box.w - width) * share, box.y, width, box.h)
