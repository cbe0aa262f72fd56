"""A picture that is described at once and drawn later, away from the event loop."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from PIL import Image

from render.palette import IN_USE, palette_of
from render.png import encode
from render.words import Words, length

ALT_LIMIT = 1024


@dataclass(frozen=True)
class Picture:
    alt: str
    draw: Callable[[], Image.Image]
    """Must pickle, since another process draws. Called by itself, it draws in full colour."""
    palette: str | None = field(default=None, kw_only=True)
    """The game whose colours it is drawn in. To find a palette anew is slower, and less true."""

    def png(self) -> bytes:
        palette = palette_of(self.palette) if self.palette else None
        token = IN_USE.set(palette)
        try:
            return encode(self.draw(), palette)
        finally:
            IN_USE.reset(token)


def alt_text(words: Words, sentences: Iterable[str]) -> str:
    """As many of the sentences, from the first, as Discord allows."""
    told: list[str] = []
    gap = length(words.sentences(("", "")))
    room = ALT_LIMIT - length("…")
    for sentence in sentences:
        room -= length(sentence) + gap
        if room < 0:
            return words.sentences((*told, "…"))
        told.append(sentence)
    return words.sentences(told)
