"""The 75 paintings, all original, and painted on first use."""

from functools import cache
from io import BytesIO

from PIL import Image

from render.artdecko.pictures.paintings import impression, nouveau, pop, renaissance, surreal
from render.artdecko.pictures.paintings.easel import Easel

__all__ = ["painting"]

_WORKS = {
    "nouveau": nouveau.WORKS,
    "pop": pop.WORKS,
    "renaissance": renaissance.WORKS,
    "surreal": surreal.WORKS,
    "impression": impression.WORKS,
}


def painting(style: str, work: int) -> Image.Image:
    """One of a style's works, counted from 0, at 288 by 360 pixels."""
    return Image.open(BytesIO(_file(style, work))).convert("RGB")


@cache
def _file(style: str, work: int) -> bytes:
    """All are kept, since each takes longer to paint than a whole picture to draw."""
    easel = Easel(f"{style} {work}")
    _WORKS[style][work](easel)
    easel.image.resize((288, 360), Image.Resampling.LANCZOS).save(file := BytesIO(), "PNG")
    return file.getvalue()
