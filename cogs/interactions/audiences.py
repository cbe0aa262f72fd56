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


def may_tell(client: discord.Client, about: int, there: int) -> bool:
    """Whether all who can read `there` surely see the other channel. Members are not known."""
    if about == there:
        return True
    source, target = _ruling(client.get_channel(about)), client.get_channel(there)
    target = target.parent if isinstance(target, discord.Thread) else target
    if source is None or not isinstance(target, discord.abc.GuildChannel):
        return False
    rules = _view_rules(source)
    is_for_all = source.permissions_for(source.guild.default_role).view_channel
    return (is_for_all and all(rules.values())) or rules == _view_rules(target)


def sees(ctx: InteractionContext, channel_id: int) -> bool:
    """A private thread counts only from inside."""
    guild, user = ctx.interaction.guild, ctx.interaction.user
    if channel_id == ctx.channel_id:
        return True
    channel = _ruling(guild.get_channel_or_thread(channel_id)) if guild else None
    if channel is None or not isinstance(user, discord.Member):
        return False
    return channel.permissions_for(user).view_channel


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
