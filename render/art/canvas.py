"""A sheet to draw on, measured in units of one's own choosing."""

from typing import Literal

from PIL import Image, ImageChops

from render.art import lettering, sprites, theme
from render.art.box import Box
from render.art.theme import Colour

Align = Literal["left", "centre", "right"]


class Canvas:
    """Transparent at first. With `scale` pixels to a unit, one layout is crisp at any size."""

    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        self.box = Box(0, 0, width, height)
        self.scale = scale
        self.image = Image.new("RGBA", self.pixels(self.box))

    def pixels(self, box: Box) -> sprites.Size:
        """The size of an image that would fill the box."""
        return self._length(box.w), self._length(box.h)

    def paste(self, image: Image.Image, box: Box, radius: float = 0) -> None:
        """An RGBA image, at its own size, in the middle of the box. `radius` rounds its corners."""
        if radius:
            corners = sprites.rounded(image.size, self._length(radius), theme.WHITE)
            image = ImageChops.multiply(image, corners)
        x, y = box.centre
        left, top = x * self.scale - image.width / 2, y * self.scale - image.height / 2
        self.image.alpha_composite(image, (round(left), round(top)))

    def rect(self, box: Box, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Filled, or with `line` only outlined, along the inside of the edge."""
        width = self._length(line) if line else 0
        self.paste(
            sprites.rounded(self.pixels(box), round(radius * self.scale), colour, width), box
        )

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

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))


def _aligned(box: Box, width: float, align: Align) -> Box:
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    return Box(box.x + (box.w - width) * share, box.y, width, box.h)
