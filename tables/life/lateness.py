"""Past a deadline, the table waits, has the computer play, or opens the seat."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from rules import Refusal, Seat
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Agent, SeatChanged
from tables.life.seats import open_seat
from tables.permissions import Right, require
from tables.plain import Handover, Person, Player, Stint, Table
from tables.play.computers import Computers
from tables.refusals import Stale
from tables.timing import clocks
from tables.timing.deadlines import clock_settings, mover_is_shut_out


class Lateness:
    """`moment` is that of the post whose button was pressed."""

    def __init__(self, core: Core, computers: Computers) -> None:
        self._core = core
        self._computers = computers
        self._level = core.tuning.computer_level

    async def wait(self, loaded: LoadedTable, person: Person, moment: int) -> Table:
        async with self._overdue(loaded, person, moment) as (change, _):
            table = change.table
            mover = await clock_settings(self._core.read, table)
            clock = clocks.started(table, mover, change.now, table.clock.reminders)
            change.table = replace(table, clock=clock)
        return change.table

    async def stand_in(self, loaded: LoadedTable, person: Person, moment: int) -> Table:
        await self._check_can_move(loaded.table, person, moment)
        moves = await self._computers.turn(loaded, self._level, awaited=True)
        async with self._overdue(loaded, person, moment) as (change, seat):
            if change.table.step != loaded.table.step:
                raise Refusal("not-overdue")  # they have turned up meanwhile
            self._play_for(change, seat, moves)
        return change.table

    async def open_seat(
        self, loaded: LoadedTable, person: Person, moment: int, names: Sequence[str]
    ) -> Table:
        await self._check_can_move(loaded.table, person, moment)
        async with self._overdue(loaded, person, moment) as (change, seat):
            if seat != change.table.forfeited_seat:
                raise Refusal("not-late-enough")
            open_seat(change, seat, names, self._level, Handover.OPENED)
        return change.table

    async def stand_in_unasked(self, loaded: LoadedTable) -> None:
        """The computer plays at the first miss, and the second opens the seat."""
        table = loaded.table
        moves = (
            []
            if table.forfeited_seat
            else await self._computers.turn(loaded, self._level, awaited=False)
        )
        async with self._core.changes.to(loaded, Agent.COMPUTER) as change:
            seat = change.table.mover
            if not (seat and change.table.stand_in_is_due and change.table.step == table.step):
                return
            if moves:
                self._play_for(change, seat, moves)
            else:
                names = self._core.computer_names(table.language)
                open_seat(change, seat, names, self._level, Handover.OPENED)

    def _play_for(self, change: Change, seat: Seat, moves: Sequence[str]) -> None:
        table, late = change.table, change.table.player(seat)
        stint = Stint(seat, table.turn, table.turn, Player(late.name, level=self._level))
        change.table = replace(table, stints=(*table.stints, stint))
        change.play(moves)
        change.events.append(SeatChanged(late, late, Handover.STOOD_IN))

    async def _check_can_move(self, table: Table, person: Person, moment: int) -> None:
        seat = _late_seat(table, person, moment)
        if await mover_is_shut_out(self._core, table):
            raise Refusal("mover-shut-out", name=table.player(seat).name)

    @asynccontextmanager
    async def _overdue(
        self, loaded: LoadedTable, person: Person, moment: int
    ) -> AsyncIterator[tuple[Change, Seat]]:
        async with self._core.changes.to(loaded, person) as change:
            yield change, _late_seat(change.table, person, moment)


def _late_seat(table: Table, person: Person, moment: int) -> Seat:
    if table.is_over:
        raise Stale(table)
    if not (table.mover and table.is_running and table.moment == moment and table.clock.overdue):
        raise Refusal("not-overdue")
    require(table, person, Right.DEAL_WITH_LATENESS)
    if person.id == table.waiting_for:
        raise Refusal("others-decide")
    return table.mover
