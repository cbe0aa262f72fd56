"""Play now: one player calls the table, and once all are here it runs live for a while."""

import math
from dataclasses import replace

from db import Transaction
from rules import Refusal
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Agent, CallChanged, SeatChanged
from tables.permissions import Right, require
from tables.plain import HOUR, Gathering, Occasion, Person, Table
from tables.timing.clocks import LIVE_TURN

_TIMER = "table-gathering"
_CALL_LASTS = HOUR // 2
_BETWEEN_CALLS = HOUR
"""After one that not everybody answered, so that calling cannot be used to nag."""


class Gatherings:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.timers.handle(_TIMER, self._run_out)

    async def call(self, loaded: LoadedTable, person: Person) -> Table:
        """To call a table that is being called already is to answer."""
        async with self._core.changes.to(loaded, person) as change:
            table, now = change.table, change.now
            require(table, person, Right.CALL)
            if table.gathering is None:
                if not table.can_be_called:
                    raise Refusal("nobody-to-call")
                if (wait := table.called_at + _BETWEEN_CALLS - now) > 0:
                    raise Refusal("called-lately", minutes=math.ceil(wait / 60))
                gathering = Gathering((), now + _CALL_LASTS)
                change.table = replace(table, gathering=gathering, called_at=now)
            _arrive(change, person)
        return change.table

    async def answer(self, loaded: LoadedTable, person: Person) -> Table:
        async with self._core.changes.to(loaded, person) as change:
            require(change.table, person, Right.CALL)
            _arrive(change, person)
        return change.table

    async def keep(self, transaction: Transaction, change: Change) -> None:
        """Each step of play buys a live table more time. A halt or a new player ends it."""
        table, gathering = change.table, change.table.gathering
        if gathering and (not table.is_running or table.parked or change.happened(SeatChanged)):
            _disperse(change)
            if table.is_gathered and table.is_running and not change.has_posted_anew:
                _start_turn_afresh(change, Occasion.TURN)  # the mover has had no ping for it
        elif gathering and table.is_gathered and table.step != change.before.step:
            change.table = replace(
                table, gathering=replace(gathering, until=change.now + LIVE_TURN)
            )
        gathering = change.table.gathering
        if gathering != change.before.gathering:
            until = gathering.until if gathering else None
            await self._core.timers.set(transaction, _TIMER, table.id, until)

    async def _run_out(self, table_id: int) -> None:
        async with self._core.changes.to(table_id, Agent.TIMER) as change:
            table = change.table
            if table.gathering and table.gathering.until <= change.now:
                _disperse(change)
                if table.is_gathered:
                    _start_turn_afresh(change, Occasion.FELL_BACK)


def _arrive(change: Change, person: Person) -> None:
    table, gathering = change.table, change.table.gathering
    seat = table.seat_of(person.id)
    if gathering is None or seat is None:
        raise Refusal("call-is-over")
    if seat in gathering.here:
        raise Refusal("call-answered")
    change.table = replace(table, gathering=replace(gathering, here=(*gathering.here, seat)))
    change.events.append(CallChanged())
    if change.table.is_gathered:
        live = Gathering((*gathering.here, seat), change.now + LIVE_TURN)
        change.table = replace(change.table, gathering=live, called_at=0)
        _start_turn_afresh(change, Occasion.RESUMED)


def _disperse(change: Change) -> None:
    if not change.table.is_gathered:
        change.events.append(CallChanged())
    change.table = replace(change.table, gathering=None)


def _start_turn_afresh(change: Change, occasion: Occasion) -> None:
    """With a whole allowance, so that nobody misses a deadline by a turn without a ping."""
    change.table = replace(change.table, clock=replace(change.table.clock, runs_for=None))
    change.post_anew(occasion)
