"""`/board`, `/hand`, `/score` and `/log`, and their buttons. Anyone may look."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, TurnpostCog, seat_named
from cogs.calls.call import Call
from cogs.calls.ids import read_number
from render.messages import looking
from render.messages.message import Message, Press, Verb
from render.messages.parts import OVERVIEW
from render.messages.reading import reading
from tables.plain import Status, Table


class Looking(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        verbs = (Verb.BOARD, Verb.READ, Verb.HAND, Verb.SCORE, Verb.LOG)
        return dict.fromkeys(verbs, self._clicked)

    @app_commands.command()
    @app_commands.autocomplete(player=TurnpostCog.suggest_players)
    async def board(
        self,
        interaction: discord.Interaction,
        player: str | None = None,
        page: app_commands.Range[int, 1, 99] | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            table, mirrored = await self.table_in_sight(call)
            if table.status is Status.LOBBY:
                await self.show_lobby(call, table)
            else:
                part = str(seat_named(table, player)) if player else OVERVIEW
                verb, key = (Verb.READ, f"{part}={page - 1}") if page else (Verb.BOARD, part)
                await call.tell(await self._look(call, table, verb, key, public=mirrored))
            if not mirrored:
                await self.poster.try_again(table, call)

    @app_commands.command()
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.tell(await self._look(call, await self.table_here(call), Verb.HAND, ""))

    @app_commands.command()
    async def score(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.SCORE)

    @app_commands.command()
    async def log(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.LOG)

    async def _asked(self, interaction: discord.Interaction, verb: Verb) -> None:
        async with self.answering(interaction) as call:
            table, mirrored = await self.table_in_sight(call)
            await call.tell(await self._look(call, table, verb, "", public=mirrored))

    async def _clicked(self, call: Call, press: Press) -> None:
        table, mirrored = await self.table_in_sight_of(call, press)
        await call.show(await self._look(call, table, press.verb, press.key, public=mirrored))

    async def _look(
        self, call: Call, table: Table, verb: Verb, key: str, *, public: bool = False
    ) -> Message:
        turns = looking.log_page(table, read_number(key)) if verb is Verb.LOG else None
        sight = await self.hall.sights.sight(table.id, None if public else call.person.id, turns)
        if verb is Verb.SCORE:
            return looking.score(call.words, sight)
        if verb is Verb.LOG:
            return looking.log(call.words, sight)
        at = None if public else await self.hall.turns.panel(table.id, call.person.id)
        drafting = at is not None and at.opened_by is not None
        by_default = await call.wants_words_only()
        if by_default or verb is Verb.READ:
            key = looking.HAND if verb is Verb.HAND else key
            return reading(call.words, sight, key, drafting=drafting, by_default=by_default)
        if verb is Verb.HAND:
            return looking.hand(call.words, sight)
        return looking.board(call.words, sight, key, drafting=drafting)
