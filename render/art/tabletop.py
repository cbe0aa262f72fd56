"""The wooden table, on which every whole picture is drawn."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from PIL import Image, ImageChops, ImageDraw

from render.art import patches, theme
from render.art.cache import sprite
from render.art.canvas import Canvas
from render.art.theme import INK
from render.palette import IN_USE
from rules import Chance

P = ParamSpec("P")

_PLANK = 150
_WOOD = (600, 3 * _PLANK)


def table(width: float, height: float, scale: float = 1, *, indexed: bool = False) -> Canvas:
    """A canvas with the table on it.

    While its picture is being saved in a palette, an `indexed` one is much quicker. But its image
    then holds no colours, so only the canvas can draw on it.
    """
    size = round(width * scale), round(height * scale)
    return Canvas.covered(_wood(), size, scale, IN_USE.get() if indexed else None)


def laid_table(
    lay: Callable[Concatenate[Canvas, P], object],
) -> Callable[Concatenate[float, float, float, P], Canvas]:
    """Decorates a function that draws what many pictures begin with, to give a `table` with that.

    The table is `indexed`. The other arguments must be hashable, and should take few values.
    """

    @wraps(lay)
    def laid(
        width: float, height: float, scale: float, /, *args: P.args, **kwargs: P.kwargs
    ) -> Canvas:
        def draw() -> Image.Image:
            lay(canvas := table(width, height, scale, indexed=True), *args, **kwargs)
            return canvas.image

        if (palette := IN_USE.get()) is None:
            return Canvas.over(draw(), scale)
        size = round(width * scale), round(height * scale)
        indices = patches.indices_of((lay, palette, size, scale, args, *kwargs.items()), size, draw)
        return Canvas.over(Image.frombuffer("P", size, indices, "raw", "P", 0, 1), scale, palette)

    return laid


@sprite
def _wood() -> Image.Image:
    """Planks in flat colours, which cost a PNG next to nothing."""
    width, height = _WOOD
    image = Image.new("RGB", _WOOD)
    pen, chance = ImageDraw.Draw(image), Chance("wood")
    for top in range(0, height, _PLANK):
        plank = theme.mix(theme.TABLE, "#7a5238", chance.below(4) / 10)
        pen.rectangle((0, top, width, top + _PLANK), plank)
        for _ in range(width // 50):
            x, y = chance.below(width), top + chance.below(_PLANK)
            grain = theme.mix(plank, chance.pick((INK, "#8d6446")), 0.13)
            length = 80 + chance.below(320)
            for left in (x, x - width):
                pen.line((left, y, left + length, y), grain, 2)
        pen.line((0, top + 1, width, top + 1), theme.mix(theme.TABLE, INK, 0.5), 3)
    return ImageChops.offset(image, 0, -_PLANK // 3)
