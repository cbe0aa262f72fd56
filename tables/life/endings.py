"""Calling a table off before its game is over, or having the computer finish it."""

from dataclasses import replace

from db import Owner, Transaction
from rules import Refusal
from tables import votes
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable, is_damaged
from tables.life.halts import carry_on
from tables.permissions import Right, may, require
from tables.plain import Person, Player, Question, Status, Stint, Table
from tables.refusals import Stale

_ENDLESS = 10**9
"""The last turn of a stint that lasts to the end of the game."""


class Endings:
    def __init__(self, core: Core) -> None:
        self._core = core

    def may_end_alone(self, table: Table, person: Person) -> bool:
        """Refuses someone who may not even ask."""
        if table.is_over:
            raise Stale(table)
        if table.status is Status.LOBBY:
            require(table, person, Right.CLOSE_LOBBY)
        elif not may(table, person, Right.END_ALONE):
            require(table, person, Right.ASK_TO_END)
            return False
        return True

    async def end(self, loaded: LoadedTable, person: Person) -> Table:
        """End the table if this person may do so alone, and otherwise ask the other people."""
        async with self._core.changes.to(loaded, person) as change:
            seat = change.table.seat_of(person.id) or 0
            if self.may_end_alone(change.table, person) or votes.ask(change, Question.END, seat):
                change.call_off()
        return change.table

    async def answer(
        self, loaded: LoadedTable, person: Person, number: int, *, agrees: bool
    ) -> Table:
        async with self._core.changes.to(loaded, person) as change:
            if change.table.is_over:
                raise Stale(change.table)
            if votes.answer(change, Question.END, number, person, agrees=agrees):
                change.call_off()
        return change.table

    async def set_aside(self, table_id: int, guild_id: int, person: Person) -> None:
        """Free the channel of a damaged table. All that it holds stays, for repair."""

        async def write(transaction: Transaction) -> None:
            whole = await transaction.tables.get(table_id)
            log = await transaction.moves.all(table_id)
            if whole is None or whole.row.guild_id != guild_id or not is_damaged(whole, log):
                raise Refusal("no-such-table")
            if not (person.moderator or person.id in (seat.user_id for seat in whole.seats)):
                raise Refusal("may-not-end")
            await transaction.tables.set_aside(table_id)
            await transaction.timers.remove_of_table(table_id)
            await transaction.outbox.give_up(Owner("table", table_id))
            await transaction.mirrors.remove(table_id)
            await transaction.followers.remove_all(table_id)

        await self._core.changes.without_loading(table_id, write)


def play_out(change: Change, level: str) -> None:
    """The computer plays every seat to the end. Each result still counts for its player."""
    carry_on(change)
    change.close_votes(change.table.motions)
    change.redraft()
    table = change.table
    stints = (
        Stint(seat, table.turn, _ENDLESS, Player(player.name, level=level))
        for seat, player in enumerate(table.players, 1)
        if player.user_id and not table.finisher
    )
    clock = replace(table.clock, idle_since=change.now)
    change.table = replace(table, finisher=level, stints=(*table.stints, *stints), clock=clock)
