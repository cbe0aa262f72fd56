"""`/games`, and the turns that are taken in it."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from clubs.leagues.store import LeagueStore
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, inbox, notices, personal
from tables import TableStore
from tables.looking.snapshots import Snapshots


@dataclass(eq=False)
class InboxCog(commands.Cog):
    finder: TableFinder
    store: TableStore
    snapshots: Snapshots
    leagues: LeagueStore

    @app_commands.command()
    @answered()
    async def games(self, ctx: InteractionContext) -> None:
        await self._list_games(ctx, actions.ListGames())

    @handles(actions.ListGames)
    async def _list_games(self, ctx: InteractionContext, action: actions.ListGames) -> None:
        tables = await self.store.tables_of(ctx.person.id)
        leagues = await self.leagues.names_of(tables)
        own = personal.games(
            ctx.words, tables, leagues, ctx.person.id, action.page, on_server=not ctx.is_direct
        )
        await ctx.show(own)

    @handles(actions.TakeTurn, limit=Limit.BOARD)
    async def _take_turn(self, ctx: InteractionContext, action: actions.TakeTurn) -> None:
        words, user_id = ctx.words, ctx.person.id
        loaded = await self.finder.find(ctx, action.table)
        waiting = await self.store.turns_waiting(user_id)
        if loaded.table.waiting_for == user_id:
            snapshot, drafting = await self.snapshots.of(loaded, user_id), bool(loaded.steps)
            called = loaded.orders_of(loaded.table.mover or 0).called
            await ctx.show(
                inbox.turn(words, snapshot, user_id, waiting, drafting=drafting, called=called)
            )
        else:
            gone = notices.where_it_stands(words, loaded.table, user_id, to_move=True)
            await ctx.show(inbox.with_next(words, gone, waiting))
