"""Pastes on an indexed image, which spare a picture both the blending and the matching of colours.

Soft edges can only be blended in full colour. But a piece mostly lies on a ground that it has lain
on before, at some other table. So what came of that is kept as a patch: an opaque rectangle of
indices, found by the piece and the checksums of its ground, and from then on only copied.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager

from cramjam import lz4
from isal.isal_zlib import adler32, crc32
from PIL import Image

from render.art import pastes, sprites
from render.art.cache import Sprite, sprite
from render.art.packed import PackedStore, StoreEntry
from render.art.pastes import Paste
from render.art.sprites import Corner, Size
from render.palette import Palette
from render.pixels import Pixels, copied, pixels_over

_PATCHES = PackedStore[StoreEntry](23_000_000)


def play(parts: Iterable[Paste], sheet: Pixels, palette: Palette, left: int, top: int) -> None:
    """As `pastes.play`."""
    for source, x, y, width, height in parts:
        x += left
        y += top
        if isinstance(source, tuple):
            sheet.paste(palette.index(source), (x, y, x + width, y + height))
            continue
        if source.mode == "RGB":
            assert isinstance(source, Sprite)
            sheet.paste(opaque(source, palette), (x, y, x + width, y + height))
            continue
        x0, y0, x1, y1 = source.inked
        size = x1 - x0, y1 - y0
        indices, pixels = copied(sheet, x + x0, y + y0, size)
        # Either checksum alone would take one ground for another now and then.
        key = source, palette, crc32(indices), adler32(indices)
        if packed := _PATCHES.unpack(key):
            lz4.decompress_block_into(packed, indices)
        else:
            ground = palette.in_colour(indices, size)
            pastes.play(((source, 0, 0, width, height),), ground, -x0, -y0)
            pixels.paste(palette.matched(ground), (0, 0, *size))
            _PATCHES.add(StoreEntry(key, source.overhead), bytes(lz4.compress_block(indices)))
        sheet.paste(pixels, (x + x0, y + y0, x + x1, y + y1))


def opaque(source: Sprite, palette: Palette) -> Pixels:
    """The patch of a sprite that hides its ground."""
    indices = indices_of((source, palette), source.size, lambda: palette.indexed(source.image()))
    return pixels_over(indices, source.size)


def indices_of(key: Hashable, size: Size, draw: Callable[[], Image.Image]) -> bytearray:
    """A copy of the indices of an image that is drawn only once."""
    if (packed := _PATCHES.unpack(key)) is None:
        _PATCHES.add(StoreEntry(key), packed := bytes(lz4.compress_block(draw().tobytes())))
    lz4.decompress_block_into(packed, indices := bytearray(size[0] * size[1]))
    return indices


def overlay(source: Image.Image, sheet: Pixels, palette: Palette, left: int, top: int) -> None:
    """As `pastes.overlay`. Nothing is kept."""
    pixels = source.im
    if source.mode != "P":
        ground = palette.in_colour(copied(sheet, left, top, source.size)[0], source.size)
        pastes.overlay(source, ground, 0, 0)
        pixels = palette.matched(ground)
    sheet.paste(pixels, (left, top, left + source.width, top + source.height))


@contextmanager
def round_corners(
    sheet: Pixels, palette: Palette, left: int, top: int, size: Size, radius: int
) -> Iterator[None]:
    """As `pastes.round_corners`."""
    offcuts = []
    for which, x, y in pastes.corners(size, radius):
        ground = bytes(copied(sheet, left + x, top + y, (radius, radius))[0])
        offcuts.append((_offcut(ground, palette, radius, which), x, y, radius, radius))
    yield
    play(offcuts, sheet, palette, left, top)


@sprite
def _offcut(ground: bytes, palette: Palette, radius: int, corner: Corner) -> Image.Image:
    image = Image.frombytes("P", (radius, radius), ground)
    image.putpalette(palette.colours)
    image = image.convert("RGB")
    image.putalpha(sprites.offcut(radius, corner))
    return image.convert(sprites.MODE)
