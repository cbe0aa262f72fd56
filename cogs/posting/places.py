"""Channels and threads: where a game can be played, and what the bot must be allowed there."""

import discord

from cogs.calls.call import Call
from render.messages import notices
from render.messages.lobby import Offers
from tables import Hall
from tables.plain import Pace, ServerSettings, Table

_ALWAYS = ("view_channel", "embed_links", "attach_files", "read_message_history")
_IN_CHANNEL = ("send_messages", *_ALWAYS)
_IN_THREAD = ("send_messages_in_threads", *_ALWAYS)
_NEW_THREAD = ("create_public_threads", *_IN_THREAD)

INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys((*_IN_CHANNEL, *_NEW_THREAD), True))


class Places:
    def __init__(self, client: discord.Client, hall: Hall, *, demo: bool) -> None:
        self._client = client
        self._hall = hall
        self._demo = demo
        self.usual_pace = Pace.NONE if demo else Pace.DAILY

    def offers(self, table: Table, server: ServerSettings) -> Offers:
        channel = self._client.get_channel(table.channel_id)
        thread = isinstance(channel, discord.TextChannel) and not self._demo
        return Offers(not (thread and server.always_thread), thread, clocks=not self._demo)

    def thread_parent(self, call: Call) -> discord.TextChannel | None:
        """The channel in which a new thread could be opened from here."""
        channel = call.interaction.channel
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        return parent if isinstance(parent, discord.TextChannel) and not self._demo else None

    async def check_admits(self, call: Call, *, opens: bool = True) -> None:
        """Refuse a table here if the server or the bot's permissions do not allow it."""
        channel = call.interaction.channel
        parent = [channel.parent_id] if isinstance(channel, discord.Thread) else []
        await self._hall.servers.check_admits(
            call.guild_id, [call.channel_id, *parent], opens=opens
        )
        check_permissions(call)


def check_permissions(call: Call, *, new_thread: bool = False) -> None:
    """Refuse, naming what is missing, unless a game could be played here or in a new thread."""
    in_thread = isinstance(call.interaction.channel, discord.Thread)
    needed = _NEW_THREAD if new_thread else _IN_THREAD if in_thread else _IN_CHANNEL
    granted = call.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise notices.missing_permissions(call.words, missing)


def lacking_in(channel: discord.abc.GuildChannel, *, always_thread: bool = False) -> list[str]:
    """The permissions for want of which no game could start in a channel, or a forum's posts."""
    needed: tuple[str, ...] = _IN_THREAD
    if isinstance(channel, discord.TextChannel):
        needed = (*_IN_CHANNEL, *(_NEW_THREAD if always_thread else ()))
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in dict.fromkeys(needed) if not getattr(granted, name)]
