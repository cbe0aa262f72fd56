"""`/stats` and `/leaderboard`."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from clubs.ratings import Ratings
from cogs.interactions.audiences import reader
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.translator import GAME_CHOICES, USUAL_GAME
from render.messages import actions, ratings
from rules import Refusal, find_game


@dataclass(eq=False)
class RatingCog(commands.Cog):
    finder: TableFinder
    ratings: Ratings

    @app_commands.command()
    @answered(Limit.STATS)
    async def stats(
        self,
        ctx: InteractionContext,
        person: discord.Member | discord.User | None = None,
        rival: discord.Member | discord.User | None = None,
    ) -> None:
        who = person or ctx.interaction.user
        against = rival.id if rival and rival.id != who.id else 0
        career = await self.ratings.career(reader(ctx), who.id, against)
        await ctx.tell(ratings.stats(ctx.words, replace(career, name=who.display_name), against))

    @handles(actions.ShowStats, limit=Limit.STATS)
    async def _chart(self, ctx: InteractionContext, action: actions.ShowStats) -> None:
        game = find_game(action.game).name
        career = await self.ratings.career(reader(ctx), action.person, action.rival, game)
        if not career.games:
            raise Refusal("no-stats")
        await ctx.show(ratings.stats(ctx.words, career, action.rival))

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered()
    async def leaderboard(self, ctx: InteractionContext, game: str | None = None) -> None:
        here = None if game else await self.finder.here(ctx)
        await self._show_leaders(ctx, here.table.game_name if here else game or USUAL_GAME, 0)

    @handles(actions.ShowLeaderboard)
    async def _turn_page(self, ctx: InteractionContext, action: actions.ShowLeaderboard) -> None:
        await self._show_leaders(ctx, action.game, action.page or 0)

    @handles(actions.ShowOwnPlace)
    async def _own_place(self, ctx: InteractionContext, action: actions.ShowOwnPlace) -> None:
        await self._show_leaders(ctx, action.game, None)

    @handles(actions.PostLeaderboard, limit=Limit.POST_LEADERBOARD)
    async def _post(self, ctx: InteractionContext, action: actions.PostLeaderboard) -> None:
        game, rights = find_game(action.game), ctx.interaction.permissions
        in_thread = isinstance(ctx.interaction.channel, discord.Thread)
        if not (rights.send_messages_in_threads if in_thread else rights.send_messages):
            raise Refusal("may-not-post")
        page = await self.ratings.leaderboard(ctx.guild_id, game.name, 0, action.page)
        if page.ratings:
            await ctx.publish(ratings.posted(ctx.words, game, page, ctx.person.name))
            await ctx.dismiss()
        else:
            await self._show_leaders(ctx, game.name, 0)

    async def _show_leaders(self, ctx: InteractionContext, name: str, page: int | None) -> None:
        game = find_game(name)
        found = await self.ratings.leaderboard(ctx.guild_id, game.name, ctx.person.id, page)
        await ctx.show(ratings.leaderboard(ctx.words, game, found))
