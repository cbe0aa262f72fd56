"""`/privacy`."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, TurnpostCog
from cogs.calls.call import Call
from render.messages import privacy
from render.messages.message import Press, Verb


class Privacy(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.PRIVACY: self._clicked}

    @app_commands.command(name="privacy")
    async def notice(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.tell(privacy.notice(call.words))

    async def _clicked(self, call: Call, press: Press) -> None:
        """No id names a person, so each acts only for whoever clicks."""
        words, user_id = call.words, call.person.id
        match press.key:
            case privacy.EXPORT:
                await call.tell(privacy.exported(words, await self.hall.privacy.export(user_id)))
            case privacy.ASK:
                tables = await self.hall.sights.tables_of(user_id)
                await call.show(privacy.sure_to_delete(words, tables))
            case privacy.DELETE:
                damaged = await self.hall.privacy.forget(user_id, privacy.blanks_at)
                await call.show(privacy.deleted(words, damaged))
            case _:
                await call.show(privacy.notice(words))
