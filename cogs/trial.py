"""Trying in one channel what a game needs of Discord, by the requests that a game would make."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from cogs.channels import check_bot_may_post, check_permissions, check_server_allows, thread_parent
from cogs.errors import NETWORK_FAILURES, Code, is_refusal
from cogs.interactions.context import InteractionContext
from cogs.rendering.pool import RenderPool
from cogs.rendering.rendered import RenderedMessage
from cogs.threads import create_thread
from render.messages import check
from render.messages.check import CheckStep, StepOutcome
from render.messages.message import Message
from rules import Refusal
from tables import NotAGameChannel, Servers

_REMEDIES: dict[int, str] = {
    **dict.fromkeys((Code.NO_ACCESS, Code.NO_PERMISSION), "check-forbidden"),
    **dict.fromkeys((Code.AUTOMOD, Code.AUTOMOD_TITLE), "check-automod"),
    **dict.fromkeys((Code.TOO_MANY_THREADS, Code.TOO_MANY_NEWS_THREADS), "check-threads-full"),
    **dict.fromkeys((Code.THREAD_ARCHIVED, Code.THREAD_LOCKED), "check-thread-locked"),
    **dict.fromkeys((Code.SENDING_SUSPENDED, Code.STOPPED_BY_CLOUDFLARE), "check-passing"),
    **dict.fromkeys((Code.DMS_CLOSED, Code.NO_SHARED_SERVER), "check-dms-closed"),
    Code.UNKNOWN_MESSAGE: "check-deleted",
}


class ChannelTrial:
    """A step is left out where an earlier one has shown that Discord would only refuse it."""

    def __init__(
        self, ctx: InteractionContext, servers: Servers, pool: RenderPool, step_seconds: float
    ) -> None:
        self.outcomes: dict[CheckStep, StepOutcome] = {}
        self.thread_left: int | None = None
        """One that could only be closed: to delete it takes a permission that no game needs."""
        self._ctx = ctx
        self._servers = servers
        self._pool = pool
        self._step_seconds = step_seconds
        self._here = ctx.interaction.client.get_partial_messageable(ctx.channel_id)
        self._sample = RenderedMessage(check.sample(ctx.words), None)
        self._drawn = self._sample
        self._sent: list[discord.Message] = []
        self._thread: discord.Thread | None = None

    async def run(self, picture: Message, *, by_dm: bool) -> None:
        await self._try(CheckStep.SETTINGS, partial(check_server_allows, self._ctx, self._servers))
        await self._try(CheckStep.PERMISSIONS, partial(check_bot_may_post, self._ctx))
        is_drawn = await self._try(CheckStep.DRAWING, partial(self._draw, picture))
        try:
            if await self._try(CheckStep.MESSAGE, partial(self._send, self._here, self._sample)):
                is_shown = is_drawn and await self._try(CheckStep.PICTURE, self._send_picture)
                edited = self._drawn if is_shown else self._sample
                await self._try(CheckStep.EDIT, partial(self._edit, edited))
                controls = RenderedMessage(check.sample_controls(self._ctx.words), None)
                await self._try(CheckStep.BUTTONS, partial(self._send, self._here, controls))
            if isinstance(parent := thread_parent(self._ctx), discord.TextChannel):
                await self._try(CheckStep.THREAD, partial(self._open_thread, parent))
            if by_dm:
                await self._try(CheckStep.DM, self._send_dm)
        finally:
            await self._try(CheckStep.TIDYING, self._tidy)

    async def _try(self, step: CheckStep, work: Callable[[], Awaitable[None]]) -> bool:
        began = time.perf_counter()
        try:
            # discord.py would sit out a rate limit of any length.
            async with asyncio.timeout(self._step_seconds):
                await work()
        except Refusal as refusal:
            channels = refusal.channels if isinstance(refusal, NotAGameChannel) else ()
            outcome = StepOutcome(refusal, refusal.code, channels)
        except NETWORK_FAILURES as error:
            outcome = _failure(error)
        else:
            outcome = StepOutcome(detail=f"{1000 * (time.perf_counter() - began):.0f} ms")
        self.outcomes[step] = outcome
        return outcome.remedy is None

    async def _draw(self, picture: Message) -> None:
        self._drawn = await self._pool.render(picture)
        if not self._drawn.attachment:
            raise Refusal("check-not-drawn")

    async def _send(self, channel: discord.abc.Messageable, rendered: RenderedMessage) -> None:
        self._sent.append(await channel.send(**rendered.to_send(), nonce=secrets.token_hex(8)))

    async def _send_picture(self) -> None:
        await self._send(self._here, self._drawn)
        if not self._sent[-1].attachments:
            raise Refusal("check-forbidden")

    async def _edit(self, rendered: RenderedMessage) -> None:
        message = replace(rendered.message, text=self._ctx.words("check-sample-edited"))
        await self._sent[-1].edit(**replace(rendered, message=message).to_edit())

    async def _open_thread(self, parent: discord.TextChannel) -> None:
        check_permissions(self._ctx, new_thread=True)
        self._thread = await create_thread(parent, self._ctx.words("check-thread-name"))
        self.thread_left = self._thread.id
        await self._send(self._thread, self._sample)
        await self._thread.add_user(self._ctx.interaction.user)

    async def _send_dm(self) -> None:
        await self._send(await self._ctx.interaction.user.create_dm(), self._sample)

    async def _tidy(self) -> None:
        """One thing that cannot be removed keeps no other there."""
        chores: list[Callable[[], Awaitable[object]]] = [sent.delete for sent in self._sent]
        if thread := self._thread:
            chores += partial(self._remove_thread, thread), partial(self._remove_notice, thread)
        failures = []
        for chore in chores:
            try:
                with suppress(discord.NotFound):
                    await chore()
            except NETWORK_FAILURES as error:
                failures.append(error)
        if failures:
            raise failures[0]

    async def _remove_thread(self, thread: discord.Thread) -> None:
        if self._ctx.interaction.app_permissions.manage_threads:
            await thread.delete()
            self.thread_left = None
        else:
            await thread.edit(archived=True)

    async def _remove_notice(self, thread: discord.Thread) -> None:
        """The line "Turnpost started a thread", which Discord writes in the bot's name."""
        parent = self._ctx.interaction.client.get_partial_messageable(thread.parent_id)
        async for message in parent.history(after=discord.Object(self._ctx.interaction.id)):
            is_notice = message.type is discord.MessageType.thread_created
            if is_notice and (message.author.id, message.content) == (thread.owner_id, thread.name):
                await message.delete()


def _failure(error: Exception) -> StepOutcome:
    if not isinstance(error, discord.HTTPException):
        return StepOutcome(Refusal("check-unreachable"), type(error).__name__)
    otherwise = "check-unexpected" if is_refusal(error) else "check-unreachable"
    remedy = Refusal(_REMEDIES.get(error.code, otherwise))
    return StepOutcome(remedy, f"HTTP {error.status}, code {error.code}: {error.text}")
