"""Small PNG files, quickly: 256 colours, and a deflater several times faster than Pillow's."""

import struct
import zlib
from functools import partial
from heapq import nlargest
from typing import cast

from isal import isal_zlib
from PIL import Image

from render.palette import Palette
from render.pixels import copied

MOST_BYTES = 300_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEFLATERS = (
    partial(isal_zlib.compress, level=1),
    partial(zlib.compress, level=6),
    partial(zlib.compress, level=9),
)
"""The later ones are far slower, but save a quarter, which the whole table can need."""
_SAMPLE = (300, 300)
_FLAT_COLOURS = 96


def encode(image: Image.Image, palette: Palette | None = None) -> bytes:
    """In that palette, in which it may be indexed already, or else in one made for this image.

    Should nothing else bring the file within `MOST_BYTES`, the image is made smaller.
    """
    is_indexed = image.mode == "P" and not image.getpalette()  # with none of its own
    if palette is None or not is_indexed:
        image = image if image.mode == "RGB" else image.convert("RGB")
        palette = palette or _palette_for(image)
        image = palette.indexed(image)
    # Every row begins with its filter, and 0 is none.
    rows, _ = copied(image.im, -1, 0, (image.width + 1, image.height))
    for deflate in _DEFLATERS:
        if len(file := _file(image.size, palette, deflate(rows))) <= MOST_BYTES:
            return file
    smaller = (image.width * 7 // 8, image.height * 7 // 8)
    image.putpalette(palette.colours)
    return encode(image.convert("RGB").resize(smaller, Image.Resampling.HAMMING), palette)


def _file(size: tuple[int, int], palette: Palette, deflated: bytes) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0),
        b"PLTE": palette.colours,
        b"IDAT": deflated,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))


def _palette_for(image: Image.Image) -> Palette:
    sample = image.resize(_SAMPLE, Image.Resampling.NEAREST)
    # Quantising alone would merge flat grounds that differ little, so those are kept as they are.
    commonest = nlargest(_FLAT_COLOURS, sample.getcolors(sample.width * sample.height) or ())
    flat = [level for _, colour in commonest for level in cast("tuple[int, ...]", colour)]
    palette = sample.quantize(256 - _FLAT_COLOURS, Image.Quantize.FASTOCTREE)
    palette.putpalette([*flat, *(palette.getpalette() or ())][: 256 * 3])
    return Palette(palette)
