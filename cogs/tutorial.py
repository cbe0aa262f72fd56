"""`/tutorial`."""

import asyncio
from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.translator import GAME_CHOICES
from inputs.tutorial import page
from render.messages import actions


@dataclass(eq=False)
class TutorialCog(commands.Cog):
    finder: TableFinder

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered(Limit.TUTORIAL)
    async def tutorial(self, ctx: InteractionContext, game: str | None = None) -> None:
        here = None if game else await self.finder.here(ctx)
        game = here.table.game_name if here and here.table.is_open else game
        await self._show(ctx, actions.Learn(game or ""))

    @handles(actions.Learn, limit=Limit.TUTORIAL)
    async def _show(self, ctx: InteractionContext, action: actions.Learn) -> None:
        await ctx.show(await asyncio.to_thread(page, ctx.words, ctx.person.name, action))
