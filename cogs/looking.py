"""`/board`, `/hand`, `/score` and `/log`, and their buttons. Anyone may look."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, TurnpostCog, seat_named
from cogs.call import Call
from cogs.ids import read_number
from render.messages import looking
from render.messages.message import Message, Press, Verb
from render.messages.parts import OVERVIEW
from tables.plain import Status, Table


class Looking(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return dict.fromkeys((Verb.BOARD, Verb.HAND, Verb.SCORE, Verb.LOG), self._clicked)

    @app_commands.command()
    @app_commands.autocomplete(player=TurnpostCog.suggest_players)
    async def board(self, interaction: discord.Interaction, player: str | None = None) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            if table.status is Status.LOBBY:
                await self.show_lobby(call, table)
            else:
                key = str(seat_named(table, player)) if player else OVERVIEW
                await call.tell(await self._look(call, table, Verb.BOARD, key))
            await self.poster.try_again(table, call)

    @app_commands.command()
    async def hand(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.HAND)

    @app_commands.command()
    async def score(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.SCORE)

    @app_commands.command()
    async def log(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.LOG)

    async def _asked(self, interaction: discord.Interaction, verb: Verb) -> None:
        async with self.answering(interaction) as call:
            await call.tell(await self._look(call, await self.table_here(call), verb, ""))

    async def _clicked(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        await call.show(await self._look(call, table, press.verb, press.key))

    async def _look(self, call: Call, table: Table, verb: Verb, key: str) -> Message:
        turns = looking.log_page(table, read_number(key)) if verb is Verb.LOG else None
        sight = await self.hall.sights.sight(table.id, call.person.id, turns)
        match verb:
            case Verb.BOARD:
                at = await self.hall.turns.panel(table.id, call.person.id)
                return looking.board(
                    call.words, sight, key, drafting=bool(at and at.opened_by is not None)
                )
            case Verb.HAND:
                return looking.hand(call.words, sight)
            case Verb.SCORE:
                return looking.score(call.words, sight)
            case _:
                return looking.log(call.words, sight)
