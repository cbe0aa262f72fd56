"""What changes in Discord under a table: its post deleted, its channel locked or gone."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.survey import ChannelSurvey
from tables import Halts
from tables.plain import Cause


@dataclass(eq=False)
class SurroundingsCog(commands.Cog):
    client: discord.Client
    halts: Halts
    survey: ChannelSurvey

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.client.guilds:
            self.survey.plan(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """After the server's own outage, or in one shard's new session."""
        if self.client.is_ready():
            self.survey.plan(guild.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.halts.note_deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self.halts.note_deleted(message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.survey.repark(channel.id, Cause.CHANNEL_GONE)
        if isinstance(channel, discord.TextChannel | discord.ForumChannel):
            self.survey.plan(channel.guild.id)  # its archived threads go without a word

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.survey.repark(event.thread_id, Cause.CHANNEL_GONE)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self.survey.repark(event.thread_id, Cause.THREAD_LOCKED)
        else:
            await self.survey.repark(event.thread_id, None, only_from=Cause.THREAD_LOCKED)

    @commands.Cog.listener()
    async def on_thread_update(self, _: object, thread: discord.Thread) -> None:
        if thread.archived:
            await self.survey.note_archived(thread)

    @commands.Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """Discord has listed a channel's threads anew, which leaves out the archived ones."""
        await self.survey.note_archived(thread)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.survey.repark(thread.id, None, only_from=Cause.NO_PERMISSION)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.survey.unpark_permitted(channel.guild)

    @commands.Cog.listener()
    async def on_guild_role_update(self, old: discord.Role, new: discord.Role) -> None:
        if old.permissions != new.permissions:
            await self.survey.unpark_permitted(new.guild)

    @commands.Cog.listener()
    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the privileged intent, this is heard only of the bot itself."""
        await self.survey.unpark_permitted(member.guild)
