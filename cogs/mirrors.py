"""`/watch`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.channels import lacking_in
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, questions, watching
from render.messages.parts import words_at
from rules import Refusal
from tables import Agent, Mirrors


@dataclass(eq=False)
class MirrorCog(commands.Cog):
    finder: TableFinder
    mirrors: Mirrors

    @app_commands.command()
    @answered(Limit.WATCH)
    async def watch(
        self,
        ctx: InteractionContext,
        channel: discord.TextChannel | None = None,
        every_turn: bool = False,
    ) -> None:
        if channel is None:
            await self._list(ctx)
            return
        loaded = await self.finder.find(ctx)
        if not _manages(ctx, channel.id):
            raise Refusal("watch-needs-right")
        if lacking_in(channel):
            raise Refusal("watch-cannot-post")
        await self.mirrors.ask(loaded, ctx.person, channel.id, one_message=not every_turn)
        await ctx.answer_by_outbox()

    @handles(actions.AnswerMirror, limit=Limit.WATCH)
    async def _answer(self, ctx: InteractionContext, action: actions.AnswerMirror) -> None:
        loaded = await self.finder.find(ctx, action.table)
        allows, words = action.answer is actions.Answer.YES, words_at(loaded.table)
        await self.mirrors.answer(loaded, ctx.person, action.channel, allows=allows)
        await ctx.rewrite(questions.mirror_answered(words, action.channel, allowed=allows))

    @handles(actions.StopMirror)
    async def _stop(self, ctx: InteractionContext, action: actions.StopMirror) -> None:
        loaded, _ = await self.finder.in_sight(ctx, action.table)
        is_manager = _manages(ctx, action.channel)
        actor = Agent.HOUSEKEEPING if is_manager else ctx.person_at(loaded.table)
        await self.mirrors.stop(loaded, actor, action.channel)
        await self._list(ctx)

    async def _list(self, ctx: InteractionContext) -> None:
        here = await self.finder.here(ctx)
        found = await self.mirrors.touching(ctx.channel_id, here.table if here else None)
        await ctx.show(watching.mirrors(ctx.words, found))


def _manages(ctx: InteractionContext, channel_id: int) -> bool:
    guild, user = ctx.interaction.guild, ctx.interaction.user
    channel = guild.get_channel(channel_id) if guild else None
    if channel is None or not isinstance(user, discord.Member):
        return False
    return channel.permissions_for(user).manage_channels
