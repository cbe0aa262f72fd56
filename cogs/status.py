"""`/status`, for whoever runs the bot."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered
from render.messages.admin import status
from rules import Refusal
from tables import TableStore


@dataclass(eq=False)
class StatusCog(commands.Cog):
    client: commands.AutoShardedBot
    store: TableStore
    since: float

    @app_commands.command()
    @app_commands.default_permissions(administrator=True)
    @answered()
    async def status(self, ctx: InteractionContext) -> None:
        bot = self.client
        if not await bot.is_owner(ctx.interaction.user):
            raise Refusal("owner-only")
        delays = [None if shard.is_closed() else shard.latency for shard in bot.shards.values()]
        census = await self.store.census()
        await ctx.tell(status(ctx.words, self.since, len(bot.guilds), delays, census))
