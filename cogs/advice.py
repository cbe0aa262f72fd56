"""`/hint`, `/odds` and `/review`."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, advice, notices, review
from render.messages.message import Message
from rules import Refusal
from tables import LoadedTable, Stale
from tables.looking.advice import Hints
from tables.looking.review import Reviews
from tables.looking.snapshots import Snapshots
from tables.play.turns import Turns


@dataclass(eq=False)
class AdviceCog(commands.Cog):
    finder: TableFinder
    turns: Turns
    snapshots: Snapshots
    hints: Hints
    reviews: Reviews

    @app_commands.command()
    @answered(Limit.HINT)
    async def hint(self, ctx: InteractionContext) -> None:
        loaded, user_id = await self.finder.find(ctx), ctx.person.id
        if not loaded.table.hints:
            raise Refusal("hints-off-rated" if loaded.table.rated else "hints-off")
        if at := await self.turns.panel(loaded, user_id):
            hint = await self.hints.hint(at, await self.turns.decisions(loaded, at.seat))
            await ctx.tell(advice.hint(ctx.words, at, hint))
        else:
            await ctx.tell(notices.where_it_stands(ctx.words, loaded.table, user_id, to_move=True))

    @app_commands.command()
    @answered()
    async def odds(self, ctx: InteractionContext) -> None:
        snapshot = await self.snapshots.of(await self.finder.find(ctx), ctx.person.id)
        if snapshot.table.is_over:
            raise Stale(snapshot.table)
        await ctx.tell(advice.odds(ctx.words, snapshot))

    @app_commands.command()
    @answered(Limit.REVIEW)
    async def review(self, ctx: InteractionContext) -> None:
        await ctx.tell_in_steps(self._reviewing(ctx, await self.finder.find(ctx, begun=True)))

    @handles(actions.ShowReview, limit=Limit.REVIEW)
    async def _review_clicked(self, ctx: InteractionContext, action: actions.ShowReview) -> None:
        loaded = await self.finder.find(ctx, action.table)
        if action.page is not None and (ready := await self.reviews.get(loaded)):
            await ctx.show(review.page(ctx.words, ready, action.page))
        else:
            await ctx.tell_in_steps(self._reviewing(ctx, loaded))

    async def _reviewing(
        self, ctx: InteractionContext, loaded: LoadedTable
    ) -> AsyncIterator[Message]:
        """Its progress, if there is work to do, and then its first page."""
        try:
            while (ready := await self.reviews.get(loaded)) is None:
                async for share in self.reviews.prepare(loaded):
                    yield review.progress(ctx.words, share)
        except Refusal as refusal:
            yield notices.refused(ctx.words, refusal)
        else:
            yield review.page(ctx.words, ready, 0)
