"""`/status`, for whoever runs the bot."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import Services, TurnpostCog
from render.messages.admin import status
from rules import Refusal


class Status(TurnpostCog):
    def __init__(self, services: Services, bot: commands.AutoShardedBot) -> None:
        super().__init__(services)
        self._bot = bot
        self._since = discord.utils.utcnow().timestamp()

    @app_commands.command()
    @app_commands.default_permissions(administrator=True)
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            bot = self._bot
            if not await bot.is_owner(interaction.user):
                raise Refusal("owner-only")
            delays = [None if shard.is_closed() else shard.latency for shard in bot.shards.values()]
            census = await self.hall.sights.census()
            await call.tell(status(call.words, self._since, len(bot.guilds), delays, census))
