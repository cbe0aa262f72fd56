"""Channels and threads: where a game can be played."""

from functools import partial

import discord

from cogs.interactions.audiences import sees
from cogs.interactions.context import InteractionContext
from cogs.permissions import IN_CHANNEL, IN_THREAD, NEW_POST, NEW_THREAD
from render.messages import notices
from rules import Refusal
from tables import Servers
from tables.plain import Table
from tables.refusals import NotAGameChannel

ThreadParent = discord.TextChannel | discord.ForumChannel


def allows_threads(channel: object) -> bool:
    return isinstance(channel, discord.TextChannel)


def thread_parent(ctx: InteractionContext) -> ThreadParent | None:
    """The channel or forum in which a new thread could be opened from here."""
    channel = ctx.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, ThreadParent) else None


async def game_forum(ctx: InteractionContext, servers: Servers) -> discord.ForumChannel | None:
    """Where a game goes that is asked for outside the game channels: nobody can type in a forum.

    None where a game may be played. Refuses if there is no such forum.
    """
    try:
        await check_server_allows(ctx, servers, opens=False)
    except NotAGameChannel as refusal:
        for channel_id in refusal.channels:
            forum = ctx.interaction.client.get_channel(channel_id)
            if isinstance(forum, discord.ForumChannel) and sees(ctx, channel_id):
                return forum
        raise
    return None


async def home_for_threads(ctx: InteractionContext, servers: Servers) -> tuple[int, int]:
    """For games that start without a click: where to talk of them, and where their threads go."""
    here, forum = thread_parent(ctx), await game_forum(ctx, servers)
    if here is None:
        raise Refusal("no-threads-here")
    check_may_open(ctx, forum or here)
    talk = here if isinstance(here, discord.TextChannel) else None
    if missing := lacking_in(talk) if talk else ():
        raise notices.missing_permissions(ctx.words, missing)
    check_permissions(ctx)
    return talk.id if talk else ctx.channel_id, (forum or here).id


def check_may_open(ctx: InteractionContext, parent: ThreadParent) -> None:
    if not isinstance(parent, discord.ForumChannel):
        check_permissions(ctx, new_thread=True)
    elif missing := lacking_in(parent):
        names = notices.permission_names(ctx.words, missing)
        raise Refusal("forum-lacks", forum=parent.name, names=names)


async def check_admits(ctx: InteractionContext, servers: Servers, *, opens: bool = True) -> None:
    """Refuse a table here if the server or the bot's permissions do not allow it."""
    await check_server_allows(ctx, servers, opens=opens)
    await check_bot_may_post(ctx)


async def check_server_allows(
    ctx: InteractionContext, servers: Servers, *, opens: bool = True
) -> None:
    channel = ctx.interaction.channel
    parent = [channel.parent_id] if isinstance(channel, discord.Thread) else []
    here = [ctx.channel_id, *parent]
    await servers.check_admits(ctx.guild_id, here, partial(still_exists, ctx), opens=opens)


async def check_bot_may_post(ctx: InteractionContext) -> None:
    check_permissions(ctx)
    if await is_shut_out(ctx):
        raise Refusal("not-in-private-thread")


def check_same_server(ctx: InteractionContext, table: Table) -> None:
    """A player reaches their table from anywhere, but it cannot be brought there."""
    if table.guild_id != ctx.guild_id:
        raise Refusal("table-belongs-elsewhere")


def still_exists(ctx: InteractionContext, channel_id: int) -> bool:
    """A channel of this server, not a thread. While the server is out of reach, all count."""
    guild = ctx.interaction.guild
    return guild is None or guild.unavailable or guild.get_channel(channel_id) is not None


async def is_shut_out(ctx: InteractionContext) -> bool:
    """Commands reach the bot from a private thread that it cannot see, whatever its permissions."""
    channel, me = ctx.interaction.channel, ctx.interaction.client.user
    is_open_to_it = ctx.interaction.app_permissions.manage_threads
    if me and isinstance(channel, discord.Thread) and channel.is_private() and not is_open_to_it:
        try:
            await channel.fetch_member(me.id)
        except (discord.Forbidden, discord.NotFound):
            return True
    return False


def check_permissions(ctx: InteractionContext, *, new_thread: bool = False) -> None:
    """Refuse, naming what is missing, unless a game could be played here or in a new thread."""
    in_thread = isinstance(ctx.interaction.channel, discord.Thread)
    needed = NEW_THREAD if new_thread else IN_THREAD if in_thread else IN_CHANNEL
    granted = ctx.interaction.app_permissions
    missing = [name for name in needed if not getattr(granted, name)]
    if missing and not ctx.is_direct:
        raise notices.missing_permissions(ctx.words, missing)


def lacking_in(
    channel: discord.abc.GuildChannel | discord.Thread, *, always_thread: bool = False
) -> list[str]:
    """The permissions for want of which no game could start in a channel, or a forum's posts."""
    needed: tuple[str, ...] = IN_THREAD
    if isinstance(channel, discord.ForumChannel):
        needed = NEW_POST
    elif not isinstance(channel, discord.Thread):
        needed = (*IN_CHANNEL, *(NEW_THREAD if always_thread else ()))
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in dict.fromkeys(needed) if not getattr(granted, name)]
