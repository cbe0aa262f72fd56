"""Seats changing hands, and the buttons for when the mover is late."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, Subcommands, TurnpostCog, seat_named
from cogs.calls.call import Call
from cogs.calls.ids import read_number
from render.messages import questions
from render.messages.lobby import computer_names
from render.messages.message import Message, Press, Verb
from render.messages.parts import words_at
from rules import Refusal, Seat
from tables import Stale
from tables.plain import Person, Status, Table


class Seating(TurnpostCog):
    def game_commands(self) -> Subcommands:
        return {"resign": self.resign, "replace": self.replace}

    def handlers(self) -> Mapping[Verb, Handler]:
        return {
            Verb.RESIGN: self._resigned,
            Verb.OFFER: self._offer_answered,
            Verb.CLAIM: self._claimed,
            **dict.fromkeys((Verb.WAIT, Verb.STAND_IN, Verb.OPEN_SEAT), self._late),
        }

    async def resign(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            if table.status is Status.LOBBY and table.seat_of(call.person.id):
                raise Refusal("leave-the-lobby")
            table = await self.table_here(call, begun=True)
            _own_seat(call, table)
            if table.is_over:
                raise Stale(table)
            await call.tell(questions.sure_to_resign(call.words, table))

    @app_commands.autocomplete(player=TurnpostCog.suggest_players)
    async def replace(
        self,
        interaction: discord.Interaction,
        person: discord.Member | None = None,
        player: str | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            seat = seat_named(table, player) if player else _own_seat(call, table)
            if person is None and seat == table.seat_of(call.person.id):
                raise Refusal("replace-whom")
            asker, gone = call.person_at(table), await _has_left(call, table, seat)
            if person:
                after = await self.hall.seats.offer(
                    table.id, asker, seat, _guest(person), gone=gone
                )
                await self.ask_aloud(call, questions.seat_offer(words_at(table), after, seat))
            else:
                names = computer_names(words_at(table))
                after = await self.hall.seats.release(table.id, asker, seat, names, gone=gone)
                said = questions.seat_opened(words_at(table), table, after, seat)
                await self.ask_aloud(
                    call, Message(words_at(table)("end-done")) if after.is_over else said
                )

    async def _resigned(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        seat = _own_seat(call, table)
        after = await self.hall.seats.resign(
            table.id, call.person.id, computer_names(words_at(table))
        )
        if not after.is_over:
            await call.say_aloud(
                questions.seat_changed(words_at(table), "seat-resigned", table, after, seat)
            )
        await call.dismiss()

    async def _offer_answered(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        number, _, answer = press.key.partition("=")
        seat, accepts = read_number(number), answer == questions.YES
        after = await self.hall.seats.answer_offer(table.id, call.person, seat, accepts=accepts)
        outcome = "seat-taken-over" if accepts else "offer-declined"
        await call.rewrite(questions.seat_changed(words_at(table), outcome, table, after, seat))

    async def _claimed(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        after = await self.hall.seats.claim(table.id, call.person, read_number(press.key))
        seat = _own_seat(call, after)
        await call.say_aloud(
            questions.seat_changed(words_at(table), "seat-taken-over", table, after, seat)
        )

    async def _late(self, call: Call, press: Press) -> None:
        table, seats = await self.table_of(call, press), self.hall.seats
        request = table.id, call.person.id, press.moment
        if press.verb is Verb.WAIT:
            await seats.wait(*request)
            self.poster.carry(table.id, call)
            await call.acknowledge()
            return
        seat = table.mover or 1
        if press.verb is Verb.STAND_IN:
            after = await seats.stand_in(*request)
            await call.say_aloud(
                questions.seat_changed(words_at(table), "seat-stood-in", table, after, seat)
            )
        else:
            after = await seats.open_late_seat(*request, computer_names(words_at(table)))
            await self.ask_aloud(call, questions.seat_opened(words_at(table), table, after, seat))


def _own_seat(call: Call, table: Table) -> Seat:
    seat = table.seat_of(call.person.id)
    if seat is None:
        raise Refusal("not-seated")
    return seat


def _guest(member: discord.Member) -> Person:
    if member.bot:
        raise Refusal("not-for-bots")
    # Discord sends the permissions that they have in the command's channel.
    if member.resolved_permissions and not member.resolved_permissions.view_channel:
        raise Refusal("cannot-see-channel", name=member.display_name)
    return Person(member.id, member.display_name)


async def _has_left(call: Call, table: Table, seat: Seat) -> bool:
    """Asked of Discord when it matters: hearing of it takes a privileged intent."""
    user_id = table.player(seat).user_id
    if user_id in (None, call.person.id) or call.interaction.guild is None:
        return False
    try:
        await call.interaction.guild.fetch_member(user_id or 0)
    except discord.NotFound:
        return True
    return False
