"""Playing the turns that need no person, whether or not anything is being posted."""

import asyncio
import logging
from concurrent.futures import Executor
from functools import partial

from db import Owner, Transaction, Unwritable
from rules.orders import Call
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Agent, Resumed, SeatChanged, TurnBegan
from tables.life.lateness import Lateness
from tables.orders.upkeep import play_ordered_turn
from tables.plain import Person
from tables.play.computers import Computers
from tables.play.ordered_turn import OrderedTurn
from tables.refusals import Damaged

_log = logging.getLogger("turnpost.autoplay")
_TIMER = "table-autoplay"
"""Stored while a table plays itself, so that a crash or a fault only delays its turn."""
_CLOSING_SECONDS = 5


class Autoplay:
    def __init__(
        self, core: Core, computers: Computers, lateness: Lateness, threads: Executor
    ) -> None:
        self._core = core
        self._threads = threads
        self._computers = computers
        self._lateness = lateness
        self._retry_seconds = core.tuning.autoplay_retry_seconds
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self.halted = False
        """Nothing is played unless `play_on` asks."""
        core.timers.handle(_TIMER, self._try_again)

    async def follow(self, transaction: Transaction, change: Change) -> None:
        table, timers = change.table, self._core.timers
        begins = not change.played_itself or change.happened(TurnBegan, SeatChanged, Resumed)
        if change.plays_itself and begins:
            await timers.set(transaction, _TIMER, table.id, change.now + self._retry_seconds)
            awaited = isinstance(change.actor, Person)
            transaction.after_commit.append(partial(self._wake, table.id, awaited=awaited))
        elif change.played_itself and not change.plays_itself:
            await timers.set(transaction, _TIMER, table.id, None)
            # The post that was held back is due, even if an order has stopped without a move.
            owner = Owner("table", table.id)
            transaction.after_commit.append(partial(self._core.outbox.wake_sender, owner))

    async def catch_up(self) -> None:
        """Go on where the bot last stopped."""
        for table_id in await self._core.read.timers.owners(_TIMER):
            self._wake(table_id, awaited=False)

    async def play_on(self, table_id: int) -> None:
        """Return once a person is to move, or nobody."""
        while await self._play_turn(table_id, awaited=True):
            pass

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def idle_at(self, table_id: int) -> None:
        if task := self._tasks.get(table_id):
            await asyncio.wait([task])

    async def close(self) -> None:
        """Turns that are not played in time are played at the next start."""
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=_CLOSING_SECONDS)
        self.halted = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _try_again(self, table_id: int) -> None:
        async with self._core.database.writing() as transaction:
            # Read in here, so that no turn can begin between this and the timer's removal.
            loaded = await self._core.store.load_if_open(table_id)
            again = self._core.now() + 10 * self._retry_seconds
            due_at = again if loaded and loaded.plays_itself else None
            await self._core.timers.set(transaction, _TIMER, table_id, due_at)
        self._wake(table_id, awaited=False)

    def _wake(self, table_id: int, *, awaited: bool) -> None:
        self._woken.add(table_id)
        if table_id not in self._tasks and not self.halted:
            self._tasks[table_id] = asyncio.create_task(self._serve(table_id, awaited=awaited))

    async def _serve(self, table_id: int, *, awaited: bool) -> None:
        try:
            while table_id in self._woken:
                self._woken.discard(table_id)
                await self._play_turn(table_id, awaited=awaited)
        except (Unwritable, Damaged) as error:
            _log.warning("Table %s: the computer will try again: %s", table_id, error)
        except Exception:
            _log.exception("Table %s: the computer failed, and will try again", table_id)
        finally:
            del self._tasks[table_id]

    async def _play_turn(self, table_id: int, *, awaited: bool) -> bool:
        """Returns whether a computer was to move."""
        loaded = await self._core.store.load_if_open(table_id)
        if loaded and (level := loaded.table.computer_to_move):
            moves = await self._computers.turn(loaded, level, awaited=awaited)
            async with self._core.changes.to(loaded, Agent.COMPUTER) as change:
                # The table was free while the computer thought.
                if change.table.step == loaded.table.step and change.table.computer_to_move:
                    change.play(moves)
            return True
        if loaded and loaded.table.stand_in_is_due:
            await self._lateness.stand_in_unasked(loaded)
            self._woken.add(table_id)  # the player may have taken a step meanwhile
        elif loaded and loaded.plays_itself:
            turn = await asyncio.wrap_future(self._threads.submit(_ordered_turn, loaded))
            async with self._core.changes.to(loaded, Agent.ORDER) as change:
                as_read = change.table.step == loaded.table.step and change.orders == loaded.orders
                if change.plays_itself and as_read:
                    play_ordered_turn(change, turn)
            if change.plays_itself:
                self._woken.add(table_id)  # the orders were changed meanwhile
        return False


def _ordered_turn(loaded: LoadedTable) -> OrderedTurn:
    """An order that fails calls its player, or the table would wait for it for ever."""
    game, state = loaded.table.game, loaded.state
    try:
        (turn := OrderedTurn(game, state)).follow(loaded.orders_of(loaded.table.mover or 0))
    except Exception:
        _log.exception("Table %s: an order failed", loaded.table.id)
        return OrderedTurn(game, state, call=Call("order-failed"), lapsed=True)
    return turn
