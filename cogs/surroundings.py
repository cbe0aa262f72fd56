"""What changes in Discord under a table: its post deleted, its channel locked or gone."""

import discord
from discord.ext import commands

from cogs.base import TurnpostCog
from cogs.posting.places import lacking_in
from tables.plain import Cause


class Surroundings(TurnpostCog):
    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.hall.outbox.deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self.hall.outbox.deleted(message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._park_in(channel.id, Cause.CHANNEL_GONE)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._park_in(event.thread_id, Cause.CHANNEL_GONE)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._park_in(event.thread_id, Cause.THREAD_LOCKED)
        elif (table := await self.hall.sights.table_in(event.thread_id)) and (
            table.parked is Cause.THREAD_LOCKED
        ):
            await self.hall.upkeep.unpark(table.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        table = await self.hall.sights.table_in(channel.id)
        mended = isinstance(channel, discord.TextChannel) and not lacking_in(channel)
        if table and table.parked is Cause.NO_PERMISSION and mended:
            await self.hall.upkeep.unpark(table.id)

    async def _park_in(self, channel_id: int, cause: Cause) -> None:
        table = await self.hall.sights.table_in(channel_id)
        if table and not table.is_over:
            await self.hall.upkeep.park(table.id, cause)
