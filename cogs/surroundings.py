"""What changes in Discord under a table: its post deleted, its channel locked or gone."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.channels import lacking_in
from tables import Halts, TableStore
from tables.plain import Cause


@dataclass(eq=False)
class SurroundingsCog(commands.Cog):
    store: TableStore
    halts: Halts

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.halts.note_deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self.halts.note_deleted(message_id)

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
        else:
            await self._unpark_in(event.thread_id, Cause.THREAD_LOCKED)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        if isinstance(channel, discord.TextChannel) and not lacking_in(channel):
            await self._unpark_in(channel.id, Cause.NO_PERMISSION)

    async def _park_in(self, channel_id: int, cause: Cause) -> None:
        loaded = await self.store.load_in(channel_id)
        if loaded and not loaded.table.is_over:
            await self.halts.park(loaded, cause)

    async def _unpark_in(self, channel_id: int, cured: Cause) -> None:
        loaded = await self.store.load_in(channel_id)
        if loaded and loaded.table.parked is cured:
            await self.halts.park(loaded, None)
