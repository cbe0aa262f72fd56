"""`/stats` and `/leaderboard`."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import GAME_CHOICES, Handler, TurnpostCog
from cogs.calls.call import Call
from render.messages import ratings
from render.messages.message import Press, Verb
from rules import find_game


class Ratings(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.LEADERBOARD: self._show_ladder}

    @app_commands.command()
    async def stats(
        self, interaction: discord.Interaction, person: discord.Member | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            who = person or interaction.user
            tallies = await self.hall.ratings.tallies(call.guild_id, who.id)
            await call.tell(ratings.stats(call.words, who.display_name, tallies))

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as call:
            table = await self.hall.sights.table_in(call.channel_id)
            name = game or (table.game_name if table else GAME_CHOICES[0].value)
            await self._show_ladder(call, Press(Verb.LEADERBOARD, key=name))

    async def _show_ladder(self, call: Call, press: Press) -> None:
        game = find_game(press.key)
        ladder = await self.hall.ratings.ladder(call.guild_id, game.name)
        await call.show(ratings.leaderboard(call.words, game, ladder, call.person.id))
