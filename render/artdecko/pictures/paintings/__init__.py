"""The 75 paintings, all original, and painted on first use."""

from PIL import Image

from render.art.cache import ImageCache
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
_DEPOSITORY = ImageCache(ready_bytes=0, packed_bytes=11_000_000)
"""Room for them all, since each takes longer to paint than a whole picture to draw."""


@_DEPOSITORY.kept
def painting(style: str, work: int) -> Image.Image:
    """One of a style's works, counted from 0, at 288 by 360 pixels."""
    easel = Easel(f"{style} {work}")
    _WORKS[style][work](easel)
    return easel.image.resize((288, 360), Image.Resampling.LANCZOS)
