"""Joining a server, with a word on how to start, and being removed from one."""

from dataclasses import dataclass
from datetime import timedelta

import discord
from discord.ext import commands

from render import words_in
from tables.community.memberships import Memberships
from tables.plain import Greeting

_STILL_NEW = timedelta(days=1)
"""For how long a server that added the bot while it was down is still greeted."""


@dataclass(eq=False)
class MembershipCog(commands.Cog):
    client: discord.Client
    memberships: Memberships

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # All shards are ready by now, and servers that are out of reach are listed too.
        guild_ids = [guild.id for guild in self.client.guilds]
        await self.memberships.reconcile(guild_ids, self._greeting_if_still_new)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.memberships.arrived(guild.id, lambda _: _greeting(guild))

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """One shard's new session brings no `on_ready`, and may list a server that is back."""
        if self.client.is_ready():
            await self.memberships.arrived(guild.id, lambda _: None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.memberships.removed(guild.id)

    def _greeting_if_still_new(self, guild_id: int) -> Greeting | None:
        guild = self.client.get_guild(guild_id)
        joined_at = guild.me.joined_at if guild and guild.me else None
        is_new = joined_at and discord.utils.utcnow() - joined_at < _STILL_NEW
        return _greeting(guild) if guild and is_new else None


def _greeting(guild: discord.Guild) -> Greeting | None:
    channel, language = _front_door(guild), words_in(guild.preferred_locale.value).language
    return Greeting(channel.id, language) if channel else None


def _front_door(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel, or else the topmost for talk, one that is open to all if there is one."""
    special = (guild.rules_channel, guild.public_updates_channel)
    for_talk = [c for c in guild.text_channels if not (c.is_news() or c.nsfw or c in special)]
    for_talk.sort(key=lambda channel: not _may_write(guild.default_role, channel))
    channels = filter(None, (guild.system_channel, *for_talk))
    return next((channel for channel in channels if _may_write(guild.me, channel)), None)


def _may_write(who: discord.Member | discord.Role, channel: discord.TextChannel) -> bool:
    granted = channel.permissions_for(who)
    return granted.view_channel and granted.send_messages
