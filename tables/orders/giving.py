"""Giving, changing and cancelling one's orders."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from dataclasses import replace as replace_field

from msgspec.structs import replace

from rules import Chance, Refusal, Seat
from rules.orders import NEITHER, StandingOrder
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.core.orders import PlannedTurn, SeatOrders
from tables.core.steps import DraftStep
from tables.looking.snapshots import read_since_own_turn
from tables.permissions import require_seat
from tables.plain import Deputy, OrderSheet, Pace, Person, PlanPanel, Status, TurnInput
from tables.play.draft import Draft
from tables.refusals import Stale


class Orders:
    """A change here shows nowhere in public. Each returns the table as it then is."""

    def __init__(self, core: Core, threads: Executor) -> None:
        self._core = core
        self._threads = threads

    async def sheet(self, loaded: LoadedTable, person: Person) -> OrderSheet:
        seat, game = _seat(loaded, person), loaded.table.game
        own = loaded.orders_of(seat)
        snapshot = await read_since_own_turn(self._core.read, loaded, seat)
        foreseen, plan = None, []
        if own.plan:
            state = game.load_state(own.plan.foreseen)
            foreseen = game.view(state, seat)
            for text in own.plan.moves:
                plan.append(game.read_move(state, text))
                state, _ = game.apply(state, plan[-1])
        can_plan = bool(
            game.planning
            and seat != loaded.table.mover
            and game.planning.foresee(snapshot.view, seat)
        )
        return OrderSheet(
            snapshot,
            own.usual,
            own.for_round,
            own.deputy,
            tuple(plan),
            foreseen,
            can_plan,
            own.called,
        )

    async def give(self, loaded: LoadedTable, person: Person, deputy: Deputy) -> LoadedTable:
        """In the player's own turn it is followed at once, unless they have begun a draft."""
        async with self._changing(loaded, person) as (change, seat, own):
            routine, view = change.table.game.routine, change.seen_by(seat).view
            if routine is None:
                raise Refusal("no-standing-orders")
            if deputy is Deputy.COMPUTER and not change.table.hints:
                raise Refusal("computer-orders-need-hints")
            is_drafting = seat == change.table.mover and change.steps
            given = replace(
                own,
                deputy=deputy,
                round=routine.next_round(view, seat),
                known=routine.glance(view, seat),
                called=None,
                held_at=change.table.moment if is_drafting else 0,
            )
            change.set_orders(seat, given)
        return change

    async def cancel(self, loaded: LoadedTable, person: Person) -> LoadedTable:
        async with self._changing(loaded, person) as (change, seat, own):
            change.set_orders(seat, replace(own, deputy=None, plan=None, draft=None, called=None))
        return change

    async def adjust(
        self, loaded: LoadedTable, person: Person, edit: Callable[[StandingOrder], StandingOrder]
    ) -> LoadedTable:
        async with self._changing(loaded, person) as (change, seat, own):
            change.set_orders(seat, replace(own, usual=edit(own.usual)))
        return change

    async def set_for_round(self, loaded: LoadedTable, person: Person, *, on: bool) -> LoadedTable:
        async with self._changing(loaded, person) as (change, seat, own):
            routine = change.table.game.routine
            now = routine.next_round(change.seen_by(seat).view, seat) if routine else 0
            change.set_orders(seat, replace(own, for_round=on, round=now))
        return change

    async def mark(
        self, loaded: LoadedTable, person: Person, mark: int, kinds: Collection[str]
    ) -> LoadedTable:
        """Exactly these kinds now have this mark. What the player left alone follows the boards."""
        async with self._changing(loaded, person) as (change, seat, own):
            routine, view = change.table.game.routine, change.seen_by(seat).view
            if routine is None:
                raise Refusal("no-standing-orders")
            marks = dict(own.usual.marks)
            for kind, was in routine.marks(view, seat, own.usual).items():
                if (kind in kinds) != (was == mark):
                    marks[kind] = mark if kind in kinds else NEITHER
            change.set_orders(seat, replace(own, usual=replace(own.usual, marks=marks)))
        return change

    async def begin_plan(self, loaded: LoadedTable, person: Person) -> LoadedTable:
        """A plan that is set stays in force until this one is confirmed."""
        async with self._changing(loaded, person) as (change, seat, own):
            game, view = change.table.game, change.seen_by(seat).view
            if seat == change.table.mover:
                raise Refusal("your-turn-now")
            foreseen = game.planning.foresee(view, seat) if game.planning else None
            if foreseen is None:
                raise Refusal("no-turn-left")
            draft = PlannedTurn(game.dump_state(game.sample(foreseen, Chance("plan"))))
            change.set_orders(seat, replace(own, draft=draft, draft_step=own.draft_step + 1))
        return change

    def plan_panel(self, loaded: LoadedTable, person: Person) -> PlanPanel | None:
        """None while no plan is being drafted."""
        own, game = loaded.orders_of(_seat(loaded, person)), loaded.table.game
        if own.draft is None:
            return None
        draft = Draft(game, game.load_state(own.draft.foreseen), own.draft.steps)
        return PlanPanel(draft.panel(replace_field(loaded.table, step=0)), own.draft_step)

    async def take_plan_step(
        self, loaded: LoadedTable, person: Person, at: int, step: TurnInput
    ) -> LoadedTable:
        """The turn's end, or its first reveal, sets the plan. `at` is the panel's step."""
        async with self._changing(loaded, person) as (change, seat, own):
            if own.draft is None or own.draft_step != at:
                raise Refusal("plan-moved-on")
            game = change.table.game
            draft = Draft(game, game.load_state(own.draft.foreseen), own.draft.steps)
            outcome = await asyncio.wrap_future(self._threads.submit(draft.take, step))
            own = replace(own, draft_step=at + 1, draft=replace(own.draft, steps=outcome.steps))
            if outcome.committed and own.draft and draft.stops_short(outcome.committed):
                so_far = (DraftStep(moves=outcome.committed),)
                own = replace(own, draft=replace(own.draft, steps=so_far))
            elif outcome.committed and own.draft:
                plan = PlannedTurn(
                    own.draft.foreseen, moves=draft.to_first_reveal(outcome.committed)
                )
                is_begun = seat == change.table.mover and change.steps
                held_at = change.table.moment if is_begun else own.held_at
                own = replace(own, draft=None, plan=plan, called=None, held_at=held_at)
            change.set_orders(seat, own)
        return change

    @asynccontextmanager
    async def _changing(
        self, loaded: LoadedTable, person: Person
    ) -> AsyncIterator[tuple[Change, Seat, SeatOrders]]:
        async with self._core.changes.to(loaded, person) as change:
            seat = _seat(change, person)
            if not change.table.allows_orders:
                raise Refusal("orders-are-off")
            yield change, seat, change.orders_of(seat)


def misses_usual_order(loaded: LoadedTable, person: Person) -> bool:
    """Whether they have given a standing order at this table before, and could do with one now."""
    table, seat = loaded.table, loaded.table.seat_of(person.id)
    is_live = table.pace is Pace.LIVE or table.is_gathered
    if not (seat and table.is_running) or is_live or seat == table.mover:
        return False
    own = loaded.orders_of(seat)
    return own.round > 0 and own.deputy is None


def _seat(loaded: LoadedTable, person: Person) -> Seat:
    if loaded.table.status not in (Status.PLAYING, Status.SHELVED):
        raise Stale(loaded.table)
    return require_seat(loaded.table, person)
