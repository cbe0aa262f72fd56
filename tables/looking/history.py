"""A table's past, from its log: for undo, replays, reviews and records."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from db import Queries
from rules import AnyGame, Record, Refusal, Setup
from tables.core.loaded import LoadedTable
from tables.looking import timeline
from tables.looking.course import course_of
from tables.looking.timeline import CHECKPOINT_MOVES, PastMove, Timeline
from tables.plain import Course, ReplayPage, Snapshot
from workers import Workers

T = TypeVar("T")

REPLAY_SECONDS = 300
_TIMELINES_KEPT = 16


class History:
    def __init__(self, read: Queries, replayer: Workers) -> None:
        self._read = read
        self._replayer = replayer
        self._timelines = LRUCache[tuple[int, int], Timeline](_TIMELINES_KEPT)
        self._one_at_a_time = asyncio.Lock()
        self._courses = LRUCache[tuple[int, int], Course](_TIMELINES_KEPT)
        self._one_course_at_a_time = asyncio.Lock()

    async def timeline(self, loaded: LoadedTable) -> Timeline:
        """The whole log is played once, however many pages are asked for."""
        key = loaded.table.id, loaded.table.step
        if key not in self._timelines:
            async with self._one_at_a_time:
                if key not in self._timelines:
                    self._timelines[key] = await self._from_log(loaded, timeline.timeline_of)
        return self._timelines[key]

    async def course(self, loaded: LoadedTable) -> Course:
        """Worked out once a turn, however many ask."""
        key = loaded.table.id, loaded.table.moment
        async with self._one_course_at_a_time:
            if key not in self._courses:
                self._courses[key] = await self._from_log(loaded, course_of)
            return self._courses[key]

    async def moves(self, loaded: LoadedTable, first_turn: int, last_turn: int) -> list[PastMove]:
        table, index = loaded.table, await self.timeline(loaded)
        plies = index.plies(first_turn, last_turn)
        checkpoint = plies.start // CHECKPOINT_MOVES
        start, state = checkpoint * CHECKPOINT_MOVES, index.checkpoints[checkpoint]
        rows = await self._read.moves.between(table.id, start, plies.stop)
        job = partial(timeline.replayed, table.game, state, start, rows, plies)
        return await self._replayer.run(job, REPLAY_SECONDS)

    async def page(self, loaded: LoadedTable, turn: int | None) -> ReplayPage:
        """The table after that turn. By default the latest; of a game that is over, the start."""
        table, index = loaded.table, await self.timeline(loaded)
        last = len(index.turn_starts) - 1
        turn = (0 if table.is_over else last) if turn is None else min(turn, last)
        if turn:
            shown = timeline.snapshot_after(table, await self.moves(loaded, turn, turn))
            return ReplayPage(shown, turn, last)
        at_start = partial(
            timeline.snapshot_at_start, table, table.game.load_state(index.checkpoints[0])
        )
        is_open = table.is_over and table.game.has_secrets
        seats = range(1, len(table.players) + 1) if is_open else ()
        return ReplayPage(at_start(), turn, last, tuple(map(at_start, seats)))

    async def every_turn(self, loaded: LoadedTable) -> Callable[[], list[Snapshot]]:
        """A job that pickles, for whichever process needs them all."""
        await self.timeline(loaded)  # which refuses a log that does not replay
        log = await self._read.moves.all(loaded.table.id)
        return partial(timeline.every_turn, loaded.table, loaded.setup, log)

    async def record(self, loaded: LoadedTable) -> Record:
        """It holds the seed, so a game that could still go on has none."""
        table = loaded.table
        if not table.is_over:
            raise Refusal("no-record-yet")
        return Record(table.game_name, loaded.setup, await self._read.moves.notation(table.id))

    async def _from_log(
        self, loaded: LoadedTable, work: Callable[[AnyGame, Setup, Any, Sequence[str]], T | None]
    ) -> T:
        """`work` plays the whole log, and returns None unless that leads to the stored state."""
        table, setup, state = loaded.table, loaded.setup, loaded.state
        job = partial(work, table.game, setup, state, await self._read.moves.notation(table.id))
        if (found := await self._replayer.run(job, REPLAY_SECONDS)) is None:
            raise Refusal("log-does-not-replay")
        return found
