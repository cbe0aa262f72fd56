"""Passages as pages of Markdown, and any message in words alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from render.messages.message import TEXT_LENGTH, Message
from render.messages.text import clipped, escaped, lines, without_seat_emoji
from render.picture import Picture
from render.reading import Narrated, Passage, aloud
from render.words import Words, length

_BAR = re.compile("[▰▱]+ ")
"""Beside its percentage, which says the same."""


def pages(passages: Iterable[Passage], opening: str = "", spare: int = 0) -> list[str]:
    """Each leaves `spare` characters free. Only a passage too long for any page is divided."""
    room, done = TEXT_LENGTH - spare, [opening]
    for block in (block for passage in passages for block in _blocks(passage, room)):
        if done[-1] and length(done[-1]) + 1 + length(block) > room:
            done.append("")
        done[-1] = lines(done[-1], block)
    return done


def in_words(words: Words, message: Message) -> list[Message]:
    """Words take the place of signs and picture. What does not fit follows in further messages."""
    *full, last = _divided(aloud(words, _BAR.sub("", without_seat_emoji(message.text))))
    first, *rest = [*full, *pages(_instead_of(words, message.picture), last)]
    return [replace(message, text=first, picture=None), *map(Message, rest)]


def _instead_of(words: Words, picture: Picture | None) -> Sequence[Passage]:
    if isinstance(picture, Narrated):
        return picture.passages()
    return [Passage(words("reading-picture"), [aloud(words, picture.alt)])] if picture else []


def _divided(text: str) -> list[str]:
    """Between lines, into texts that each fit a message."""
    first, *others = (clipped(line, TEXT_LENGTH) for line in text.split("\n"))
    texts = [first]
    for line in others:
        if length(texts[-1]) + 1 + length(line) <= TEXT_LENGTH:
            texts[-1] += f"\n{line}"
        elif line:
            texts.append(line)
    return texts


def _blocks(passage: Passage, room: int) -> Iterator[str]:
    # A true heading, since screen readers can jump from one to the next.
    block = heading = f"### {escaped(passage.title)}"
    for line in map(escaped, passage.sentences):
        if block != heading and length(block) + 1 + length(line) > room:
            yield block
            block = heading
        block += f"\n{line}"
    if block != heading:
        yield block
