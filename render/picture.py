"""A picture that is described at once and drawn later, away from the event loop."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from PIL import Image

from render.png import encode
from render.words import Words

ALT_LIMIT = 1024


@dataclass(frozen=True)
class Picture:
    alt: str
    draw: Callable[[], Image.Image]
    """Must pickle, since another process draws."""
    palette: str | None = field(default=None, kw_only=True)
    """The game whose colours it is drawn in. To find a palette anew is slower, and less true."""

    def png(self) -> bytes:
        return encode(self.draw(), self.palette)


def alt_text(words: Words, sentences: Iterable[str]) -> str:
    """As many of the sentences, from the first, as Discord allows."""
    told: list[str] = []
    gap = _length(words.sentences(("", "")))
    room = ALT_LIMIT - _length("…")
    for sentence in sentences:
        room -= _length(sentence) + gap
        if room < 0:
            return words.sentences((*told, "…"))
        told.append(sentence)
    return words.sentences(told)


def _length(text: str) -> int:
    """In UTF-16, where an emoji counts twice, to be within the limit however it is counted."""
    return len(text.encode("utf-16-le")) // 2
