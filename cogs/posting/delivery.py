"""Getting one due post into Discord."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

import aiohttp
import discord
from aiolimiter import AsyncLimiter

from cogs.calls.call import Call
from cogs.posting.drawn import Drawn
from cogs.posting.places import Places
from cogs.posting.studio import Studio
from render.messages import lobby, notices, post
from render.messages.parts import words_at
from render.messages.text import lines
from tables import Hall
from tables.plain import DuePost, Post

_log = logging.getLogger("turnpost.delivery")
_NEEDS_NEW_MESSAGE = (10008, 30046, 50083)
"""Deleted; too often edited for its age; in an archived thread, which sending reopens."""
_REQUESTS_A_SECOND, _BURST = 46, 3
"""Discord allows 50 in all, and holds each refusal against the bot."""
NETWORK_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class Delivery:
    def __init__(
        self, client: discord.Client, hall: Hall, studio: Studio, places: Places, *, demo: bool
    ) -> None:
        self._client = client
        self._hall = hall
        self._studio = studio
        self._places = places
        # The demo's clock stands still, so a wait there would never end.
        self._pace = nullcontext() if demo else AsyncLimiter(_BURST, _BURST / _REQUESTS_A_SECOND)
        self._at_the_painter = asyncio.Semaphore(2)
        """Posts can wait, so only enough queue there to keep it busy, and clicks come first."""
        self._tidying = asyncio.Lock()
        """Only one old post at a time queues for a request, so that new ones come first."""

    async def deliver(self, due: DuePost, carrier: Callable[[], Call | None]) -> None:
        """`carrier` gives the click behind the post: answering it is outside the rate limits."""
        message_id = await self._publish(due, carrier)
        if (old := due.table.post) and old.message_id != message_id:
            await self._retire(due, old)

    async def _publish(self, due: DuePost, carrier: Callable[[], Call | None]) -> int:
        table, words, old = due.table, words_at(due.table), due.table.post
        if table.has_begun:
            message = post.post(words, table, due.sight)
        else:
            message = lobby.lobby(words, table, self._places.offers(table, due.server))
        async with self._at_the_painter:
            drawn = await self._studio.draw(message)
        if message.picture and not drawn.attachment:
            _log.warning("Table %s is posted in words alone", table.id)
        if old and not due.is_new and await self._edit(old, drawn, carrier()):
            message_id = old.message_id
        else:
            message_id = await self._send(due, drawn, carrier())
        line = message.text.partition("\n")[0]
        await self._hall.outbox.posted(
            due, Post(table.channel_id, message_id, table.post_number, table.turn, line)
        )
        for channel_id in due.mirrors:
            await self._mirror(due, drawn, channel_id)
        return message_id

    async def _send(self, due: DuePost, drawn: Drawn, call: Call | None) -> int:
        table = due.table
        if call and table.post is None and call.channel_id == table.channel_id:
            try:
                if message_id := await call.announce(drawn):
                    return message_id
            except discord.NotFound:
                _log.info("Table %s: its command has expired, so its lobby is sent", table.id)
        pings = due.pings[1:] if due.by_dm and await self._remind_by_dm(due) else due.pings
        fields = replace(
            drawn, message=replace(drawn.message, pings=pings, silent=due.silent)
        ).to_send()
        channel = await self._channel(table.channel_id)
        try:
            return (await channel.send(**fields, nonce=_nonce(due))).id
        except NETWORK_FAILURES as error:
            turned_away = isinstance(error, discord.HTTPException) and error.status < 500
            if turned_away or isinstance(error, aiohttp.ClientConnectorError):
                await self._hall.outbox.refused(due)
            raise

    async def _edit(self, live: Post, drawn: Drawn, call: Call | None) -> bool:
        """False if only a new message will do."""
        if call and call.interaction.message and call.interaction.message.id == live.message_id:
            try:
                if await call.edit(drawn):
                    return True
            except NETWORK_FAILURES as error:
                _log.info("A click could not carry its post: %s", error)
        try:
            await (await self._message(live)).edit(**drawn.to_edit())
        except discord.HTTPException as error:
            if error.code in _NEEDS_NEW_MESSAGE:
                return False
            raise
        return True

    async def _remind_by_dm(self, due: DuePost) -> bool:
        drawn = await self._studio.draw(notices.reminder_by_dm(words_at(due.table), due.table))
        try:
            async with self._pace:
                private = await self._client.create_dm(discord.Object(due.pings[0]))
            await (await self._channel(private.id)).send(**drawn.to_send(), nonce=_nonce(due, "d"))
        except NETWORK_FAILURES:
            return False
        return True

    async def _retire(self, due: DuePost, old: Post) -> None:
        """A post of the same turn has only been brought to the bottom. Any other shrinks."""
        table = due.table
        moved = old.channel_id != table.channel_id
        where = words_at(table)("post-moved", channel=f"<#{table.channel_id}>") if moved else ""
        pictures: dict[str, Any] = {} if due.server.keep_pictures else {"attachments": []}
        async with self._tidying:
            message = await self._message(old)
        try:
            if old.number and old.turn == table.turn and table.is_running and not moved:
                await message.delete()
            else:
                await message.edit(content=lines(old.line, where), view=None, **pictures)
        except NETWORK_FAILURES as error:
            # Its buttons can stay: they answer that they are out of date.
            _log.info("Table %s left an old post as it was: %s", table.id, error)

    async def _mirror(self, due: DuePost, drawn: Drawn, channel_id: int) -> None:
        """A copy that fails is not sent again: the next one shows the table as it then is."""
        if due.sight is None:
            return
        copy = replace(
            drawn, message=replace(post.mirrored(words_at(due.table), due.sight), silent=True)
        )
        try:
            channel = await self._channel(channel_id)
            await channel.send(**copy.to_send(), nonce=_nonce(due, f"{channel_id % 4096:x}"))
        except (discord.Forbidden, discord.NotFound):
            await self._hall.mirrors.stop(due.table.id, channel_id)
        except NETWORK_FAILURES as error:
            _log.warning("Table %s could not be copied to %s: %s", due.table.id, channel_id, error)

    async def _channel(self, channel_id: int) -> discord.PartialMessageable:
        """For one request, when its turn has come."""
        async with self._pace:
            return self._client.get_partial_messageable(channel_id)

    async def _message(self, live: Post) -> discord.PartialMessage:
        return (await self._channel(live.channel_id)).get_partial_message(live.message_id)


def _nonce(due: DuePost, copy: str = "") -> str:
    table = due.table
    # A post that replaces a deleted one must not be taken for a second copy of it.
    replaces = f"{table.post.message_id % 2**24:x}" if table.post and not due.is_new else ""
    return f"{table.id:x}-{table.post_number:x}-{replaces}{copy}"
