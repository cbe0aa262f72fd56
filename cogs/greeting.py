"""Joining a server, with a word on how to start, and being removed from one."""

import logging
from datetime import timedelta

import discord
from discord.ext import commands

from cogs.base import TurnpostCog
from cogs.posting.delivery import NETWORK_FAILURES
from render import words_in
from render.messages.greeting import greeting

_log = logging.getLogger("turnpost.servers")
_STILL_NEW = timedelta(days=1)
"""For how long a server that added the bot while it was down is still greeted."""


class Greeting(TurnpostCog):
    """A server is recorded before it is greeted, so the greeting can be lost but never doubled."""

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # All shards are ready by now, and servers that are out of reach are listed too.
        guilds = {guild.id: guild for guild in self.client.guilds}
        for guild_id in await self.hall.memberships.reconcile(guilds):
            me = guilds[guild_id].me
            if me and me.joined_at and discord.utils.utcnow() - me.joined_at < _STILL_NEW:
                await self._greet(me.guild)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if await self.hall.memberships.arrived(guild.id):
            await self._greet(guild)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """One shard's new session brings no `on_ready`, and may list a server that is back."""
        if self.client.is_ready():
            await self.hall.memberships.arrived(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.hall.memberships.removed(guild.id)

    async def _greet(self, guild: discord.Guild) -> None:
        if channel := _front_door(guild):
            drawn = await self.studio.draw(greeting(words_in(guild.preferred_locale.value)))
            try:
                await channel.send(**drawn.to_send(), nonce=f"hello-{guild.id:x}")
            except NETWORK_FAILURES as error:
                _log.info("Server %s was not greeted: %s", guild.id, error)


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
