"""A canvas of 80 by 100 units, and the few brushes that all five styles are painted with."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from render.art.theme import mix
from render.artdecko.pictures.paintings.curves import Outline, Point, oval, ribbon, trace

WIDTH, HEIGHT = 80, 100
GRAIN = 6
"""Pixels to a unit: at least twice what any picture shows, which smooths the edges."""

Paint = str | Image.Image
"""A colour, or a whole canvas of pattern that shows through the shape."""


class Easel:
    def __init__(self, seed: str) -> None:
        self.image = Image.new("RGB", (WIDTH * GRAIN, HEIGHT * GRAIN))
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.ink: str | None = None
        """The colour of the contour round every shape, in the styles that have one."""
        self.nib = 0.7
        self._random = Random(seed)
        self._origin, self._axis, self._mirror = 0j, complex(GRAIN), 1

    def between(self, low: float, high: float) -> float:
        # Only random() itself is promised to stay the same from one Python to the next.
        return low + (high - low) * self._random.random()

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Paint round another origin, turned clockwise by degrees."""
        before = self._origin, self._axis, self._mirror
        angle = math.radians(turn) * self._mirror
        self._origin = complex(*self._pixel((x, y)))
        self._axis *= scale * complex(math.cos(angle), math.sin(angle))
        self._mirror *= -1 if flip else 1
        yield
        self._origin, self._axis, self._mirror = before

    def ground(self, paint: Paint) -> None:
        self.image.paste(paint, (0, 0, *self.image.size))

    def shape(self, outline: Outline, paint: Paint | None, *, contour: bool = True) -> None:
        points = self._pixels(trace(outline, closed=True))
        if isinstance(paint, str):
            self.pen.polygon(points, paint)
        elif paint is not None:
            self.image.paste(paint, mask=self._mask(points))
        if contour and self.ink:
            width = round(self.nib * GRAIN)
            self.pen.line([*points, *points[:2]], self.ink, width, joint="curve")

    def disc(self, x: float, y: float, radius: float, paint: Paint | None, tall: float = 1) -> None:
        self.shape(oval(x, y, radius, tall), paint)

    def spot(self, x: float, y: float, radius: float, paint: Paint, tall: float = 1) -> None:
        """A disc that never has a contour."""
        self.shape(oval(x, y, radius, tall), paint, contour=False)

    def line(self, path: Outline, colour: str, width: float) -> None:
        points = self._pixels(trace(path, closed=False))
        self.pen.line(points, colour, max(1, round(width * abs(self._axis))), joint="curve")

    def sweep(self, path: Outline, colour: str, width: float) -> None:
        """A stroke that swells and tapers, like a leaf or a lock of hair."""
        self.shape(ribbon(trace(path, closed=False), width), colour)

    def solid(self, outline: Outline, colour: str, depth: float = 3) -> None:
        """A shape modelled in light from the upper left."""
        points = self._pixels(trace(outline, closed=True))
        mask = self._mask(points)
        if not (bounds := mask.getbbox()):
            return
        reach = max(1, round(depth * abs(self._axis)))
        left, top, right, bottom = bounds
        box = (left - 3 * reach, top - 3 * reach, right + 3 * reach, bottom + 3 * reach)
        mask = mask.crop(box)
        soft = mask.filter(ImageFilter.BoxBlur(reach)).filter(ImageFilter.BoxBlur(reach / 2))
        lit = ImageChops.offset(soft, -reach, -reach // 2)
        shaded = ImageOps.colorize(lit, mix(colour, "#140a05", 0.72), colour)
        self.image.paste(shaded, box, mask)

    def glow(self, x: float, y: float, radius: float, colour: str, tall: float = 1) -> None:
        across = max(1, round(radius * abs(self._axis)))
        down = max(1, round(across * tall))
        middle_x, middle_y = self._pixel((x, y))
        left, top = round(middle_x) - across, round(middle_y) - down
        mask = _haze().resize((2 * across, 2 * down), Image.Resampling.BILINEAR)
        self.image.paste(colour, (left, top, left + 2 * across, top + 2 * down), mask)

    def wash(self, upper: str, lower: str, top: float = 0, bottom: float = HEIGHT) -> Image.Image:
        """A paint that runs from one colour to another between two heights of the canvas."""
        column = Image.new("L", (1, self.image.height))
        shares = ((y / GRAIN - top) / (bottom - top) for y in range(column.height))
        column.putdata([round(255 * min(1, max(0, share))) for share in shares])
        coloured = ImageOps.colorize(column, upper, lower)
        return coloured.resize(self.image.size, Image.Resampling.NEAREST)

    def dots(self, ground: str, colour: str, pitch: float = 6) -> Image.Image:
        """A printer's screen of dots, as a paint."""
        screen = Image.new("RGB", self.image.size, ground)
        pen, step = ImageDraw.Draw(screen), round(pitch * GRAIN)
        for row, y in enumerate(range(0, screen.height + step, step // 2)):
            for x in range(row % 2 * step // 2, screen.width + step, step):
                pen.circle((x, y), step / 4.6, colour)
        return screen

    def _pixel(self, point: Point) -> Point:
        place = self._origin + self._axis * complex(point[0] * self._mirror, point[1])
        return place.real, place.imag

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [self._pixel(point) for point in points]

    def _mask(self, points: Sequence[Point]) -> Image.Image:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).polygon(points, 255)
        return mask


Work = Callable[[Easel], None]


@cache
def _haze() -> Image.Image:
    return Image.radial_gradient("L").point(lambda far: 255 * max(0, 1 - far / 180) ** 1.5)
