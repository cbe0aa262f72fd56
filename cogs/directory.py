"""`/tables`, and the buttons of any list of a server's tables."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from clubs.directory import Directory
from cogs.interactions.audiences import sees
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, directory, post
from tables.life.lobby import Lobby
from tables.life.seats import Seats
from tables.looking.snapshots import Snapshots


@dataclass(eq=False)
class DirectoryCog(commands.Cog):
    finder: TableFinder
    directory: Directory
    lobbies: Lobby
    seats: Seats
    snapshots: Snapshots

    @app_commands.command()
    @answered(Limit.HISTORY)
    async def tables(self, ctx: InteractionContext) -> None:
        await self._list(ctx, actions.ListTables())

    @handles(actions.ListTables, limit=Limit.HISTORY)
    async def _list(self, ctx: InteractionContext, action: actions.ListTables) -> None:
        listing = await self.directory.page(ctx.guild_id, partial(sees, ctx), action.page)
        await ctx.show(directory.tables(ctx.words, listing))

    @handles(actions.JoinListed)
    async def _join(self, ctx: InteractionContext, action: actions.JoinListed) -> None:
        loaded = await self.finder.listed(ctx, action.table)
        table = await self.lobbies.join(loaded, ctx.person, action.terms)
        await ctx.show(directory.seated(ctx.words, table))

    @handles(actions.ClaimListed)
    async def _claim(self, ctx: InteractionContext, action: actions.ClaimListed) -> None:
        loaded = await self.finder.listed(ctx, action.table)
        table = await self.seats.claim(loaded, ctx.person, action.seat)
        await ctx.show(directory.seated(ctx.words, table))

    @handles(actions.WatchTable, limit=Limit.BOARD)
    async def _watch(self, ctx: InteractionContext, action: actions.WatchTable) -> None:
        snapshot = await self.snapshots.of(await self.finder.listed(ctx, action.table), None)
        await ctx.tell(post.mirrored(ctx.words, snapshot, None, is_mirror=False))

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, old: discord.abc.GuildChannel, new: discord.abc.GuildChannel
    ) -> None:
        if old.overwrites != new.overwrites:
            await self.directory.look_again(new.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, old: discord.Role, new: discord.Role) -> None:
        if old.permissions.view_channel != new.permissions.view_channel:
            await self.directory.look_again(new.guild.id)
