"""A person's turn, step by step."""

import asyncio
from concurrent.futures import Executor

from rules import Seat
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.looking.snapshots import read_turns
from tables.plain import Decision, Panel, Person, TurnInput
from tables.play.draft import Draft, Outcome
from tables.refusals import Stale


class Turns:
    def __init__(self, core: Core, threads: Executor) -> None:
        self._core = core
        self._threads = threads

    async def panel(
        self, loaded: LoadedTable, user_id: int, kept: int | None = None
    ) -> Panel | None:
        """Where this person stands in their turn, or stood after `kept` steps of their draft.

        None if they cannot move.
        """
        table = loaded.table
        if table.mover is None or table.waiting_for != user_id:
            return None
        return (await self._draft(loaded, table.mover, kept)).panel(table)

    async def decisions(self, loaded: LoadedTable, seat: Seat) -> list[Decision]:
        """Those of the mover's draft."""
        draft = await self._draft(loaded, seat)
        return await asyncio.wrap_future(self._threads.submit(draft.decisions, loaded.table))

    async def take_step(
        self, loaded: LoadedTable, person: Person, step: TurnInput
    ) -> tuple[LoadedTable, Panel | None]:
        """Returns the table, and where the step leads unless it ended the turn. Raises `Stale` if
        the table has moved on since it was read.
        """
        async with self._core.changes.to(loaded, person) as change:
            table, seat = change.table, change.table.mover
            if seat is None or table.step != loaded.table.step or table.waiting_for != person.id:
                raise Stale(table)
            outcome = Draft(table.game, change.state, change.steps).take_quickly(step)
            if not isinstance(outcome, Outcome):
                outcome = await asyncio.wrap_future(self._threads.submit(outcome))
            if outcome.committed:
                change.play(outcome.committed)
            else:
                change.redraft(outcome.steps)
            if ended := change.table.moment != table.moment:
                change.note_back_in_play(seat)
                # Whoever asked to end the game and then plays on has thought better of it.
                change.close_votes(m for m in change.table.motions if m.agreed[0] == seat)
        return change, None if ended else (await self._draft(change, seat)).panel(change.table)

    async def _draft(self, loaded: LoadedTable, seat: Seat, kept: int | None = None) -> Draft:
        table, steps = loaded.table, loaded.steps[:kept]
        confirmed = await read_turns(self._core.read, table, seat, table.turn, table.turn)
        return Draft(table.game, loaded.state, steps, confirmed[0].events if confirmed else ())
