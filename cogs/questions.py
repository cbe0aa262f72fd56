"""`/game end` and `/undo`, and the players' votes on them."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, Subcommands, TurnpostCog, english
from cogs.call import Call
from render.messages import panel, questions
from render.messages.message import Message, Press, Verb
from render.messages.text import bold
from tables.plain import Back, Question, Table


class Questions(TurnpostCog):
    def game_commands(self) -> Subcommands:
        return {"end": self.end}

    def handlers(self) -> Mapping[Verb, Handler]:
        return {
            Verb.END: self._end_confirmed,
            Verb.CANCEL: self._cancelled,
            Verb.END_VOTE: self._voted,
            Verb.UNDO_VOTE: self._voted,
        }

    @app_commands.describe(table=english("command-game-end-table"))
    @app_commands.autocomplete(table=TurnpostCog.suggest_tables)
    async def end(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as call:
            chosen = await self.table_named(call, table)
            alone = self.hall.endings.may_end_alone(chosen, call.person_at(chosen))
            await call.tell(questions.sure_to_end(call.words, chosen, alone=alone))

    @app_commands.command(description=english("command-undo"))
    async def undo(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table, turns = await self.table_here(call), self.hall.turns
            at = await turns.panel(table.id, call.person.id)
            if at and at.opened_by is not None:
                await turns.take_step(at, Back())
            elif (table := await self.hall.undo.ask(table.id, call.person.id)).motion(
                Question.UNDO
            ):
                await call.say_aloud(questions.vote(call.words, table, Question.UNDO, ping=True))
                return
            at = await turns.panel(table.id, call.person.id)
            await call.tell(panel.panel(call.words, at) if at else Message(call.words("undone")))

    async def _end_confirmed(self, call: Call, press: Press) -> None:
        before = await self.table_of(call, press)
        table = await self.hall.endings.end(before.id, call.person_at(before))
        if table.is_over and table.channel_id == call.channel_id:
            await call.dismiss()
        elif table.is_over or before.motion(Question.END):
            await call.show(Message(call.words("end-done" if table.is_over else "vote-counted")))
        else:
            await call.say_aloud(questions.vote(call.words, table, Question.END, ping=True))
            await call.dismiss()

    async def _cancelled(self, call: Call, press: Press) -> None:
        await call.dismiss()

    async def _voted(self, call: Call, press: Press) -> None:
        table: Table = await self.table_of(call, press)
        user_id, agrees = call.person.id, press.key == questions.YES
        if press.verb is Verb.END_VOTE:
            question = Question.END
            table = await self.hall.endings.answer(table.id, user_id, agrees=agrees)
        else:
            question = Question.UNDO
            table = await self.hall.undo.answer(table.id, user_id, press.moment, agrees=agrees)
        if table.motion(question):
            await call.rewrite(questions.vote(call.words, table, question))
        else:
            outcome = "vote-carried" if agrees else "vote-lost"
            await call.rewrite(Message(call.words(outcome, name=bold(call.person.name))))
