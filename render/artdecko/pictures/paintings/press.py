"""Paints every work and saves its print. Run it after changing one."""

from PIL import Image

from render.artdecko.pictures.paintings import (
    impression,
    nouveau,
    pop,
    print_file,
    renaissance,
    surreal,
)
from render.artdecko.pictures.paintings.easel import Easel

_WORKS = {
    "nouveau": nouveau.WORKS,
    "pop": pop.WORKS,
    "renaissance": renaissance.WORKS,
    "surreal": surreal.WORKS,
    "impression": impression.WORKS,
}


def original(style: str, work: int) -> Image.Image:
    easel = Easel(f"{style} {work}")
    _WORKS[style][work](easel)
    return easel.image.resize((288, 360), Image.Resampling.LANCZOS)


def main() -> None:
    for style, works in _WORKS.items():
        for work in range(len(works)):
            # A whole picture has no more colours, and such a file is read three times as fast.
            copy = original(style, work).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=500)
            copy.save(print_file(style, work), optimize=True)


if __name__ == "__main__":
    main()
