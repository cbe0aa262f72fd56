"""`/orders`, and the Orders button."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from inputs.orders import adjusted, plan_input
from render.messages import actions, inbox, orders
from rules import Refusal
from rules.orders import AVOIDED, WANTED
from tables import LoadedTable, TableStore
from tables.autoplay import Autoplay
from tables.orders.giving import Orders


@dataclass(eq=False)
class OrderCog(commands.Cog):
    finder: TableFinder
    book: Orders
    autoplay: Autoplay
    store: TableStore

    @app_commands.command()
    @answered()
    async def orders(self, ctx: InteractionContext) -> None:
        await self._show_sheet(ctx, await self.finder.find(ctx))

    @handles(actions.ShowOrders)
    async def _show(self, ctx: InteractionContext, action: actions.ShowOrders) -> None:
        loaded = await self.finder.find(ctx, action.table)
        await (self._show_rule if action.page else self._show_sheet)(ctx, loaded)

    @handles(actions.GiveOrder)
    async def _give(self, ctx: InteractionContext, action: actions.GiveOrder) -> None:
        loaded = await self.finder.find(ctx, action.table)
        await self._show_outcome(ctx, await self.book.give(loaded, ctx.person, action.deputy))

    @handles(actions.CancelOrders)
    async def _cancel(self, ctx: InteractionContext, action: actions.CancelOrders) -> None:
        loaded = await self.finder.find(ctx, action.table)
        await self._show_sheet(ctx, await self.book.cancel(loaded, ctx.person))

    @handles(actions.SetOrderRule)
    async def _set_rule(self, ctx: InteractionContext, action: actions.SetOrderRule) -> None:
        loaded = await self.finder.find(ctx, action.table)
        if action.rule == "round":
            loaded = await self.book.set_for_round(loaded, ctx.person, on=bool(action.value))
        else:
            loaded = await self.book.adjust(loaded, ctx.person, lambda old: adjusted(old, action))
        await self._show_rule(ctx, loaded)

    @handles(actions.MarkWanted, actions.MarkAvoided)
    async def _mark(self, ctx: InteractionContext, action: actions.MarkKinds) -> None:
        loaded = await self.finder.find(ctx, action.table)
        mark = WANTED if isinstance(action, actions.MarkWanted) else AVOIDED
        await self._show_rule(ctx, await self.book.mark(loaded, ctx.person, mark, action.kinds))

    @handles(actions.BeginPlan)
    async def _begin_plan(self, ctx: InteractionContext, action: actions.BeginPlan) -> None:
        loaded = await self.finder.find(ctx, action.table)
        await self._show_plan(ctx, await self.book.begin_plan(loaded, ctx.person))

    @handles(actions.PlanStep)
    async def _plan_step(self, ctx: InteractionContext, action: actions.PlanStep) -> None:
        loaded = await self.finder.find(ctx, action.table)
        at = self.book.plan_panel(loaded, ctx.person)
        step = at and at.step == action.step and plan_input(ctx.words, at.panel, action)
        if not step:
            await self._show_plan(ctx, loaded, Refusal("plan-moved-on"))
            return
        try:
            loaded = await self.book.take_plan_step(loaded, ctx.person, action.step, step)
        except Refusal as refusal:
            await self._show_plan(ctx, await self.finder.find(ctx, action.table), refusal)
        else:
            await self._show_plan(ctx, loaded)

    async def _show_plan(
        self, ctx: InteractionContext, loaded: LoadedTable, refusal: Refusal | None = None
    ) -> None:
        if at := self.book.plan_panel(loaded, ctx.person):
            await ctx.show(orders.planning(ctx.words, at, refusal))
        else:
            await self._show_outcome(ctx, loaded)

    async def _show_outcome(self, ctx: InteractionContext, loaded: LoadedTable) -> None:
        """An order that is given in one's own turn is played before it is answered."""
        if not loaded.plays_itself:
            await self._show_sheet(ctx, loaded)
            return
        await self.autoplay.idle_at(loaded.table.id)
        loaded = await self.finder.find(ctx, loaded.table.id)
        sheet = orders.sheet(ctx.words, await self.book.sheet(loaded, ctx.person))
        turns = await self.store.turns_waiting(ctx.person.id)
        waiting = [table for table in turns if table.channel_id != ctx.channel_id]
        await ctx.show(inbox.with_next(ctx.words, sheet, waiting) if waiting else sheet)

    async def _show_sheet(self, ctx: InteractionContext, loaded: LoadedTable) -> None:
        await ctx.show(orders.sheet(ctx.words, await self.book.sheet(loaded, ctx.person)))

    async def _show_rule(self, ctx: InteractionContext, loaded: LoadedTable) -> None:
        await ctx.show(orders.rule_sheet(ctx.words, await self.book.sheet(loaded, ctx.person)))
