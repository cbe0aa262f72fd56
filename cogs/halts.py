"""Pausing, resuming and moving a table."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.channels import allows_threads, check_admits, check_same_server
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, game_command, handles, suggesting
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions
from render.messages.message import Message
from render.messages.parts import place, words_at
from render.messages.text import bold
from rules import Refusal
from tables import Halts, Servers
from tables.plain import Table


@dataclass(eq=False)
class HaltCog(commands.Cog):
    finder: TableFinder
    halts: Halts
    servers: Servers

    @suggesting
    async def _suggest_tables(self, ctx: InteractionContext, typed: str) -> Suggestions:
        return await self.finder.suggest_tables(ctx, typed)

    @game_command("pause")
    @answered()
    async def pause(self, ctx: InteractionContext) -> None:
        loaded = await self.finder.find(ctx)
        await self.halts.pause(loaded, ctx.person_at(loaded.table))
        await ctx.answer_by_outbox()

    @game_command("resume")
    @app_commands.autocomplete(table=_suggest_tables)
    @answered(Limit.RESUME)
    async def resume(self, ctx: InteractionContext, table: str | None = None) -> None:
        loaded = await self.finder.find(ctx, table, begun=True)
        await _goes_on(ctx, await self.halts.resume(loaded, ctx.person_at(loaded.table)))

    @game_command("move")
    @app_commands.autocomplete(table=_suggest_tables)
    @answered(Limit.MOVE_TABLE)
    async def move(self, ctx: InteractionContext, table: str) -> None:
        loaded = await self.finder.find(ctx, table, to_move_it=True)
        check_same_server(ctx, loaded.table)
        await check_admits(ctx, self.servers, opens=not loaded.table.is_open)
        server = await self.servers.settings(ctx.guild_id)
        if server.always_thread and allows_threads(ctx.interaction.channel):
            raise Refusal("threads-only")
        person = ctx.person_at(loaded.table)
        await _goes_on(ctx, await self.halts.move(loaded, person, ctx.channel_id))

    @handles(actions.ResumeGame, limit=Limit.RESUME)
    async def _resume(self, ctx: InteractionContext, action: actions.ResumeGame) -> None:
        loaded = await self.finder.find(ctx, action.table)
        table = loaded.table
        await self.halts.resume(loaded, ctx.person_at(table))
        if table.post and ctx.is_on(table.post.message_id):
            await ctx.acknowledge()
        else:
            await ctx.rewrite(Message(words_at(table)("resumed-by", name=bold(ctx.person.name))))


async def _goes_on(ctx: InteractionContext, table: Table) -> None:
    await ctx.tell(Message(ctx.words("resumed", channel=place(table))))
