"""Seats changing hands, and the buttons for when the mover is late."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, game_command, handles, suggesting
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.members import guest
from inputs.names import seat_named
from render.messages import actions, questions
from render.messages.lobby import computer_names
from render.messages.parts import words_at
from rules import Refusal
from tables import Stale
from tables.life.lateness import Lateness
from tables.life.seats import Seats
from tables.permissions import require_seat
from tables.plain import Status, Table


@dataclass(eq=False)
class SeatCog(commands.Cog):
    finder: TableFinder
    seats: Seats
    lateness: Lateness

    @game_command("resign")
    @answered()
    async def resign(self, ctx: InteractionContext) -> None:
        table = (await self.finder.find(ctx)).table
        if table.status is Status.LOBBY:
            if table.seat_of(ctx.person.id):
                raise Refusal("leave-the-lobby")
            table = (await self.finder.find(ctx, begun=True)).table
        require_seat(table, ctx.person)
        if table.is_over:
            raise Stale(table)
        await ctx.tell(questions.sure_to_resign(ctx.words, table))

    @suggesting
    async def _suggest_players(self, ctx: InteractionContext, typed: str) -> Suggestions:
        return await self.finder.suggest_players(ctx, typed)

    @game_command("replace")
    @app_commands.autocomplete(player=_suggest_players)
    @answered(Limit.REPLACE)
    async def replace(
        self,
        ctx: InteractionContext,
        person: discord.Member | None = None,
        player: str | None = None,
    ) -> None:
        loaded = await self.finder.find(ctx)
        table = loaded.table
        if table.is_direct:
            raise Refusal("alone-in-direct-messages")
        seat = seat_named(table, player) if player else require_seat(table, ctx.person)
        if person is None and seat == table.seat_of(ctx.person.id):
            raise Refusal("replace-whom")
        asker = ctx.person_at(table)
        if person:
            table = await self.seats.offer(loaded, asker, seat, guest(person))
        else:
            table = await self.seats.release(loaded, asker, seat, _names(table))
        await ctx.answer_by_outbox("end-done" if table.is_over else "notice-done")

    @handles(actions.Resign)
    async def _resign(self, ctx: InteractionContext, action: actions.Resign) -> None:
        loaded = await self.finder.find(ctx, action.table)
        require_seat(loaded.table, ctx.person)
        await self.seats.resign(loaded, ctx.person, _names(loaded.table))
        await ctx.dismiss()

    @handles(actions.AnswerOffer)
    async def _answer_offer(self, ctx: InteractionContext, action: actions.AnswerOffer) -> None:
        loaded, seat = await self.finder.find(ctx, action.table), action.seat
        accepts = action.answer is actions.Answer.YES
        table = await self.seats.answer_offer(loaded, ctx.person, seat, accepts=accepts)
        old, new = loaded.table.player(seat), table.player(seat)
        await ctx.rewrite(questions.offer_answered(words_at(table), old, new))

    @handles(actions.ClaimSeat)
    async def _claim(self, ctx: InteractionContext, action: actions.ClaimSeat) -> None:
        await self.seats.claim(await self.finder.find(ctx, action.table), ctx.person, action.seat)
        await ctx.acknowledge()

    @handles(actions.WaitLonger, actions.StandIn, actions.OpenSeat)
    async def _deal_with_lateness(
        self, ctx: InteractionContext, action: actions.PostAction
    ) -> None:
        loaded = await self.finder.find(ctx, action.table)
        if isinstance(action, actions.WaitLonger):
            await self.lateness.wait(loaded, ctx.person, action.moment)
        elif isinstance(action, actions.StandIn):
            await self.lateness.stand_in(loaded, ctx.person, action.moment)
        else:
            await self.lateness.open_seat(loaded, ctx.person, action.moment, _names(loaded.table))
        await ctx.acknowledge()


def _names(table: Table) -> list[str]:
    return computer_names(words_at(table))
