"""`/history`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from clubs.archive import Archive
from clubs.plain import GameSearch
from cogs.interactions.audiences import audience_of, reader
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.rate_limits import Limit
from cogs.translator import GAME_CHOICES
from render.messages import actions, history
from rules import find_game


@dataclass(eq=False)
class HistoryCog(commands.Cog):
    archive: Archive

    @app_commands.command(name="history")
    @app_commands.choices(game=GAME_CHOICES)
    @answered(Limit.HISTORY)
    async def list_games(
        self,
        ctx: InteractionContext,
        person: discord.Member | discord.User | None = None,
        rival: discord.Member | discord.User | None = None,
        game: str = "",
    ) -> None:
        who, asker = (person or ctx.person).id, reader(ctx)
        search = GameSearch(who, rival.id if rival and rival.id != who else 0, game)
        page = await self.archive.page(asker, search, 0)
        if not (page.count or person or rival):
            page = await self.archive.page(asker, GameSearch(game=game), 0)
        await ctx.tell(history.history(ctx.words, page, ctx.person.id))

    @handles(actions.ShowHistory, limit=Limit.HISTORY)
    async def _turn_page(self, ctx: InteractionContext, action: actions.ShowHistory) -> None:
        search = GameSearch(
            action.person, action.rival, action.game and find_game(action.game).name
        )
        page = await self.archive.page(reader(ctx), search, action.page)
        await ctx.show(history.history(ctx.words, page, ctx.person.id, action.chosen))

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.archive.note_channel(audience_of(channel))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.archive.note_channel(audience_of(channel))
