"""Where a message's picture or file is made."""

import asyncio
import logging

from cogs.posting.drawn import Drawn
from render.messages.message import Message
from workers import Workers

_log = logging.getLogger("turnpost.studio")
_PICTURE_SECONDS, _FILM_SECONDS = 30, 300


class Studio:
    """Draws in other processes, so that the event loop only waits."""

    def __init__(self, painter: Workers, film_maker: Workers) -> None:
        """Films take seconds, so they queue apart and never hold up a post."""
        self._painter = painter
        self._film_maker = film_maker

    async def draw(self, message: Message) -> Drawn:
        if (file := message.file) and file.is_slow:
            return Drawn(message, await self._film_maker.run(file.make, _FILM_SECONDS))
        if file:
            return Drawn(message, await asyncio.to_thread(file.make))
        if message.picture is None:
            return Drawn(message, None)
        try:
            return Drawn(message, await self._painter.run(message.picture.png, _PICTURE_SECONDS))
        except Exception:
            _log.exception("A picture could not be drawn")
            return Drawn(message, None)
