"""Pillow's own pixels, without its `Image`, which spends longer on checks than on a small paste.

This is the only import of Pillow's private core, for whose sake its version is capped.
"""

from typing import TYPE_CHECKING, Any, TypeAlias

from PIL import _imaging

if TYPE_CHECKING:
    Pixels: TypeAlias = _imaging.ImagingCore
else:
    Pixels = Any  # Pillow names the type only for checkers


def pixels_over(data: bytearray | memoryview, size: tuple[int, int], mode: str = "L") -> Pixels:
    """They share those bytes, which `Image.frombuffer` would copy in most modes.

    Grey serves for indices too: it pastes alike, and spares Pillow the making of a palette.
    """
    pixels: Pixels = _imaging.map_buffer(data, size, "raw", 0, (mode, 0, 1))
    return pixels


def copied(sheet: Pixels, left: int, top: int, size: tuple[int, int]) -> tuple[bytearray, Pixels]:
    """An area of an indexed image, as bytes and as pixels that share them. Outside it is 0."""
    indices, (width, height) = bytearray(size[0] * size[1]), sheet.size
    pixels = pixels_over(indices, size)
    pixels.paste(sheet, (-left, -top, width - left, height - top))
    return indices, pixels
