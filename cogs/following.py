"""Follow, and the chart of a game's scores."""

import asyncio
from dataclasses import dataclass

from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, following
from render.messages.message import Message
from rules import Refusal
from tables.looking.history import History
from tables.posting.followers import Followers


@dataclass(eq=False)
class FollowCog(commands.Cog):
    finder: TableFinder
    followers: Followers
    history: History

    @handles(actions.FollowTable, limit=Limit.FOLLOW)
    async def _follow(self, ctx: InteractionContext, action: actions.FollowTable) -> None:
        table, user_id = (await self.finder.in_sight(ctx, action.table)).loaded.table, ctx.person.id
        await self.followers.add(table, user_id, ctx.channel_id, ctx.words.language)
        if ctx.sending:
            await asyncio.wait(ctx.sending)
        if not await self.followers.includes(table.id, user_id):
            raise Refusal("direct-messages-closed")
        await ctx.tell(following.begun(ctx.words, table.id))

    @handles(actions.StopFollowing)
    async def _stop(self, ctx: InteractionContext, action: actions.StopFollowing) -> None:
        """It reads no table, so it works wherever its button is."""
        await self.followers.remove(action.table, ctx.person.id)
        await ctx.show(Message(ctx.words("follow-stopped")))

    @handles(actions.ShowChart, limit=Limit.BOARD)
    async def _chart(self, ctx: InteractionContext, action: actions.ShowChart) -> None:
        loaded, _ = await self.finder.in_sight(ctx, action.table)
        course = await self.history.course(loaded)
        await ctx.show(following.chart(ctx.words, loaded.seen_by(None), course))
