"""The 75 paintings, all original.

Each takes longer to paint than several pictures to draw, so the game shows prints of them, which
`python -m render.artdecko.pictures.paintings.press` makes from the code in this package.
"""

from pathlib import Path

from PIL import Image

__all__ = ["painting"]


def painting(style: str, work: int) -> Image.Image:
    """One of a style's works, counted from 0, at 288 by 360 pixels."""
    with Image.open(print_file(style, work)) as image:
        return image.convert("RGB")


def print_file(style: str, work: int) -> Path:
    return Path(__file__).with_name("prints") / f"{style}-{work}.png"
