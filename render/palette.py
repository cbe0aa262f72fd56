"""The 256 colours in which a game's pictures are saved."""

from contextvars import ContextVar
from functools import cache
from itertools import product
from pathlib import Path

from PIL import Image

from render.pixels import Pixels, pixels_over

Rgb = tuple[int, ...]
_NUDGES = sorted(product((0, 4, -4), repeat=3), key=lambda nudge: sum(map(abs, nudge)))
"""To a colour itself, and then to the nearest that Pillow can tell from it."""


class Palette:
    """An image is indexed if its mode is "P", and its pixels are places in a palette."""

    def __init__(self, swatch: Image.Image) -> None:
        self._swatch = swatch
        """Pillow notes in it the match of each colour, so it is quick from its second use."""
        self.colours = bytes(swatch.getpalette() or ())
        self._indices: dict[Rgb, int] = {}
        # The first use sets those notes up, which two threads must not do at once.
        self.index((0, 0, 0))

    def index(self, colour: Rgb) -> int:
        if (found := self._indices.get(colour)) is None:
            dot = Image.new("RGB", (1, 1), colour)
            found = self._indices[colour] = self.indexed(dot).tobytes()[0]
        return found

    def indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    def matched(self, pixels: Pixels) -> Pixels:
        """As `indexed`, which spends longer on its checks than on a small patch."""
        matched: Pixels = pixels.convert("P", Image.Dither.NONE, self._swatch.im)
        return matched

    def in_colour(self, indices: bytearray, size: tuple[int, int]) -> Pixels:
        """To match it again gives the very same indices."""
        indexed = pixels_over(indices, size, "P")
        indexed.putpalette("RGB", "RGB", _steady_colours(self))
        coloured: Pixels = indexed.convert("RGB")
        return coloured


IN_USE = ContextVar[Palette | None]("palette", default=None)
"""That of the picture being saved, which may as well be drawn indexed from the start."""


@cache
def palette_of(game: str) -> Palette:
    with Image.open(palette_file(game)) as swatch:
        return Palette(swatch.copy())


def palette_file(game: str) -> Path:
    """A swatch of its colours, written by `benchmarks/learn_palettes.py`."""
    return Path(__file__).with_name("palettes") / f"{game}.png"


@cache
def _steady_colours(palette: Palette) -> bytes:
    """Pillow matches only roughly, and so takes the odd colour of a palette for its neighbour."""
    steady = bytearray()
    for index in range(len(palette.colours) // 3):
        colour = palette.colours[3 * index : 3 * index + 3]
        near = (
            tuple(max(0, min(255, level + by)) for level, by in zip(colour, nudge, strict=True))
            for nudge in _NUDGES
        )
        steady.extend(next((each for each in near if palette.index(each) == index), colour))
    return bytes(steady)
