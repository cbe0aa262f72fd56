"""A sheet to draw on, measured in units of one's own choosing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, wraps
from typing import Any, Concatenate, Literal, ParamSpec

from PIL import Image

from render.art import lettering, pastes, patches, sprites, theme
from render.art.box import Box
from render.art.cache import Sprite, sprite
from render.art.pastes import Paste, Pastes
from render.art.sprites import Size
from render.art.theme import Colour
from render.palette import Palette

P = ParamSpec("P")

Align = Literal["left", "centre", "right"]

_BLEED = 40
"""The units by which a stamp may reach beyond its box."""
_SHARES = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    """With `scale` pixels to a unit, one layout is crisp at any size.

    It is transparent at first. An `opaque` one is black.
    """

    palette: Palette | None = None
    """That of its image, if this is indexed."""

    def __init__(self, width: float, height: float, scale: float = 1, opaque: bool = False) -> None:
        self.box = Box(0, 0, width, height)
        self.scale = scale
        self.image = Image.new("RGB" if opaque else sprites.MODE, self.pixels(self.box))
        self._sheet = self.image.im

    @staticmethod
    def over(image: Image.Image, scale: float = 1, palette: Palette | None = None) -> "Canvas":
        """A canvas that draws on this very image."""
        canvas = Canvas.__new__(Canvas)
        canvas.box, canvas.scale = Box(0, 0, image.width / scale, image.height / scale), scale
        canvas.image, canvas._sheet, canvas.palette = image, image.im, palette
        return canvas

    @staticmethod
    def covered(
        pattern: Sprite, size: Size, scale: float, palette: Palette | None = None
    ) -> "Canvas":
        """A canvas of so many pixels, with an opaque sprite repeated all over it."""
        image = Image.new("P" if palette else "RGB", size, None)
        sprites.cover(image.im, patches.opaque(pattern, palette) if palette else pattern.pixels())
        return Canvas.over(image, scale, palette)

    @contextmanager
    def inlay(self, box: Box, pattern: Sprite, scale: float, radius: float) -> Iterator["Canvas"]:
        """A `covered` canvas with a scale of its own, which is then pasted into the box."""
        inner = Canvas.covered(pattern, self.pixels(box), scale, self.palette)
        yield inner
        self.paste(inner.image, box, radius)

    def pixels(self, box: Box) -> Size:
        """The size of an image that would fill the box."""
        width, height = round(box[2] * self.scale), round(box[3] * self.scale)
        return width if width > 0 else 1, height if height > 0 else 1

    def area(self, box: Box) -> tuple[int, int, Size]:
        """The box in pixels: left, top and size."""
        (x, y, w, h), scale = box, self.scale
        size = width, height = self.pixels(box)
        return round((x + w / 2) * scale - width / 2), round((y + h / 2) * scale - height / 2), size

    def paste(self, image: Image.Image | Sprite, box: Box, radius: float = 0) -> None:
        """An image, at its own size, in the middle of the box, and perhaps with round corners."""
        size, (x, y, w, h) = image.size, box
        left = round((x + w / 2) * self.scale - size[0] / 2)
        top = round((y + h / 2) * self.scale - size[1] / 2)
        if radius:
            with self._round_corners(left, top, size, self._length(radius)):
                self.paste(image, box)
        elif isinstance(image, Sprite):
            self.play(((image, 0, 0, *size),), left, top)
        elif self.palette:
            patches.overlay(image, self._sheet, self.palette, left, top)
        else:
            pastes.overlay(image, self._sheet, left, top)

    def rect(self, box: Box, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Filled, or with `line` only outlined, along the inside of the edge."""
        (left, top, size), rim = self.area(box), self._length(line) if line else 0
        self.play(pastes.rectangle(size, colour, round(radius * self.scale), rim), left, top)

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
        x, y, w, h = box
        wanted = self._length(size or h / lines / lettering.LINE_HEIGHT)
        (left, top, room), share = self.area(box), _SHARES[align]
        letters, width, height = lettering.block(text, wanted, room, lines, share, colour, outline)
        self.play(letters, left, top)
        width, height = width / self.scale, height / self.scale
        return Box(x + (w - width) * share, y + (h - height) / 2, width, height)

    def play(self, parts: Iterable[Paste], left: int, top: int) -> None:
        """At a point in pixels."""
        if self.palette:
            patches.play(parts, self._sheet, self.palette, left, top)
        else:
            pastes.play(parts, self._sheet, left, top)

    def _round_corners(
        self, left: int, top: int, size: Size, radius: int
    ) -> AbstractContextManager[None]:
        if self.palette:
            return patches.round_corners(self._sheet, self.palette, left, top, size, radius)
        return pastes.round_corners(self._sheet, left, top, size, radius)

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))


class _Recorder(Canvas):
    def __init__(self, size: Size, scale: float) -> None:
        self.box, self.scale = Box(0, 0, size[0] / scale, size[1] / scale), scale
        self.parts: list[Paste] = []

    def paste(self, image: Image.Image | Sprite, box: Box, radius: float = 0) -> None:
        if radius or not isinstance(image, Sprite):
            raise TypeError("A recording takes only whole sprites.")
        super().paste(image, box)

    def play(self, parts: Iterable[Paste], left: int, top: int) -> None:
        self.parts += pastes.moved(parts, left, top)


def stamped(
    draw: Callable[Concatenate[Canvas, Box, P], object],
) -> Callable[Concatenate[Canvas, Box, P], None]:
    """Decorates a function that draws one thing in a box, so that it costs a single paste.

    Its other arguments must be hashable, and should take few values.
    """

    @sprite
    def stamp(size: Size, scale: float, *args: P.args, **kwargs: P.kwargs) -> Image.Image:
        bleed = round(_BLEED * scale)
        sheet = Canvas((size[0] + 2 * bleed) / scale, (size[1] + 2 * bleed) / scale, scale)
        draw(sheet, sheet.box.inset(bleed / scale), *args, **kwargs)
        return sprites.trimmed(sheet.image)

    @wraps(draw)
    def press(canvas: Canvas, box: Box, /, *args: P.args, **kwargs: P.kwargs) -> None:
        canvas.paste(stamp(canvas.pixels(box), canvas.scale, *args, **kwargs), box)

    return press


def recorded(
    draw: Callable[Concatenate[Canvas, Box, P], object],
) -> Callable[Concatenate[Canvas, Box, P], None]:
    """As `stamped`, but it keeps the list of pastes, which is small enough for many variants.

    What it draws must depend on its arguments alone, and it can paste only whole sprites.
    """
    return _replaying(draw, as_one=False)


def backdrop(
    draw: Callable[Concatenate[Canvas, Box, P], object],
) -> Callable[Concatenate[Canvas, Box, P], None]:
    """As `recorded`, but it is one patch however its pastes are scattered.

    That suits only what has few variants, and lies on few grounds.
    """
    return _replaying(draw, as_one=True)


def _replaying(
    draw: Callable[Concatenate[Canvas, Box, P], object], *, as_one: bool
) -> Callable[Concatenate[Canvas, Box, P], None]:
    @wraps(draw)
    def replay(canvas: Canvas, box: Box, /, *args: P.args, **kwargs: P.kwargs) -> None:
        left, top, size = canvas.area(box)
        canvas.play(recording(draw, as_one, size, canvas.scale, args, *kwargs.items()), left, top)

    return replay


@lru_cache(maxsize=4096)
def recording(
    draw: Callable[..., object],
    as_one: bool,
    size: Size,
    scale: float,
    args: Any,
    *keywords: tuple[str, Any],
) -> Pastes:
    recorder = _Recorder(size, scale)
    draw(recorder, recorder.box, *args, **dict(keywords))
    return pastes.clustered(recorder.parts, always=as_one)
