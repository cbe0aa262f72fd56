"""What there is to see in the simulated Discord, and what can be done to it."""

from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from typing import Any, cast
from urllib.parse import urljoin

import discord
import simcord
from simcord import (
    ChannelHandle,
    GuildHandle,
    InteractionResult,
    MemberActor,
    actors,
)
from simcord.backend import access, serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message, Overwrite
from simcord.enums import OverwriteType

from bot import Turnpost
from demo.chat import ChatChannel, ChatMessage, Payload
from demo.simulation.environments import POLL


class Simulation:
    """What simcord's public interface, which is `env`, does not let one see or do."""

    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.locales: dict[int, str] = {}
        """By user, where it is not English."""
        self._backend = env.backend
        self._backend.bot_user.name = "Turnpost"
        self._backend.subscribers.insert(0, self._set_locale)
        self.bot_id = self._backend.bot_user.id

    def _set_locale(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            user_id = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = self.locales.get(user_id, "en-US")

    # What there is to see

    def stored(self, channel_id: int) -> dict[int, Message]:
        """A channel's messages by id, oldest first, with everybody's private ones."""
        return self._backend.messages.get(channel_id, {})

    def history(self, user_id: int, channel_id: int) -> list[ChatMessage]:
        if not access.channel_accessible(self._backend, channel_id, user_id):
            return []
        return [_plain(m) for m in self.stored(channel_id).values() if m.visible_to(user_id)]

    def channels(self, user_id: int) -> list[ChatChannel]:
        return [
            ChatChannel(
                channel.id,
                "thread" if channel.is_thread else "text" if channel.guild_id else "direct",
                channel.name or self._backend.bot_user.name,
                channel.parent_id,
            )
            for channel in self._backend.channels.values()
            if access.channel_accessible(self._backend, channel.id, user_id)
        ]

    def has_channel(self, channel_id: int) -> bool:
        return channel_id in self._backend.channels

    def commands(self, user_id: int, channel_id: int) -> list[Payload]:
        return self._backend.visible_commands(user_id=user_id, channel_id=channel_id)

    def file(self, url: str) -> bytes | None:
        """By its address, or the path of that."""
        return self._backend.cdn.get(urljoin(CDN_BASE, url))

    def recipient(self, channel_id: int) -> int | None:
        """Whose direct messages these are, if anybody's."""
        return next(iter(self._backend.get_channel(channel_id).recipient_ids), None)

    def on_message(self, listener: Callable[[Message], None]) -> None:
        """For each new message that is not a private reply."""

        def hear(event: str, payload: Mapping[str, Any]) -> None:
            if event == "MESSAGE_CREATE":
                listener(self._backend.get_message(int(payload["channel_id"]), int(payload["id"])))

        self._backend.subscribers.append(hear)

    # What people do, in a server or in their direct messages

    def channel(self, member: MemberActor, channel_id: int) -> ChannelHandle:
        channel = self._backend.get_channel(channel_id)
        return ChannelHandle(self.env, member.guild if channel.guild_id else None, channel)

    def _actor(self, member: MemberActor, channel_id: int) -> Any:
        return member if self._backend.get_channel(channel_id).guild_id else member.user

    async def command(
        self, member: MemberActor, channel_id: int, name: str, options: Payload
    ) -> InteractionResult:
        actor, channel = self._actor(member, channel_id), self.channel(member, channel_id)
        result = await actors._slash(actor, channel, name, options)
        result._interaction.command_name = name  # simcord leaves out the subcommand
        return result

    async def suggest(
        self,
        member: MemberActor,
        channel_id: int,
        name: str,
        option: str,
        typed: str,
        others: Payload,
    ) -> InteractionResult:
        actor, channel = self._actor(member, channel_id), self.channel(member, channel_id)
        return await actors._autocomplete_result(actor, channel, name, option, typed, others)

    async def click(
        self, member: MemberActor, on: Message, custom_id: str, values: Sequence[str] | None = None
    ) -> InteractionResult:
        """With any id, as a client that is out of date, or forging, would send it."""
        data: Payload = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data |= {"component_type": 3, "values": values}
        return await actors._component_interaction(self._actor(member, on.channel_id), on, data)

    async def submit(
        self,
        member: MemberActor,
        channel_id: int,
        opened_from: Message | None,
        custom_id: str,
        texts: Mapping[str, str],
    ) -> InteractionResult:
        """A form, whether or not the bot has shown it."""
        boxes = ({"type": 4, "custom_id": key, "value": text} for key, text in texts.items())
        source = opened_from and dict(serializers.message_payload(self._backend, opened_from))
        return await actors._dispatch_actor_interaction(
            self._actor(member, channel_id),
            discord.InteractionType.modal_submit.value,
            self.channel(member, channel_id),
            {"custom_id": custom_id, "components": [{"type": 18, "component": b} for b in boxes]},
            extra={"message": source} if source else None,
            source_message_id=opened_from.id if opened_from else None,
        )

    @staticmethod
    def private_answers(result: InteractionResult) -> list[Message]:
        """The private messages that an interaction made or changed."""
        return [a._message for a in (result.response, *result.followups) if a and a.ephemeral]

    @staticmethod
    def is_still_thinking(result: InteractionResult) -> bool:
        """Whether a command was deferred, and nothing has followed."""
        record = result._interaction
        if record.source_message_id is not None or result.autocomplete_choices is not None:
            return False
        return not (result.response or result.followups or record.followup_ids or record.message_id)

    def dismiss(self, channel_id: int, message_id: int) -> None:
        """The bot does not hear of it."""
        self.stored(channel_id).pop(message_id, None)

    # What befalls the bot

    async def stop_bot(self) -> None:
        with self.env.time_context():
            await cast(Turnpost, self.env.bot).disassemble()

    async def restart_bot(self, bot: Turnpost) -> None:
        await self.stop_bot()
        await self.env.restart_bot(bot)

    async def gateway_says(self, event: str, *details: Any) -> None:
        with self.env._bot_scope():
            self.env.bot.dispatch(event, *details)
        await self._settle()

    async def add_bot(self, guild: GuildHandle) -> None:
        backend = self._backend
        payload = dict(serializers.guild_create_payload(backend, backend.guilds[guild.id]))
        del payload["unavailable"]  # this tells a join from the end of an outage
        backend.emit("GUILD_CREATE", payload)
        await self._settle()

    async def remove_bot(self, guild: GuildHandle, **details: Any) -> None:
        self._backend.emit("GUILD_DELETE", {"id": str(guild.id), **details})
        await self._settle()

    def delete_server(self, guild: GuildHandle) -> None:
        self._backend.remove_guild(guild.id)

    def give_bot_role(self, guild: GuildHandle, role_id: int) -> None:
        self._backend.get_member(guild.id, self.bot_id).role_ids.append(role_id)

    def set_system_channel(self, guild: GuildHandle, channel_id: int) -> None:
        self._backend.edit_guild(guild.id, {"system_channel_id": channel_id})

    def create_private_thread(self, owner: MemberActor, parent_id: int, name: str) -> ChannelHandle:
        kind = discord.ChannelType.private_thread.value
        made = self._backend.create_thread(parent_id, name, owner.id, type=kind)
        return self.channel(owner, made.id)

    def thread_state(self, thread_id: int) -> tuple[str | None, bool]:
        """Its name, and whether it is archived."""
        thread = self._backend.get_channel(thread_id)
        return thread.name, bool(thread.thread_metadata and thread.thread_metadata.archived)

    async def list_no_threads(self, guild: GuildHandle, channel_id: int) -> None:
        """As when the bot gains access to a channel whose threads are all archived."""
        listing = {"guild_id": str(guild.id), "channel_ids": [str(channel_id)], "threads": []}
        self._backend.emit("THREAD_LIST_SYNC", listing)
        await self._settle()

    def add_bot_to_thread(self, thread_id: int) -> None:
        self._backend.add_thread_member(thread_id, self.bot_id)

    def sleep_machine(self, length: timedelta) -> None:
        """The time of day moves on, and the event loop's own clock does not."""
        self._backend.clock.advance(length.total_seconds())

    def end_errors(self) -> None:
        """Those of `env.inject_error`."""
        self._backend.faults.clear()

    async def delete_message(self, channel_id: int, message_id: int) -> None:
        self._backend.delete_message(channel_id, message_id)
        await self._settle()

    async def rename_member(self, guild_id: int, user_id: int, name: str) -> None:
        self._backend.edit_member(guild_id, user_id, {"nick": name})
        await self._settle()

    async def delete_channel(self, channel_id: int) -> None:
        self._backend.delete_channel(channel_id)
        await self._settle()

    async def hide_channel(self, channel_id: int, member_id: int) -> None:
        view = discord.Permissions(view_channel=True).value
        self._backend.set_overwrite(channel_id, Overwrite(member_id, OverwriteType.MEMBER, 0, view))
        await self._settle()

    async def edit_channel(self, channel_id: int, changes: Payload, **thread_metadata: Any) -> None:
        self._backend.edit_channel(channel_id, changes, thread_metadata=thread_metadata or None)
        await self._settle()

    @contextmanager
    def unheard(self) -> Iterator[list[tuple[str, Mapping[str, Any]]]]:
        """The events meanwhile go into the list, and not to the bot."""
        held: list[tuple[str, Mapping[str, Any]]] = []
        subscribers = self._backend.subscribers[:]
        self._backend.subscribers[:] = [lambda *event: held.append(event)]
        try:
            yield held
        finally:
            self._backend.subscribers[:] = subscribers

    @asynccontextmanager
    async def all_at_once(self, then_delete: Message | None = None) -> AsyncIterator[None]:
        """What is done meanwhile all arrives before the bot handles any of it."""
        with self.unheard() as held:
            yield
            if then_delete:
                self._backend.delete_message(then_delete.channel_id, then_delete.id)
        for event in held:
            self._backend.emit(*event)
        await self._settle()

    async def _settle(self) -> None:
        await self.env.settle(idle=POLL)


def _plain(message: Message) -> ChatMessage:
    flags, cause = discord.MessageFlags._from_value(message.flags), message.interaction_metadata
    return ChatMessage(
        id=message.id,
        channel_id=message.channel_id,
        author_id=message.author_id,
        text=message.content,
        rows=message.components,
        attachments=message.attachments,
        pinged=message.ping_user_ids,
        is_private=flags.ephemeral,
        is_edited=message.edited_timestamp is not None,
        is_loading=flags.loading,
        command=(int(cause["user"]["id"]), cause["name"]) if cause and "name" in cause else None,
        thread_id=message.system_metadata.channel_id if message.system_metadata else None,
    )
