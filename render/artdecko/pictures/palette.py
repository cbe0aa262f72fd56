"""A picture in 256 colours, which takes a PNG full of paintings down to a third of its size."""

from itertools import chain

from PIL import Image, ImageColor

from render.art import theme
from render.artdecko.pictures.ornament import BRASS, WINE
from render.artdecko.pictures.symbols import COLOURS

_MEANINGFUL = (
    *COLOURS.values(),
    *map(theme.seat_colour, range(1, 5)),
    *(theme.NEW, theme.CHOICE, theme.GOOD, theme.BAD, theme.GOLD, theme.INK, theme.WHITE),
    *(BRASS, WINE),
)
"""These stay true, however little of the picture they cover."""
_GROUNDS = 24


def with_palette(image: Image.Image) -> Image.Image:
    full = image.convert("RGB")
    sample = full.resize((160, 160), Image.Resampling.NEAREST)
    counted = sorted(sample.getcolors(sample.width * sample.height) or (), reverse=True)
    # Each colour votes once, or the walls would take the shades that the paintings need.
    strip = Image.new("RGB", (len(counted), 1))
    strip.putdata([colour for _, colour in counted])
    grounds = strip.crop((0, 0, _GROUNDS, 1)).tobytes()
    shades = strip.quantize(256 - _GROUNDS - len(_MEANINGFUL)).getpalette() or ()
    palette = Image.new("P", (1, 1))
    palette.putpalette([*chain(*map(ImageColor.getrgb, _MEANINGFUL)), *grounds, *shades])
    return full.quantize(palette=palette, dither=Image.Dither.NONE)
