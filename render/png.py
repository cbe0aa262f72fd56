"""Small PNG files, quickly: 256 colours, and a deflater several times faster than Pillow's."""

import struct
import zlib
from functools import cache, partial
from heapq import nlargest
from pathlib import Path
from typing import cast

from isal import isal_zlib
from PIL import Image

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


def encode(image: Image.Image, game: str | None = None) -> bytes:
    """In that game's palette, or else in one made for this image.

    Should nothing else bring the file within `MOST_BYTES`, the image is made smaller.
    """
    image = _indexed(image if image.mode == "RGB" else image.convert("RGB"), game)
    # Every row begins with its filter, and 0 is none.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    for deflate in _DEFLATERS:
        if len(file := _file(image, deflate(rows))) <= MOST_BYTES:
            return file
    smaller = (image.width * 7 // 8, image.height * 7 // 8)
    return encode(image.convert("RGB").resize(smaller, Image.Resampling.HAMMING), game)


def _indexed(image: Image.Image, game: str | None) -> Image.Image:
    palette = _learnt_palette(game) if game else _palette_for(image)
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def _file(indexed: Image.Image, deflated: bytes) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *indexed.size, 8, 3, 0, 0, 0),
        b"PLTE": bytes(indexed.getpalette() or ()),
        b"IDAT": deflated,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def palette_file(game: str) -> Path:
    """A swatch of its colours, written by `benchmarks/learn_palettes.py`."""
    return Path(__file__).with_name("palettes") / f"{game}.png"


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))


@cache
def _learnt_palette(game: str) -> Image.Image:
    """Pillow notes in it the nearest match of each colour, so it is quick from its second use."""
    with Image.open(palette_file(game)) as swatch:
        palette = swatch.copy()
    # The first use sets those notes up, which two threads must not do at once.
    Image.new("RGB", (1, 1)).quantize(palette=palette)
    return palette


def _palette_for(image: Image.Image) -> Image.Image:
    sample = image.resize(_SAMPLE, Image.Resampling.NEAREST)
    # Quantising alone would merge flat grounds that differ little, so those are kept as they are.
    commonest = nlargest(_FLAT_COLOURS, sample.getcolors(sample.width * sample.height) or ())
    flat = [level for _, colour in commonest for level in cast("tuple[int, ...]", colour)]
    palette = sample.quantize(256 - _FLAT_COLOURS, Image.Quantize.FASTOCTREE)
    palette.putpalette([*flat, *(palette.getpalette() or ())][: 256 * 3])
    return palette
