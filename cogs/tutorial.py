"""`/tutorial`."""

import asyncio
from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import GAME_CHOICES, Handler, TurnpostCog
from cogs.calls.call import Call
from cogs.lessons import page
from render.messages.message import Press, Verb


class Tutorial(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.TUTORIAL: self._clicked}

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def tutorial(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as call:
            table = None if game else await self.hall.sights.table_in(call.channel_id)
            await self._show(call, table.game_name if table and table.is_open else game or "")

    async def _clicked(self, call: Call, press: Press) -> None:
        await self._show(call, press.key)

    async def _show(self, call: Call, key: str) -> None:
        await call.show(await asyncio.to_thread(page, call.words, call.person.name, key))
