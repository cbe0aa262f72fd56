"""`/game end` and `/undo`, and the players' votes on them."""

from collections.abc import Mapping
from dataclasses import replace

import discord
from discord import app_commands

from cogs.base import Handler, Subcommands, TurnpostCog
from cogs.call import Call
from render.messages import notices, panel, questions
from render.messages.message import Message, Press, Verb
from render.messages.parts import words_at
from render.messages.text import bold
from rules import Refusal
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

    @app_commands.autocomplete(table=TurnpostCog.suggest_tables)
    async def end(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as call:
            chosen = await self.table_named(call, table, to_end_it=True)
            alone = self.hall.endings.may_end_alone(chosen, call.person_at(chosen, to_end_it=True))
            if not alone and chosen.channel_id != call.channel_id:
                raise Refusal("ask-at-the-table")
            await call.tell(questions.sure_to_end(call.words, chosen, alone=alone))

    @app_commands.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table, turns = await self.table_here(call), self.hall.turns
            at = await turns.panel(table.id, call.person.id)
            if at and at.opened_by is not None:
                await turns.take_step(at, Back())
            elif (after := await self.hall.undo.ask(table.id, call.person.id)).motion(
                Question.UNDO
            ):
                await self._put(call, Question.UNDO, table, after)
                return
            at = await turns.panel(table.id, call.person.id)
            done = call.words("undone")
            await call.tell(panel.panel(call.words, at, done) if at else Message(done))

    async def _end_confirmed(self, call: Call, press: Press) -> None:
        if press.key == notices.DAMAGED:
            rights = call.interaction.permissions
            person = replace(
                call.person, moderator=rights.manage_messages or rights.manage_channels
            )
            await self.hall.endings.set_aside(press.table, call.guild_id, person)
            await call.show(Message(call.words("notice-set-aside")))
            return
        before = await self.table_of(call, press)
        table = await self.hall.endings.end(before.id, call.person_at(before, to_end_it=True))
        if not table.is_over:
            await self._put(call, Question.END, before, table)
        if table.channel_id == call.channel_id:
            await call.dismiss()
        else:
            await call.show(Message(call.words("end-done")))

    async def _put(self, call: Call, question: Question, before: Table, table: Table) -> None:
        """Asking again shows the question again, in case it was lost, but pings nobody twice."""
        ping = before.motion(question) is None
        await self.ask_aloud(call, questions.vote(words_at(table), table, question, ping=ping))

    async def _cancelled(self, call: Call, press: Press) -> None:
        await call.dismiss()

    async def _voted(self, call: Call, press: Press) -> None:
        table: Table = await self.table_of(call, press)
        user_id, agrees = call.person.id, press.key == questions.YES
        if press.verb is Verb.END_VOTE:
            question = Question.END
            table = await self.hall.endings.answer(table.id, user_id, press.moment, agrees=agrees)
        else:
            question = Question.UNDO
            table = await self.hall.undo.answer(table.id, user_id, press.moment, agrees=agrees)
        if table.motion(question):
            await call.rewrite(questions.vote(words_at(table), table, question))
        else:
            outcome = f"vote-{question}-carried" if agrees else "vote-lost"
            await call.rewrite(Message(words_at(table)(outcome, name=bold(call.person.name))))
