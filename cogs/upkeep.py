"""Pausing, resuming and moving a table."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, Subcommands, TurnpostCog
from cogs.calls.call import Call
from render.messages import post
from render.messages.message import Message, Press, Verb
from render.messages.parts import words_at
from render.messages.text import bold
from rules import Refusal
from tables.plain import Table


class Upkeep(TurnpostCog):
    def game_commands(self) -> Subcommands:
        return {"pause": self.pause, "resume": self.resume, "move": self.move}

    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.RESUME: self._resume_clicked}

    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            await self.hall.upkeep.pause(table.id, call.person_at(table))
            await call.say_aloud(post.paused_by(words_at(table), table, call.person.name))

    @app_commands.autocomplete(table=TurnpostCog.suggest_tables)
    async def resume(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as call:
            chosen = await (
                self.table_named(call, table) if table else self.table_here(call, begun=True)
            )
            await self._goes_on(
                call, await self.hall.upkeep.resume(chosen.id, call.person_at(chosen))
            )

    @app_commands.autocomplete(table=TurnpostCog.suggest_tables)
    async def move(self, interaction: discord.Interaction, table: str) -> None:
        async with self.answering(interaction) as call:
            chosen = await self.table_named(call, table)
            await self.places.check_admits(call, opens=not chosen.is_open)
            server = await self.hall.servers.settings(call.guild_id)
            if server.always_thread and isinstance(interaction.channel, discord.TextChannel):
                raise Refusal("threads-only")
            person = call.person_at(chosen)
            await self._goes_on(
                call, await self.hall.upkeep.move(chosen.id, person, call.channel_id)
            )

    async def _resume_clicked(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        await self.hall.upkeep.resume(table.id, call.person_at(table))
        self.poster.carry(table.id, call)
        clicked = call.interaction.message
        if table.post and clicked and clicked.id == table.post.message_id:
            await call.acknowledge()
        else:
            await call.rewrite(Message(words_at(table)("resumed-by", name=bold(call.person.name))))

    async def _goes_on(self, call: Call, table: Table) -> None:
        await call.tell(Message(call.words("resumed", channel=f"<#{table.channel_id}>")))
        self.poster.carry(table.id, call)
