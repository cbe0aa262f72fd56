"""A game's pictures as one animation, small enough to upload."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import TypeVar

from PIL import Image, ImageOps

from render.art import theme

T = TypeVar("T")

MOST_BYTES = 8 * 1024 * 1024
"""Discord takes 10 MiB, message included."""
MOST_FRAMES = 90
_WIDTH, _BAR = 600, 10
_FRAME_MS, _LAST_FRAME_MS = 700, 5000


def film(
    frames: Sequence[Callable[[], Image.Image]],
    most_bytes: int = MOST_BYTES,
    most_frames: int = MOST_FRAMES,
) -> bytes:
    """A GIF. A long game skips turns evenly, but always has its first frame and its last."""
    first, *rest = _spread(frames, most_frames)
    opening = first().convert("RGB")
    size = _WIDTH, _WIDTH * opening.height // opening.width
    later = (_still(draw(), size, n / len(rest)) for n, draw in enumerate(rest, 1))
    stills = [_still(opening, size, 0), *later]
    while len(gif := _gif(stills)) > most_bytes and len(stills) > 2:
        stills = _spread(stills, max(len(stills) * 2 // 3, 2))
    return gif


def _spread(items: Sequence[T], most: int) -> list[T]:
    if len(items) <= most:
        return list(items)
    return [items[index * (len(items) - 1) // (most - 1)] for index in range(most)]


def _still(picture: Image.Image, size: tuple[int, int], progress: float) -> Image.Image:
    fitted = ImageOps.pad(picture.convert("RGB"), size, Image.Resampling.HAMMING, theme.TABLE)
    fitted = ImageOps.expand(fitted, (0, 0, 0, _BAR), theme.INK)
    fitted.paste(theme.GOLD, (0, size[1], round(size[0] * progress), fitted.height))
    return fitted.quantize(method=Image.Quantize.FASTOCTREE)


def _gif(stills: Sequence[Image.Image]) -> bytes:
    file = BytesIO()
    durations = [_FRAME_MS] * (len(stills) - 1) + [_LAST_FRAME_MS]
    stills[0].save(file, "GIF", save_all=True, append_images=stills[1:], duration=durations, loop=0)
    return file.getvalue()
