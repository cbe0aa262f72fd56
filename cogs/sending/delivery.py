"""Getting one due message into Discord."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from cogs.channels import allows_threads
from cogs.errors import NETWORK_FAILURES, Code
from cogs.interactions.context import InteractionContext
from cogs.pacing import RequestPace
from cogs.rendering.pool import RenderPool
from cogs.rendering.rendered import KEEP_MENTIONS, RenderedMessage
from cogs.sending.threads import ThreadKeeper
from render.messages import inbox, outgoing
from tables import Outbox
from tables.plain import DueMessage, Post

Carrier = Callable[[], InteractionContext | None]
"""Gives the click behind a message: to answer that is outside the rate limits."""

_log = logging.getLogger("turnpost.delivery")
_NEEDS_NEW_MESSAGE = (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_OLD_EDITS, Code.THREAD_ARCHIVED)
"""Sending reopens an archived thread."""


class Outdated(Exception):
    """The table has changed while its picture waited to be drawn."""


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        pool: RenderPool,
        pace: RequestPace,
        threads: ThreadKeeper,
    ) -> None:
        self._client = client
        self._outbox = outbox
        self._pool = pool
        self._pace = pace
        self._threads = threads
        self._at_the_painters = asyncio.Semaphore(2 * pool.painters)
        """Posts can wait, so only enough queue there to keep them busy, and clicks come first."""

    async def render(
        self, due: DueMessage, picture: bytes | None, is_outdated: Callable[[], bool] | None
    ) -> RenderedMessage:
        """`picture` is the table's, if it has been drawn for another of its due messages.

        Raises `Outdated` if that holds once its turn at the painters has come. With no such
        check it has had its wait, and does not queue again.
        """
        # The client's own `get_channel` would search every server.
        guild = self._client.get_guild(due.about.table.guild_id) if due.about else None
        threads = allows_threads(guild.get_channel(due.channel_id) if guild else None)
        message = outgoing.message_for(due, threads=threads)
        if message.picture is None:
            return await self._pool.render(message)
        if picture:
            return RenderedMessage(message, picture)
        async with self._at_the_painters if is_outdated else nullcontext():
            if is_outdated and is_outdated():
                raise Outdated
            rendered = await self._pool.render(message)
        if due.about and not rendered.attachment:
            _log.warning("Table %s is posted in words alone", due.about.table.id)
        return rendered

    async def deliver(self, due: DueMessage, rendered: RenderedMessage, carrier: Carrier) -> None:
        if due.recipient:
            due = replace(due, channel_id=await self._direct_channel(due.recipient))
        old = due.shown
        if old and not due.is_new and await self._edit(old, rendered, carrier()):
            shown = old.channel_id, old.message_id
        elif due.is_new or not due.is_last:
            await self._outbox.attempting(due)
            if due.by_dm and await self._tell_by_dm(due, rendered):
                rendered = replace(rendered, message=replace(rendered.message, pings=due.pings[1:]))
                # That much has arrived, and must not be sent again if the post is turned away.
                due = replace(due, is_repeat=True)
            shown = due.channel_id, await self._send(due, rendered, carrier())
        else:
            await self._outbox.drop(due)  # the last word on a message that is gone
            return
        line = rendered.message.text.partition("\n")[0]
        turn = due.about.table.turn if due.about and due.about.table.has_begun else 0
        await self._outbox.delivered(due, post := Post(*shown, due.number, turn, line))
        is_new = old is None or old.message_id != post.message_id
        if due.about and old and is_new:
            await self._retire(due, old, carrier())
        if is_new and rendered.has_unpinged_mentions:
            await self._resolve_mentions(post, rendered)

    async def keep_thread(self, due: DueMessage) -> None:
        assert due.about is not None
        await self._threads.keep(due.about)
        await self._outbox.delivered(due, Post(due.channel_id, 0, 0, 0, ""))

    async def _send(
        self, due: DueMessage, rendered: RenderedMessage, ctx: InteractionContext | None
    ) -> int:
        if ctx and (message_id := await self._send_as_answer(due, rendered, ctx)):
            return message_id
        channel = await self._channel(due.channel_id)
        try:
            return (await channel.send(**rendered.to_send(), nonce=due.nonce)).id
        except NETWORK_FAILURES as error:
            turned_away = isinstance(error, discord.HTTPException) and error.status < 500
            if turned_away or isinstance(error, aiohttp.ClientConnectorError):
                await self._outbox.refused(due)
            raise

    async def _send_as_answer(
        self, due: DueMessage, rendered: RenderedMessage, ctx: InteractionContext
    ) -> int | None:
        """An answer has no nonce, so it takes no repeat, and no repeat of it may ping."""
        # An upload could outlast a command's deadline.
        fits = ctx.channel_id == due.channel_id and not (rendered.message.picture or due.is_repeat)
        if not (fits and ctx.can_announce):
            return None
        await self._outbox.attempting(due, has_nonce=False)
        try:
            if message_id := await ctx.announce(rendered):
                return message_id
        except discord.NotFound:
            _log.info("A command has expired, so its answer is sent to %s", due.channel_id)
        await self._outbox.attempting(due)
        return None

    async def _edit(
        self, shown: Post, rendered: RenderedMessage, ctx: InteractionContext | None
    ) -> bool:
        """False if only a new message will do."""
        if ctx and ctx.is_on(shown.message_id) and await _edit_by(ctx, rendered.to_edit()):
            return True
        try:
            await (await self._message(shown)).edit(**rendered.to_edit())
        except discord.HTTPException as error:
            if error.code in _NEEDS_NEW_MESSAGE:
                return False
            raise
        return True

    async def _tell_by_dm(self, due: DueMessage, post: RenderedMessage) -> bool:
        assert due.about is not None
        fields = (await self._pool.render(inbox.notice(due.about.table, post.message))).to_send()
        try:
            channel = await self._channel(await self._direct_channel(due.pings[0]))
            await channel.send(**fields, nonce=f"{due.nonce}d")
        except NETWORK_FAILURES:
            return False
        return True

    async def _direct_channel(self, user_id: int) -> int:
        async with self._pace:
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def _resolve_mentions(self, post: Post, rendered: RenderedMessage) -> None:
        """Sent without its ping, a mention can show as @unknown-user. An edit names it quietly."""
        message = await self._message_to_tidy(post)
        try:
            await message.edit(content=rendered.text, allowed_mentions=KEEP_MENTIONS)
        except NETWORK_FAILURES as error:
            _log.info("The mentions in message %s are left as they are: %s", message.id, error)

    async def _retire(self, due: DueMessage, old: Post, ctx: InteractionContext | None) -> None:
        assert due.about is not None
        text = outgoing.retired(due)
        fields: dict[str, Any] = {"content": text, "view": None, "allowed_mentions": KEEP_MENTIONS}
        fields |= {} if due.about.server.keep_pictures else {"attachments": []}
        # Most turns end with a click on the post, whose answer is outside the rate limit.
        if text and ctx and ctx.is_on(old.message_id) and await _edit_by(ctx, fields):
            return
        message = await self._message_to_tidy(old)
        try:
            await (message.delete() if text is None else message.edit(**fields))
        except NETWORK_FAILURES as error:
            # Its buttons can stay: they answer that they are out of date.
            _log.info("Table %s left an old message as it was: %s", due.about.table.id, error)

    async def _channel(self, channel_id: int) -> discord.PartialMessageable:
        """For one request, when its turn has come."""
        async with self._pace:
            return self._client.get_partial_messageable(channel_id)

    async def _message(self, shown: Post) -> discord.PartialMessage:
        return (await self._channel(shown.channel_id)).get_partial_message(shown.message_id)

    async def _message_to_tidy(self, shown: Post) -> discord.PartialMessage:
        await self._pace.after_posts()
        channel = self._client.get_partial_messageable(shown.channel_id)
        return channel.get_partial_message(shown.message_id)


async def _edit_by(ctx: InteractionContext, fields: dict[str, Any]) -> bool:
    try:
        return not ctx.interaction.is_expired() and await ctx.edit(**fields)
    except NETWORK_FAILURES as error:
        _log.info("A click could not edit its message: %s", error)
        return False
