"""A picture that is described at once and drawn later, away from the event loop."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image


@dataclass(frozen=True)
class Picture:
    alt: str
    draw: Callable[[], Image.Image]

    def png(self) -> bytes:
        file = BytesIO()
        self.draw().save(file, "PNG", compress_level=3)
        return file.getvalue()
