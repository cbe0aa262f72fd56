"""`/hint`, `/odds` and `/review`."""

from collections.abc import AsyncIterator, Mapping
from contextlib import suppress

import discord
from discord import app_commands

from cogs.base import Handler, TurnpostCog
from cogs.calls.call import Call
from cogs.calls.ids import read_number
from render.messages import advice, notices, panel, review
from render.messages.message import Message, Press, Verb
from rules import Refusal
from tables import Stale
from tables.plain import Table


class Advice(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.FOLLOW_HINT: self._follow, Verb.REVIEW: self._review_clicked}

    @app_commands.command()
    async def hint(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table, user_id = await self.table_here(call), call.person.id
            if not table.hints:
                raise Refusal("hints-off")
            if at := await self.hall.turns.panel(table.id, user_id):
                await call.tell(advice.hint(call.words, at, await self.hall.advice.hint(at)))
            else:
                await call.tell(notices.where_it_stands(call.words, table, user_id, to_move=True))

    @app_commands.command()
    async def odds(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            sight = await self.hall.sights.sight((await self.table_here(call)).id, call.person.id)
            if sight.table.is_over:
                raise Stale(sight.table)
            await call.tell(advice.odds(call.words, sight))

    @app_commands.command()
    async def review(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call, begun=True)
            await call.tell_in_steps(self._reviewing(call, table))

    async def _follow(self, call: Call, press: Press) -> None:
        """The hint turns into the panel."""
        table = await self.table_of(call, press)
        at = await self.hall.turns.panel(table.id, call.person.id)
        if at and (
            request := advice.followed(call.words, at, press.moment, read_number(press.key))
        ):
            with suppress(Stale):
                after = await self.hall.turns.take_step(at, request)
                self.poster.carry(table.id, call)
                await (call.show(panel.panel(call.words, after)) if after else call.dismiss())
                return
        await self.say_where_it_stands(call, table, outdated=True)

    async def _review_clicked(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        if press.key and (ready := await self.hall.reviews.get(table)):
            await call.show(review.page(call.words, ready, read_number(press.key)))
        else:
            await call.tell_in_steps(self._reviewing(call, table))

    async def _reviewing(self, call: Call, table: Table) -> AsyncIterator[Message]:
        """Its progress, if there is work to do, and then its first page."""
        try:
            while (ready := await self.hall.reviews.get(table)) is None:
                async for share in self.hall.reviews.prepare(table):
                    yield review.progress(call.words, share)
        except Refusal as refusal:
            yield notices.refused(call.words, refusal)
        else:
            yield review.page(call.words, ready, 0)
