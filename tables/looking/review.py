"""Looking back on a finished game for the decisions that cost most."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import Executor
from time import perf_counter

import msgspec
from msgspec import Struct

from opponents import NoAnswer, Thinkers
from rules import Refusal, Seat
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.looking.advice import ADVICE_SECONDS, appraise, plan
from tables.looking.history import History
from tables.looking.timeline import PastMove, Timeline, snapshot_after
from tables.plain import Review, Snapshot, Status, Table, TurningPoint

_MOST_SLIPS = 3
_ROUNDS_AHEAD = 2


class _Slip(Struct, frozen=True):
    """Stored. The rest of a review follows from the log."""

    ply: int
    preferred: str
    shortfall: float


class _Progress:
    """The share of a review that is done, told to any number of people, and not too often."""

    def __init__(self, seconds_between: float) -> None:
        self._seconds_between = seconds_between
        self.share = 0.0
        self.changed = asyncio.get_running_loop().create_future()
        self._told_at = perf_counter()

    def report(self, share: float) -> None:
        if perf_counter() - self._told_at >= self._seconds_between:
            self.share, self._told_at = share, perf_counter()
            self.changed.set_result(None)
            self.changed = asyncio.get_running_loop().create_future()


class Reviews:
    def __init__(self, core: Core, history: History, advisers: Thinkers, threads: Executor) -> None:
        self._core = core
        self._history = history
        self._advisers = advisers
        self._threads = threads
        self._work: dict[int, tuple[asyncio.Task[None], _Progress]] = {}
        # However many are asked for, a hint waits for one search at most.
        self._one_at_a_time = asyncio.Lock()

    async def get(self, loaded: LoadedTable) -> Review | None:
        """None until it has been prepared."""
        found = await self._core.read.reviews.get(loaded.table.id)
        if found is None:
            return None
        timeline, points = await self._history.timeline(loaded), []
        for slip in msgspec.json.decode(found, type=list[_Slip]):
            number = timeline.turn_of(slip.ply)
            turn = await self._history.moves(loaded, number, number)
            job = self._threads.submit(_turning_point, loaded.table, turn, slip)
            points.append(await asyncio.wrap_future(job))
        return Review(loaded.seen_by(None), timeline.totals, tuple(points))

    async def prepare(self, loaded: LoadedTable) -> AsyncIterator[float]:
        """Start the work, or join it. Until it ends, yields the share done now and then."""
        table = loaded.table
        if table.status is not Status.FINISHED:
            raise Refusal("no-review" if table.is_over else "no-review-yet")
        if table.id not in self._work:
            progress = _Progress(self._core.tuning.review_report_seconds)
            self._work[table.id] = asyncio.create_task(self._prepare(loaded, progress)), progress
        work, progress = self._work[table.id]
        while not work.done():
            changed = progress.changed
            yield progress.share
            await asyncio.wait([work, changed], return_when=asyncio.FIRST_COMPLETED)
        work.result()

    async def close(self) -> None:
        """Give up those under way. The next request begins them again."""
        works = [work for work, _ in self._work.values()]
        for work in works:
            work.cancel()
        await asyncio.gather(*works, return_exceptions=True)

    async def _prepare(self, loaded: LoadedTable, progress: _Progress) -> None:
        table_id = loaded.table.id
        try:
            async with self._one_at_a_time:
                if await self._core.read.reviews.get(table_id) is None:
                    slips = msgspec.json.encode(await self._slips(loaded, progress)).decode()
                    async with self._core.database.writing() as transaction:
                        await transaction.reviews.save(table_id, slips)
        finally:
            del self._work[table_id]

    async def _slips(self, loaded: LoadedTable, progress: _Progress) -> list[_Slip]:
        table, tuning = loaded.table, self._core.tuning
        decisions = _decisions(table, await self._history.timeline(loaded))
        decisions = decisions[: tuning.review_decisions]
        slips, searched, unanswered = dict[_Slip, PastMove](), 0, 0
        for done, (ply, turn, seat) in enumerate(decisions, 1):
            past = _at(await self._history.moves(loaded, turn, turn), ply)
            view, made = table.game.view(past.state, seat), past.move
            # A move that the quick player makes too is not searched.
            if made != await self._advisers.choose(
                table.game, view, "normal", "review", ADVICE_SECONDS
            ):
                searched += 1
                try:
                    appraised = await appraise(self._advisers, table, view, made)
                except NoAnswer:
                    unanswered += 1
                else:
                    slips[_Slip(ply, str(appraised[0][0]), -dict(appraised)[made])] = past
            if searched >= tuning.review_searches:
                break
            progress.report(max(searched / tuning.review_searches, done / len(decisions)))
        notable = {s: p for s, p in slips.items() if s.shortfall >= tuning.review_notable_points}
        # A review is kept for good, so one that missed much is better made again.
        if unanswered > (len(slips) if notable else 0):
            raise Refusal("no-advice")
        return _worst(notable, len(table.players))


def _decisions(table: Table, timeline: Timeline) -> list[tuple[int, int, Seat]]:
    """People's real choices. Not all may be searched, so those before a setback come first.

    Hindsight only sets this order: it has no part in judging a move.
    """
    totals = timeline.totals

    def lead_gained(choice: tuple[int, int, Seat]) -> int:
        _, turn, seat = choice
        later = min(turn + _ROUNDS_AHEAD * len(table.players), len(totals) - 1)
        return _lead(totals[later], seat) - _lead(totals[turn - 1], seat)

    by_people = (c for c in timeline.choices if table.players_in(c[1])[c[2] - 1].user_id)
    return sorted(by_people, key=lead_gained)


def _worst(slips: dict[_Slip, PastMove], players: int) -> list[_Slip]:
    """In the order of play. A turn counts once, and so does a chance missed twice running."""
    worst: list[_Slip] = []

    def repeats(slip: _Slip, other: _Slip) -> bool:
        one, two = slips[slip].row, slips[other].row
        same_chance = (one.seat, slip.preferred) == (two.seat, other.preferred)
        return abs(one.turn - two.turn) <= (players if same_chance else 0)

    for slip in sorted(slips, key=lambda slip: -slip.shortfall):
        if not any(repeats(slip, other) for other in worst):
            worst.append(slip)
    return sorted(worst[:_MOST_SLIPS], key=lambda slip: slip.ply)


def _lead(totals: Sequence[int], seat: Seat) -> int:
    return totals[seat - 1] - max([*totals[: seat - 1], *totals[seat:]])


def _at(turn: Sequence[PastMove], ply: int) -> PastMove:
    return turn[ply - turn[0].ply]


def _turning_point(table: Table, turn: Sequence[PastMove], slip: _Slip) -> TurningPoint:
    game, past = table.game, _at(turn, slip.ply)
    view = game.view(past.state, past.row.seat)
    return TurningPoint(
        Snapshot(table, past.row.seat, view, snapshot_after(table, turn).turns),
        plan(game, view, past.move, slip.shortfall),
        plan(game, view, game.read_move(past.state, slip.preferred)),
    )
