"""`/stats` and `/leaderboard`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from clubs.ratings import Ratings
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.translator import GAME_CHOICES, USUAL_GAME
from render.messages import actions, ratings
from rules import find_game


@dataclass(eq=False)
class RatingCog(commands.Cog):
    finder: TableFinder
    ratings: Ratings

    @app_commands.command()
    @answered()
    async def stats(
        self, ctx: InteractionContext, person: discord.Member | discord.User | None = None
    ) -> None:
        who = person or ctx.interaction.user
        found = await self.ratings.stats(ctx.guild_id, who.id)
        await ctx.tell(ratings.stats(ctx.words, who.display_name, found))

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered()
    async def leaderboard(self, ctx: InteractionContext, game: str | None = None) -> None:
        here = None if game else await self.finder.here(ctx)
        name = here.table.game_name if here else game or USUAL_GAME
        await self._show_leaders(ctx, actions.ShowLeaderboard(name))

    @handles(actions.ShowLeaderboard)
    async def _show_leaders(self, ctx: InteractionContext, action: actions.ShowLeaderboard) -> None:
        game, user_id = find_game(action.game), ctx.person.id
        leaders = await self.ratings.leaderboard(ctx.guild_id, game.name, user_id)
        await ctx.show(ratings.leaderboard(ctx.words, game, leaders, user_id))
