"""`/game end` and `/undo`, and the players' votes on them."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import Handler, Services, Subcommands, TurnpostCog
from cogs.calls.call import Call
from cogs.posting.delivery import NETWORK_FAILURES
from render.messages import notices, panel, questions
from render.messages.message import Message, Press, Verb
from render.messages.parts import words_at
from render.messages.text import bold
from rules import Refusal
from tables.plain import Back, Motion, Question, Table

_log = logging.getLogger("turnpost.questions")


class Questions(TurnpostCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._being_answered: list[int] = []
        """Messages on which a click is about to write the outcome itself."""
        self.hall.ballots.listen(self._closed)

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
            await self.hall.endings.set_aside(press.table, call.guild_id, call.person_here)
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
        ping, motion = before.motion(question) is None, table.motion(question)
        assert motion is not None
        vote = questions.vote(words_at(table), table, question, ping=ping)
        where = call.channel_id, await self.ask_aloud(call, vote)
        if old := await self.hall.ballots.note_asked(table.id, motion, where):
            key = f"vote-{question}-closed" if old == where else "vote-asked-again"
            await self.on_question_outdated(old, words_at(table)(key))

    def _closed(self, table: Table, motion: Motion) -> None:
        if motion.asked_in and motion.asked_in[1] not in self._being_answered:
            # As an event it gets a task of its own, so the turn that closed it does not wait.
            text = words_at(table)(f"vote-{motion.question}-closed")
            self.client.dispatch("question_outdated", motion.asked_in, text)

    @commands.Cog.listener()
    async def on_question_outdated(self, where: tuple[int, int], text: str) -> None:
        message = self.client.get_partial_messageable(where[0]).get_partial_message(where[1])
        try:
            await message.edit(content=text, view=None)
        except NETWORK_FAILURES as error:
            # Its buttons can stay: they answer that the question is settled.
            _log.info("A question was left as it was: %s", error)

    async def _cancelled(self, call: Call, press: Press) -> None:
        await call.dismiss()

    async def _voted(self, call: Call, press: Press) -> None:
        table: Table = await self.table_of(call, press)
        user_id, agrees = call.person.id, press.key == questions.YES
        question = Question.END if press.verb is Verb.END_VOTE else Question.UNDO
        answer = self.hall.endings.answer if question is Question.END else self.hall.undo.answer
        with self._answering_on(call.interaction.message):
            table = await answer(table.id, user_id, press.moment, agrees=agrees)
        if table.motion(question):
            await call.rewrite(questions.vote(words_at(table), table, question))
        else:
            outcome = f"vote-{question}-carried" if agrees else "vote-lost"
            await call.rewrite(Message(words_at(table)(outcome, name=bold(call.person.name))))

    @contextmanager
    def _answering_on(self, message: discord.Message | None) -> Iterator[None]:
        message_id = message.id if message else 0
        self._being_answered.append(message_id)
        try:
            yield
        finally:
            self._being_answered.remove(message_id)
