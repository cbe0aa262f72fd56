"""`/game end`, and the players' vote on it."""

from collections.abc import Awaitable, Callable, Mapping

import discord

from cogs.base import Handler, TurnpostCog
from cogs.call import Call
from render.messages import ending, notices
from render.messages.message import Press, Verb
from tables import may_end_alone


class Ending(TurnpostCog):
    def game_commands(self) -> Mapping[str, Callable[..., Awaitable[None]]]:
        return {"end": self.end}

    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.END: self._confirmed, Verb.CANCEL: self._cancelled, Verb.VOTE: self._voted}

    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            if not table.is_open:
                await call.tell(notices.moved_on(call.words, table))
                return
            alone = may_end_alone(table, call.person.id, moderator=call.is_moderator)
            await call.tell(ending.are_you_sure(call.words, table, alone=alone))

    async def _confirmed(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        table = await self.hall.endings.end(table.id, call.person.id, moderator=call.is_moderator)
        self.poster.wake(table.id)
        if table.is_open:
            await call.say_aloud(ending.vote(call.words, table, ping=True))
        await call.dismiss()

    async def _cancelled(self, call: Call, press: Press) -> None:
        await call.dismiss()

    async def _voted(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        table = await self.hall.endings.answer(table.id, call.person.id, agrees=press.key == "yes")
        self.poster.wake(table.id)
        await call.rewrite(ending.vote(call.words, table))
