"""Taking turns: people step by step, computers a turn at a time."""

import asyncio
import logging
from concurrent.futures import Executor
from typing import Any

import opponents
from rules import AnyGame, Chance, Seat
from tables.draft import Draft
from tables.plain import Panel, Request, Table
from tables.refusals import Stale
from tables.sights import read_turns
from tables.store import Store
from tables.stored import Stored

_log = logging.getLogger("turnpost.turns")


class Turns:
    def __init__(self, store: Store, thinkers: Executor) -> None:
        self._store = store
        self._thinkers = thinkers

    async def panel(self, table_id: int, user_id: int) -> Panel | None:
        """Where this person stands in their turn; None if it is not theirs."""
        stored = await self._store.get(table_id)
        if stored.mover is None or stored.table.player(stored.mover).user_id != user_id:
            return None
        return await self._panel(stored, stored.mover)

    async def take_step(self, at: Panel, request: Request, *, afresh: bool = False) -> Panel | None:
        """Take the step after `at`, or with `afresh` in place of its draft.

        Returns where that leads; None if it ended the turn. Raises `Stale` if the table has moved
        on since.
        """
        user_id = at.table.player(at.seat).user_id
        async with self._store.changing(at.table.id, user_id) as stored:
            if stored.table.step != at.table.step or stored.mover != at.seat:
                raise Stale
            draft = Draft(stored.table.game, stored.state, () if afresh else stored.steps)
            outcome = await asyncio.get_running_loop().run_in_executor(
                self._thinkers, draft.take, request
            )
            stored.steps = outcome.steps
            if outcome.committed:
                stored.play(outcome.committed)
            stored.change(step=stored.table.step + 1)
        return await self._panel(stored, at.seat) if stored.table.turn == at.table.turn else None

    async def _panel(self, stored: Stored, seat: Seat) -> Panel:
        table, steps = stored.table, stored.steps
        confirmed = await read_turns(self._store.database.read, table, seat, table.turn, table.turn)
        draft = Draft(table.game, stored.state, steps, confirmed[0].events if confirmed else ())
        return Panel(
            table=table,
            seat=seat,
            view=table.game.view(draft.state, seat),
            events=draft.events,
            path=steps[-1].path if steps else (),
            opened_by=steps[0].key if steps else None,
            preview=draft.preview(),
        )

    async def play_computers(self, table_id: int) -> None:
        """Play until a person is to move or the game is over."""
        stored = await self._store.get(table_id)
        while (seat := stored.mover) and (level := stored.table.player(seat).level):
            table = stored.table
            moves = await asyncio.get_running_loop().run_in_executor(
                self._thinkers, _computer_turn, table, stored.state, level, _chance(stored)
            )
            async with self._store.changing(table_id, None) as stored:
                # The table was free while the computer thought, and may have been ended.
                if stored.table.turn == table.turn:
                    stored.play(moves)
                    stored.change(step=stored.table.step + 1)


def _chance(stored: Stored) -> Chance:
    return Chance(stored.setup.seed or "", "computer", stored.table.turn)


def _computer_turn(table: Table, state: Any, level: str, chance: Chance) -> list[str]:
    game, moves = table.game, []
    turn = game.turn(state)
    while game.turn(state) == turn:
        move = _computer_move(game, state, level, chance)
        moves.append(str(move))
        state, _ = game.play(state, move)
    return moves


def _computer_move(game: AnyGame, state: Any, level: str, chance: Chance) -> Any:
    try:
        return opponents.choose(game, game.view(state, game.to_move(state)), level, chance)
    except Exception:
        # A poor move is better than a table that can never go on.
        _log.exception("The %s computer failed in %s, and moves at random", level, game.name)
        return chance.pick(game.legal_moves(state))
