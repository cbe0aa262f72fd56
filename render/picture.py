"""A picture that is described at once and drawn later, away from the event loop."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import nlargest
from io import BytesIO
from typing import cast

from PIL import Image

from render.words import Words

ALT_LIMIT = 1024
_SAMPLE = (300, 300)
_FLAT_COLOURS = 96


@dataclass(frozen=True)
class Picture:
    alt: str
    draw: Callable[[], Image.Image]

    def png(self) -> bytes:
        file = BytesIO()
        _compact(self.draw().convert("RGB")).save(file, "PNG", compress_level=3)
        return file.getvalue()


def alt_text(words: Words, sentences: Iterable[str]) -> str:
    """As many of the sentences, from the first, as Discord allows."""
    told: list[str] = []
    for sentence in sentences:
        # In UTF-16, where an emoji counts twice, to be within the limit however it is counted.
        if len(words.sentences((*told, sentence, "…")).encode("utf-16-le")) > 2 * ALT_LIMIT:
            return words.sentences((*told, "…"))
        told.append(sentence)
    return words.sentences(told)


def _compact(image: Image.Image) -> Image.Image:
    """In 256 colours, at a third of the size and under half the time."""
    sample = image.resize(_SAMPLE, Image.Resampling.NEAREST)
    # Quantising alone would merge flat grounds that differ little, so those are kept as they are.
    commonest = nlargest(_FLAT_COLOURS, sample.getcolors(sample.width * sample.height) or ())
    flat = [level for _, colour in commonest for level in cast("tuple[int, ...]", colour)]
    palette = sample.quantize(256 - _FLAT_COLOURS, Image.Quantize.FASTOCTREE)
    palette.putpalette([*flat, *(palette.getpalette() or ())][: 256 * 3])
    return image.quantize(palette=palette, dither=Image.Dither.NONE)
