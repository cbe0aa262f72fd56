"""`/rules` and `/help`."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import GAME_CHOICES, Handler, TurnpostCog
from cogs.call import Call
from cogs.ids import read_number
from render.messages import learning
from render.messages.message import Press, Verb
from rules import find_game
from tables.plain import Table


class Learning(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.RULES: self._clicked}

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as call:
            await self._show(call, await self.hall.sights.table_in(call.channel_id), game, 0)

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.tell(learning.guide(call.words))

    async def _clicked(self, call: Call, press: Press) -> None:
        game, _, page = press.key.partition("=")
        table = await self.table_of(call, press) if press.table else None
        await self._show(call, table, game, max(read_number(page), 0))

    async def _show(self, call: Call, table: Table | None, name: str | None, page: int) -> None:
        """With a running game's own edition and options, or else those of a new one."""
        game = find_game(name or (table.game_name if table else GAME_CHOICES[0].value))
        if table and table.game is not game:
            table = None
        if table and table.has_begun:
            view = (await self.hall.sights.sight(table.id, None)).view
        else:
            view = self.hall.lobby.specimen(game, table.options if table else {})
        await call.show(learning.rules(call.words, game, view, table.id if table else 0, page))
