"""Play now, and I’m here."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import handles
from cogs.interactions.finder import TableFinder
from render.messages import actions
from render.messages.message import Message
from tables.timing.gatherings import Gatherings


@dataclass(eq=False)
class GatheringCog(commands.Cog):
    finder: TableFinder
    gatherings: Gatherings

    @handles(actions.CallTable)
    async def _call(self, ctx: InteractionContext, action: actions.CallTable) -> None:
        await self.gatherings.call(await self.finder.find(ctx, action.table), ctx.person)
        await ctx.show(Message(ctx.words("call-made")))

    @handles(actions.AnswerCall)
    async def _answer(self, ctx: InteractionContext, action: actions.AnswerCall) -> None:
        await self.gatherings.answer(await self.finder.find(ctx, action.table), ctx.person)
        await ctx.acknowledge()
