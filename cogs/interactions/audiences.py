"""Who can see a channel, by what the gateway has told."""

import discord

from clubs import Reader
from clubs.archive import Audience
from cogs.interactions.context import InteractionContext


def audience_in(client: discord.Client, channel_id: int) -> Audience | None:
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            return Audience(channel.id, is_public=False)
        channel = channel.parent
    return audience_of(channel) if isinstance(channel, discord.abc.GuildChannel) else None


def audience_of(channel: discord.abc.GuildChannel) -> Audience:
    """Where a server lets people in by a role, a channel with no rule of its own is public too."""
    has_rules = any(rule.view_channel is not None for rule in channel.overwrites.values())
    is_for_all = channel.permissions_for(channel.guild.default_role).view_channel
    return Audience(channel.id, is_for_all or not has_rules)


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
