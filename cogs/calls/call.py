"""One interaction, from its arrival to its answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.posting.drawn import Drawn, modal
from cogs.posting.studio import Studio
from render import Words, words_in
from render.messages.message import Form, Message
from render.messages.pages import in_words
from tables import Hall
from tables.plain import Cause, Person, Table

_UPDATES = (
    discord.InteractionResponseType.message_update,
    discord.InteractionResponseType.deferred_message_update,
)


class Call:
    """A command or a click, and the ways to answer it."""

    def __init__(self, interaction: discord.Interaction, studio: Studio, hall: Hall) -> None:
        self.interaction = interaction
        self.words = words_for(interaction)
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.announced = False
        self.under_way: list[asyncio.Task[None]] = []
        self._studio = studio
        self._hall = hall
        self._first_answer = asyncio.Lock()

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def person_at(self, table: Table, *, to_end_it: bool = False) -> Person:
        """A moderator needs their rights in the table's channel, which may be private.

        The server's rights are enough to end a table, or to rescue one whose channel is gone.
        """
        user, guild = self.interaction.user, self.interaction.guild
        held = [self.interaction.permissions] if table.channel_id == self.channel_id else []
        if guild and isinstance(user, discord.Member):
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
        return (await self._hall.people.settings(self.person.id)).words_only

    async def acknowledge(self) -> None:
        """Meet the deadline and keep the private answers open. A click shows nothing for it."""
        async with self._first_answer:
            if not self.interaction.response.is_done():
                await self.interaction.response.defer(ephemeral=self.interaction.message is None)

    def acknowledge_meanwhile(self) -> None:
        """Without waiting, so that a slow or failed answer holds up no move."""
        self.under_way.append(asyncio.create_task(self.acknowledge()))

    async def show(self, message: Message) -> None:
        """In private: in place of the private message that was clicked, or as a new one."""
        unsent = await self._as_wanted(message)
        if self.on_private_message:
            # A double click's first half may have removed it.
            with suppress(discord.NotFound):
                await self.rewrite(unsent[0])
                del unsent[0]
        for part in unsent:
            await self._send(part)

    async def tell(self, message: Message) -> None:
        """As a new private message."""
        for part in await self._as_wanted(message):
            await self._send(part)

    async def rewrite(self, message: Message) -> None:
        """In place of the message that was clicked, unless that is public and lacks the control."""
        if self.on_private_message or self._control_is_there():
            await self.edit(await self._draw(message))
        else:
            await self.tell(message)

    def _control_is_there(self) -> bool:
        """A forged id could otherwise overwrite any post, even another table's."""
        message, clicked = self.interaction.message, dict(self.interaction.data or {})
        rows = message.components if message else ()
        controls = (one for row in rows for one in getattr(row, "children", ()))
        return any(control.custom_id == clicked.get("custom_id") for control in controls)

    async def edit(self, drawn: Drawn) -> bool:
        """The message that was clicked. False if a new message has become this call's answer."""
        response = self.interaction.response
        async with self._first_answer:
            if not response.is_done():
                await response.edit_message(**drawn.to_edit())
                return True
        if response.type not in _UPDATES:
            return False
        await self.interaction.edit_original_response(**drawn.to_edit())
        return True

    async def announce(self, drawn: Drawn) -> int | None:
        """Answer a command in public and return the message's id; None if it is too late."""
        async with self._first_answer:
            if self.interaction.message is not None or self.interaction.response.is_done():
                return None
            sent = await self.interaction.response.send_message(**drawn.to_send())
            self.announced = True
            return sent.message_id

    async def say_aloud(self, message: Message) -> int:
        """As a new public message, whose id is returned."""
        drawn = await self._draw(message)
        if message_id := await self.announce(drawn):
            return message_id
        if self.interaction.message is None:
            # A command that was deferred in private can speak aloud only once that is answered.
            await self.tell(Message(self.words("notice-done")))
        await self.acknowledge()
        return (await self.interaction.followup.send(**drawn.to_send(), wait=True)).id

    async def ask(self, form: Form) -> None:
        async with self._first_answer:
            await self.interaction.response.send_modal(modal(form))

    async def tell_in_steps(self, steps: AsyncIterator[Message]) -> None:
        """One private message that turns into each of these in its turn."""
        await self.acknowledge()
        shown = await anext(steps)
        first, *rest = await self._as_wanted(shown)
        fields = (await self._draw(first)).to_send()
        sent = await self.interaction.followup.send(**fields, ephemeral=True, wait=True)
        with suppress(discord.NotFound):  # whoever dismisses it has stopped waiting
            async for step in steps:
                if step != shown:
                    first, *rest = await self._as_wanted(step)
                    await sent.edit(**(await self._draw(first)).to_edit())
                shown = step
            for part in rest:
                await self._send(part)

    async def dismiss(self) -> None:
        """Remove the private message that was clicked."""
        await self.acknowledge()
        if self.on_private_message:
            with suppress(discord.NotFound):
                await self.interaction.delete_original_response()

    async def _as_wanted(self, private: Message) -> list[Message]:
        """Every private reply passes here, so that none has a picture for whoever wants none."""
        if (private.picture or private.has_signs) and await self.wants_words_only():
            return in_words(self.words, private)
        return [private]

    async def _send(self, private: Message) -> None:
        drawn = await self._draw(private)
        async with self._first_answer:
            if not self.interaction.response.is_done():
                await self.interaction.response.send_message(**drawn.to_send(), ephemeral=True)
                return
        await self.interaction.followup.send(**drawn.to_send(), ephemeral=True)

    async def _draw(self, message: Message) -> Drawn:
        if message.picture or message.file:
            await self.acknowledge()  # an upload can outlast the deadline
        return await self._studio.draw(message)


def words_for(interaction: discord.Interaction) -> Words:
    """In the language of the person's Discord. What is public is in the table's instead."""
    return words_in(interaction.locale.value)


def _moderates(rights: discord.Permissions) -> bool:
    return rights.manage_messages or rights.manage_channels
