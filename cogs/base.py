"""What every cog stands on."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.call import Call, answering
from cogs.poster import Poster
from cogs.views import Studio
from render import words_in
from render.messages.message import Press, Verb
from render.messages.parts import game_title
from rules import GAMES, Refusal
from tables import Hall, Table

Handler = Callable[[Call, Press], Awaitable[None]]

english = words_in()
GAME_CHOICES = [
    app_commands.Choice(name=game_title(english, game), value=name) for name, game in GAMES.items()
]


@dataclass(frozen=True)
class Services:
    hall: Hall
    poster: Poster
    studio: Studio


class TurnpostCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.hall = services.hall
        self.poster = services.poster
        self._studio = services.studio

    def handlers(self) -> Mapping[Verb, Handler]:
        """The clicks that this cog answers."""
        return {}

    def game_commands(self) -> Mapping[str, Callable[..., Awaitable[None]]]:
        """This cog's subcommands of `/game`, which several cogs share."""
        return {}

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Call]:
        return answering(interaction, self._studio)

    async def table_here(self, call: Call) -> Table:
        table = await self.hall.sights.table_in(call.channel_id)
        if table is None:
            raise Refusal("no-table-here")
        return table

    async def table_of(self, call: Call, press: Press) -> Table:
        return await self.hall.sights.table(press.table, call.guild_id)
