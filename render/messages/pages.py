"""Passages as pages of Markdown, and any message without its picture."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from render.messages.message import TEXT_LENGTH, Message
from render.messages.text import escaped, length, lines
from render.reading import Narrated, Passage, aloud
from render.words import Words


def pages(passages: Iterable[Passage], opening: str = "", spare: int = 0) -> list[str]:
    """Each leaves `spare` characters free. Only a passage too long for any page is divided."""
    room, done = TEXT_LENGTH - spare, [opening]
    for block in (block for passage in passages for block in _blocks(passage, room)):
        if done[-1] and length(done[-1]) + 1 + length(block) > room:
            done.append("")
        done[-1] = lines(done[-1], block)
    return done


def without_picture(words: Words, message: Message) -> list[Message]:
    """Words take the picture's place. What does not fit follows in messages of its own."""
    picture = message.picture
    assert picture is not None
    if isinstance(picture, Narrated):
        passages = picture.passages()
    else:
        passages = [Passage(words("reading-picture"), [aloud(words, picture.alt)])]
    spoken = aloud(words, message.text)
    first, *rest = pages(passages, spoken if length(spoken) <= TEXT_LENGTH else message.text)
    return [replace(message, text=first, picture=None), *map(Message, rest)]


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
