"""Where a message's picture or file is made."""

import asyncio
import hashlib
import logging
from dataclasses import replace

from cachetools import LRUCache

from cogs.rendering.mentions import CommandMentions
from cogs.rendering.rendered import RenderedMessage
from render import Picture
from render.messages.message import Message
from workers import Pickled, Workers

_log = logging.getLogger("turnpost.rendering")
_PICTURE_SECONDS, _FILM_SECONDS = 30, 300
_MOST_PAINTERS = 3
_RECENT_BYTES = 2_000_000


def painters_for(cores: int) -> int:
    """One core is the event loop's, which cannot keep more than a few painters busy."""
    return max(1, min(cores - 1, _MOST_PAINTERS))


class RenderPool:
    """Draws in other processes, so that the event loop only waits."""

    def __init__(self, painter: Workers, film_maker: Workers) -> None:
        """Films take seconds, so they queue apart and never hold up a post."""
        self.painters = painter.size
        self._painter = painter
        self._film_maker = film_maker
        self._recent = LRUCache[bytes, bytes](_RECENT_BYTES, len)
        self.mentions = CommandMentions()

    async def render(self, message: Message) -> RenderedMessage:
        message = replace(message, text=self.mentions.put_into(message.text))
        if (file := message.file) and file.is_slow:
            return RenderedMessage(message, await self._film_maker.run(file.make, _FILM_SECONDS))
        if file:
            return RenderedMessage(message, await asyncio.to_thread(file.make))
        if message.picture is None:
            return RenderedMessage(message, None)
        try:
            return RenderedMessage(message, await self._png(message.picture))
        except Exception:
            _log.exception("A picture could not be drawn")
            return RenderedMessage(message, None)

    async def _png(self, picture: Picture) -> bytes:
        """Those of the last moments are kept, for Back, a retry, or a post whose words changed."""
        job = Pickled.of(picture.png)
        key = hashlib.blake2b(job.data).digest()
        if (png := self._recent.get(key)) is None:
            png = self._recent[key] = await self._painter.run(job, _PICTURE_SECONDS)
        return png
