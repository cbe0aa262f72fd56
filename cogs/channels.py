"""Channels and threads: where a game can be played, and what the bot must be allowed there."""

import discord

from cogs.interactions.context import InteractionContext
from render.messages import notices
from tables import Servers

_ALWAYS = ("view_channel", "embed_links", "attach_files", "read_message_history")
_IN_CHANNEL = ("send_messages", *_ALWAYS)
_IN_THREAD = ("send_messages_in_threads", *_ALWAYS)
_NEW_THREAD = ("create_public_threads", *_IN_THREAD)

INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys((*_IN_CHANNEL, *_NEW_THREAD), True))


def allows_threads(channel: object) -> bool:
    return isinstance(channel, discord.TextChannel)


def thread_parent(ctx: InteractionContext) -> discord.TextChannel | None:
    """The channel in which a new thread could be opened from here."""
    channel = ctx.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


async def check_admits(ctx: InteractionContext, servers: Servers, *, opens: bool = True) -> None:
    """Refuse a table here if the server or the bot's permissions do not allow it."""
    channel = ctx.interaction.channel
    parent = [channel.parent_id] if isinstance(channel, discord.Thread) else []
    await servers.check_admits(ctx.guild_id, [ctx.channel_id, *parent], opens=opens)
    check_permissions(ctx)


def check_permissions(ctx: InteractionContext, *, new_thread: bool = False) -> None:
    """Refuse, naming what is missing, unless a game could be played here or in a new thread."""
    in_thread = isinstance(ctx.interaction.channel, discord.Thread)
    needed = _NEW_THREAD if new_thread else _IN_THREAD if in_thread else _IN_CHANNEL
    granted = ctx.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise notices.missing_permissions(ctx.words, missing)


def lacking_in(channel: discord.abc.GuildChannel, *, always_thread: bool = False) -> list[str]:
    """The permissions for want of which no game could start in a channel, or a forum's posts."""
    needed: tuple[str, ...] = _IN_THREAD
    if isinstance(channel, discord.TextChannel):
        needed = (*_IN_CHANNEL, *(_NEW_THREAD if always_thread else ()))
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in dict.fromkeys(needed) if not getattr(granted, name)]
