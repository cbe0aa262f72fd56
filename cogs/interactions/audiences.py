"""Who can see a channel, by what the gateway has told."""

from collections.abc import Callable
from functools import cache

import discord

from clubs import Reader
from clubs.archive import Audience
from cogs.interactions.context import InteractionContext


def audience_in(client: discord.Client, guild_id: int, channel_id: int) -> Audience | None:
    channel = _channel(client, guild_id, channel_id)
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            return Audience(channel.id, is_public=False)
        channel = channel.parent
    return audience_of(channel) if isinstance(channel, discord.abc.GuildChannel) else None


def audience_of(channel: discord.abc.GuildChannel) -> Audience:
    """Where a server lets people in by a role, a channel with no rule of its own is public too."""
    if channel.permissions_for(channel.guild.default_role).view_channel:
        return Audience(channel.id, is_public=True)
    has_rules = any(rule.view_channel is not None for rule in channel.overwrites.values())
    return Audience(channel.id, not has_rules)


def known_in(client: discord.Client, guild_id: int, there: int) -> Callable[[int], bool]:
    """Whether all who can read `there` surely see another channel. Members are not known.

    It remembers each channel's rules, which are slow to read and shared by all its threads.
    """
    found = _channel(client, guild_id, there)
    target = found.parent if isinstance(found, discord.Thread) else found
    rules_of = cache(_view_rules)

    def is_known(about: int) -> bool:
        if about == there:
            return True
        source = _ruling(_channel(client, guild_id, about))
        if source is None or target is None:
            return False
        rules = rules_of(source)
        is_for_all = source.permissions_for(source.guild.default_role).view_channel
        return (is_for_all and all(rules.values())) or rules == rules_of(target)

    return is_known


def sees(ctx: InteractionContext, channel_id: int) -> bool:
    """A private thread counts only from inside."""
    guild, user = ctx.interaction.guild, ctx.interaction.user
    if channel_id == ctx.channel_id:
        return True
    channel = _ruling(guild.get_channel_or_thread(channel_id)) if guild else None
    if channel is None or not isinstance(user, discord.Member):
        return False
    return channel.permissions_for(user).view_channel


def _channel(
    client: discord.Client, guild_id: int, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """The client's own `get_channel` would search every server."""
    guild = client.get_guild(guild_id)
    return guild.get_channel_or_thread(channel_id) if guild else None


def _ruling(channel: object) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who sees this one. A private thread has none."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.abc.GuildChannel) else None


def _view_rules(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """By role or member, apart from the bot."""
    guild = channel.guild
    own = {guild.me.id, guild.self_role.id if guild.self_role else 0}
    rules = ((who.id, rule.view_channel) for who, rule in channel.overwrites.items())
    return {who: allows for who, allows in rules if allows is not None and who not in own}


def reader(ctx: InteractionContext) -> Reader:
    guild, user = ctx.interaction.guild, ctx.interaction.user
    if guild is None or not isinstance(user, discord.Member):
        return Reader(ctx.guild_id, user.id)
    channels = {channel.id: channel for channel in guild.channels}
    in_sight = {
        channel_id
        for channel_id, channel in channels.items()
        if channel.permissions_for(user).view_channel and audience_of(channel).is_public
    }
    return Reader(guild.id, user.id, in_sight, channels.keys() - in_sight)
