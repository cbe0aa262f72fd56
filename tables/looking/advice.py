"""Hints. They are worked out from a panel, which holds only what its player may know."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Any

import opponents
from rules import AnyGame, Chance, Refusal
from tables.plain import Decision, Hint, Panel, Plan, Table

_MOST_PLANS = 4
_NEGLIGIBLE = 0.25
"""A move that is this many points short of the best is not worth making again."""
ADVICE_SECONDS = 10.0
"""For one answer. Advisers get only the time that turns leave, and have no quick move instead."""


class Hints:
    def __init__(self, advisers: opponents.Thinkers, threads: Executor) -> None:
        self._advisers = advisers
        self._threads = threads

    async def hint(self, at: Panel, decisions: Sequence[Decision]) -> Hint:
        """At a preview it judges the whole turn: the draft's decisions, and then the proposal."""
        try:
            if at.preview and (doubt := await self._against_the_worst(decisions)):
                return doubt
            if at.preview and await self._is_sound(at):
                return Hint()
            return Hint(await self._plans(at, await appraise(self._advisers, at.table, at.view)))
        except opponents.NoAnswer:
            raise Refusal("no-advice") from None

    async def _against_the_worst(self, decisions: Sequence[Decision]) -> Hint | None:
        worst, most = None, _NEGLIGIBLE
        for each in decisions:
            appraised = await appraise(self._advisers, each.at.table, each.at.view, each.move)
            if (shortfall := -dict(appraised)[each.move]) > most:
                worst = Hint(await self._plans(each.at, appraised), each, shortfall)
                most = shortfall
        return worst

    async def _plans(self, at: Panel, appraised: Sequence[tuple[Any, float]]) -> tuple[Plan, ...]:
        game, submit = at.table.game, self._threads.submit
        return tuple(
            [
                await asyncio.wrap_future(submit(plan, game, at.view, move, -value))
                for move, value in appraised[:_MOST_PLANS]
            ]
        )

    async def _is_sound(self, at: Panel) -> bool:
        """Whether the computer would change nothing that is still open in a preview."""
        game, state = at.table.game, _guess(at.table.game, at.view)
        if game.turn(state) != at.table.turn:
            return True
        proposal = self._threads.submit(opponents.propose, game, at.view)
        for move in await asyncio.wrap_future(proposal):
            values = dict(await appraise(self._advisers, at.table, game.view(state, at.seat), move))
            if values[move] < -_NEGLIGIBLE:
                return False
            state, _ = game.apply(state, move)
        return True


async def appraise(
    advisers: opponents.Thinkers, table: Table, view: Any, including: Any = None
) -> list[tuple[Any, float]]:
    """Asking again gives the same answer, and the game's own seed has no part in it."""
    return await advisers.appraise(table.game, view, "advice", including, ADVICE_SECONDS)


def plan(game: AnyGame, view: Any, move: Any, shortfall: float = 0) -> Plan:
    state = _guess(game, view)
    if game.reveals(state, move):
        return Plan((move,), view, (), shortfall)
    seat, turn = game.to_move(state), game.turn(state)
    state, events = game.apply(state, move)
    routine = opponents.propose(game, game.view(state, seat)) if game.turn(state) == turn else ()
    for step in routine:
        if not game.reveals(state, step):
            state, more = game.apply(state, step)
            events += more
    seen = tuple(game.seen(event, seat) for event in events)
    return Plan((move, *routine), game.view(state, seat), seen, shortfall)


def _guess(game: AnyGame, view: Any) -> Any:
    return game.sample(view, Chance("advice"))
