"""A picture that is described at once and drawn later, away from the event loop."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from render.words import Words

ALT_LIMIT = 1024


@dataclass(frozen=True)
class Picture:
    alt: str
    draw: Callable[[], Image.Image]

    def png(self) -> bytes:
        file = BytesIO()
        self.draw().save(file, "PNG", compress_level=3)
        return file.getvalue()


def alt_text(words: Words, sentences: Iterable[str]) -> str:
    """As many of the sentences, from the first, as Discord allows."""
    told: list[str] = []
    for sentence in sentences:
        if len(words.sentences((*told, sentence))) >= ALT_LIMIT:
            return (words.sentences(told) or sentence[: ALT_LIMIT - 1]) + "…"
        told.append(sentence)
    return words.sentences(told)
