"""One command or click, and the ways to answer it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from cogs.errors import NETWORK_FAILURES, Code
from cogs.rendering.components import modal
from cogs.rendering.pool import RenderPool
from cogs.rendering.rendered import RenderedMessage
from render import words_in
from render.messages.message import Form, Message
from render.messages.pages import in_words
from tables import People
from tables.plain import NO_SERVER, Cause, Person, Table

_Response = discord.InteractionResponseType
_UPDATES = (_Response.message_update, _Response.deferred_message_update)


class InteractionContext:
    def __init__(self, interaction: discord.Interaction, pool: RenderPool, people: People) -> None:
        self.interaction = interaction
        self.words = words_in(interaction.locale.value)
        """In the language of the person's Discord. What is public is in the table's instead."""
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self.guild_id = interaction.guild_id or NO_SERVER
        self.channel_id = interaction.channel_id or 0
        self.sending: set[asyncio.Task[None]] = set()
        """The sender's work on the messages that this interaction has made due."""
        self._pool = pool
        self._people = people
        self._first_answer = asyncio.Lock()
        self._acknowledging: list[asyncio.Task[None]] = []
        self._awaits_outbox = False
        self._is_filled = False

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def is_direct(self) -> bool:
        """Whether it comes from their direct messages with the bot."""
        return self.guild_id == NO_SERVER

    @property
    def can_announce(self) -> bool:
        return self._awaits_outbox and not self.interaction.response.is_done()

    def is_on(self, message_id: int) -> bool:
        return self.interaction.message is not None and self.interaction.message.id == message_id

    def person_at(self, table: Table, *, to_end_it: bool = False) -> Person:
        """A moderator needs their rights in the table's channel, which may be private.

        The server's rights are enough to end a table, or to rescue one whose channel is gone.
        """
        user, guild = self.interaction.user, self.interaction.guild
        held = [self.interaction.permissions] if table.channel_id == self.channel_id else []
        if guild and guild.id == table.guild_id and isinstance(user, discord.Member):
            if to_end_it or table.parked is Cause.CHANNEL_GONE:
                held.append(user.guild_permissions)
            elif not held and (channel := guild.get_channel(table.channel_id)):
                held.append(channel.permissions_for(user))
        return replace(self.person, moderator=any(map(_moderates, held)))

    @property
    def person_here(self) -> Person:
        """With their rights in this channel, for a table that cannot say where it is."""
        return replace(self.person, moderator=_moderates(self.interaction.permissions))

    async def wants_words_only(self) -> bool:
        return (await self._people.settings(self.person.id)).words_only

    async def acknowledge(self) -> None:
        """Meet the deadline and keep the private answers open. A click shows nothing for it."""
        async with self._first_answer:
            response = self.interaction.response
            if response.is_done():
                return
            try:
                await response.defer(ephemeral=self.interaction.message is None)
            except discord.NotFound as error:
                if error.code != Code.UNKNOWN_MESSAGE:
                    raise
                # The message that was clicked is gone, so the answer takes a new one.
                await response.defer(ephemeral=True, thinking=True)

    def acknowledge_meanwhile(self) -> None:
        """Without waiting, so that a slow or failed answer holds up no move."""
        self._acknowledging.append(asyncio.create_task(self.acknowledge()))

    async def finish(self) -> None:
        await asyncio.gather(*self._acknowledging, return_exceptions=True)
        is_thinking = self.interaction.response.type is _Response.deferred_channel_message
        if is_thinking and self.interaction.message and not self._is_filled:
            with suppress(*NETWORK_FAILURES):
                await self._send(Message(self.words("notice-done")))

    async def show(self, message: Message) -> None:
        """In private: in place of the private message that was clicked, or as a new one."""
        first, *rest = await self._as_wanted(message)
        await (self.rewrite(first) if self.on_private_message else self._send(first))
        for part in rest:
            await self._send(part)

    async def tell(self, message: Message) -> None:
        """As a new private message."""
        for part in await self._as_wanted(message):
            await self._send(part)

    async def publish(self, message: Message) -> None:
        """As the answer to a click, for the whole channel."""
        await self.acknowledge()
        await self.interaction.followup.send(**(await self._render(message)).to_send())

    async def rewrite(self, message: Message) -> None:
        """In place of the message that was clicked. Where that cannot be, in private."""
        if self.on_private_message or self._control_is_there():
            try:
                if await self.edit(**(await self._render(message)).to_edit()):
                    return
            except discord.NotFound as error:
                # A moderator, or a double click's first half, may have removed it.
                if error.code == Code.UNKNOWN_INTERACTION:
                    raise
        await self._send(message)

    async def edit(self, **fields: Any) -> bool:
        """The message that was clicked. False if a new message has become the answer."""
        response = self.interaction.response
        async with self._first_answer:
            if not response.is_done():
                await response.edit_message(**fields)
                return True
        if response.type not in _UPDATES:
            return False
        await self.interaction.edit_original_response(**fields)
        return True

    async def answer_by_outbox(self, otherwise: str = "notice-done") -> None:
        """The public message that this command has just caused is its answer, if that is quick."""
        self._awaits_outbox = True
        await self.sent()
        self._awaits_outbox = False
        if not self._is_filled:
            await self.tell(Message(self.words(otherwise)))

    async def sent(self) -> None:
        """Wait for a first try at the messages that this interaction has made due."""
        if self.sending:
            await asyncio.wait(self.sending)

    async def announce(self, rendered: RenderedMessage) -> int | None:
        """For `answer_by_outbox`. Returns the message's id; None if it cannot be the answer."""
        async with self._first_answer:
            if not self.can_announce:
                return None
            try:
                sent = (
                    await self.interaction.response.send_message(**rendered.to_send())
                ).message_id
            except discord.HTTPException as error:
                if error.code != Code.ALREADY_ANSWERED:
                    raise
                # After a server error discord.py asks again, though the first may have arrived.
                answer = await self.interaction.original_response()
                sent = None if answer.flags.ephemeral else answer.id
            self._is_filled = sent is not None
            return sent

    async def ask(self, form: Form) -> None:
        async with self._first_answer:
            await self.interaction.response.send_modal(modal(form))

    async def tell_in_steps(self, steps: AsyncIterator[Message]) -> None:
        """One private message that turns into each of these in its turn."""
        await self.acknowledge()
        shown = await anext(steps)
        first, *rest = await self._as_wanted(shown)
        sent = await self._follow_up(await self._render(first))
        with suppress(discord.NotFound):  # whoever dismisses it has stopped waiting
            async for step in steps:
                if step != shown:
                    first, *rest = await self._as_wanted(step)
                    await sent.edit(**(await self._render(first)).to_edit())
                shown = step
            for part in rest:
                await self._send(part)

    async def dismiss(self) -> None:
        """Remove the private message that was clicked."""
        await self.acknowledge()
        if self.on_private_message:
            self._is_filled = True
            with suppress(discord.NotFound):
                await self.interaction.delete_original_response()

    def _control_is_there(self) -> bool:
        """A forged id could otherwise overwrite any post, even another table's."""
        message, clicked = self.interaction.message, dict(self.interaction.data or {})
        rows = message.components if message else ()
        controls = (one for row in rows for one in getattr(row, "children", ()))
        return any(control.custom_id == clicked.get("custom_id") for control in controls)

    async def _as_wanted(self, private: Message) -> list[Message]:
        """Every private reply passes here, so that none has a picture for whoever wants none."""
        if (private.picture or private.has_signs) and await self.wants_words_only():
            return in_words(self.words, private)
        return [private]

    async def _send(self, private: Message) -> None:
        rendered = await self._render(private)
        async with self._first_answer:
            if not self.interaction.response.is_done():
                await self.interaction.response.send_message(**rendered.to_send(), ephemeral=True)
                self._is_filled = True
                return
        await self._follow_up(rendered)

    async def _follow_up(
        self, rendered: RenderedMessage
    ) -> discord.InteractionMessage | discord.WebhookMessage:
        """A deferred command shows "thinking" until that very message is edited."""
        interaction, was_filled, self._is_filled = self.interaction, self._is_filled, True
        if interaction.response.type is _Response.deferred_channel_message and not was_filled:
            return await interaction.edit_original_response(**rendered.to_edit())
        return await interaction.followup.send(**rendered.to_send(), ephemeral=True, wait=True)

    async def _render(self, message: Message) -> RenderedMessage:
        if message.picture or message.file:
            await self.acknowledge()  # an upload can outlast the deadline
        return await self._pool.render(message)


def _moderates(rights: discord.Permissions) -> bool:
    return rights.manage_messages or rights.manage_channels
