"""`/game end` and `/undo`, and the players' votes on them."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, game_command, handles, suggesting
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, panel, questions
from render.messages.message import Message
from rules import Refusal
from tables.life.endings import Endings
from tables.life.lobby import Lobby
from tables.plain import Back, Question
from tables.play.turns import Turns
from tables.play.undo import Undo


@dataclass(eq=False)
class VoteCog(commands.Cog):
    finder: TableFinder
    endings: Endings
    undoing: Undo
    turns: Turns
    lobbies: Lobby

    @suggesting
    async def _suggest_tables(self, ctx: InteractionContext, typed: str) -> Suggestions:
        return await self.finder.suggest_tables(ctx, typed, to_end_it=True)

    @game_command("end")
    @app_commands.autocomplete(table=_suggest_tables)
    @answered()
    async def end(self, ctx: InteractionContext, table: str | None = None) -> None:
        loaded = await self.finder.find(ctx, table, to_end_it=True)
        chosen = (await self.lobbies.without_lost_host(loaded, ctx.person)).table
        alone = self.endings.may_end_alone(chosen, ctx.person_at(chosen, to_end_it=True))
        if not alone and chosen.channel_id != ctx.channel_id:
            raise Refusal("ask-at-the-table")
        await ctx.tell(questions.sure_to_end(ctx.words, chosen, alone=alone))

    @app_commands.command()
    @answered(Limit.UNDO)
    async def undo(self, ctx: InteractionContext) -> None:
        loaded = await self.finder.find(ctx)
        at = await self.turns.panel(loaded, ctx.person.id)
        if at and at.opened_by is not None:
            _, at = await self.turns.take_step(loaded, ctx.person, Back())
        elif (loaded := await self.undoing.ask(loaded, ctx.person)).table.motion(Question.UNDO):
            await ctx.answer_by_outbox()
            return
        else:
            at = await self.turns.panel(loaded, ctx.person.id)
        done = ctx.words("undone")
        await ctx.tell(panel.panel(ctx.words, at, done) if at else Message(done))

    @handles(actions.EndGame)
    async def _end(self, ctx: InteractionContext, action: actions.EndGame) -> None:
        if action.state == "damaged":
            await self.endings.set_aside(action.table, ctx.guild_id, ctx.person_here)
            await ctx.show(Message(ctx.words("notice-set-aside")))
            return
        loaded = await self.finder.find(ctx, action.table, to_end_it=True)
        table = await self.endings.end(loaded, ctx.person_at(loaded.table, to_end_it=True))
        if table.channel_id == ctx.channel_id:
            await ctx.dismiss()
        else:
            await ctx.show(Message(ctx.words("end-done" if table.is_over else "notice-done")))

    @handles(actions.VoteOnEnd, actions.VoteOnUndo)
    async def _vote(self, ctx: InteractionContext, action: actions.VoteAction) -> None:
        decider = self.endings if isinstance(action, actions.VoteOnEnd) else self.undoing
        loaded, agrees = await self.finder.find(ctx, action.table), action.answer
        await decider.answer(loaded, ctx.person, action.vote, agrees=agrees is actions.Answer.YES)
        await ctx.acknowledge()

    @handles(actions.Cancel)
    async def _cancel(self, ctx: InteractionContext, _: actions.Cancel) -> None:
        await ctx.dismiss()
