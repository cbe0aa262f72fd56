"""Looking back on a finished game for the decisions that cost most."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from time import perf_counter
from typing import Any

import msgspec
from msgspec import Struct

from opponents import NoAnswer, Thinkers
from rules import Refusal, Seat
from tables.looking.advice import appraise, plan
from tables.looking.history import History, Past
from tables.plain import Review, Sight, Status, Table, Turn, TurningPoint
from tables.storage.store import Store
from tables.storage.stored import events_of

_MOST_SLIPS = 3
_NOTABLE = 2.0
"""A move that falls fewer points short of the best is a matter of taste."""
_MOST_SEARCHES = 100
"""A count, not a time, so that a busy machine gives the same review."""
_REPORT_SECONDS = 2.0
_ROUNDS_AHEAD = 2


class _Slip(Struct, frozen=True):
    """Stored. The rest of a review follows from the log."""

    ply: int
    preferred: str
    shortfall: float


class _Progress:
    """The share of a review that is done, told to any number of people, and not too often."""

    def __init__(self) -> None:
        self.share = 0.0
        self.changed = asyncio.get_running_loop().create_future()
        self._told_at = perf_counter()

    def report(self, share: float) -> None:
        if perf_counter() - self._told_at >= _REPORT_SECONDS:
            self.share, self._told_at = share, perf_counter()
            self.changed.set_result(None)
            self.changed = asyncio.get_running_loop().create_future()


class Reviews:
    def __init__(self, store: Store, history: History, advisers: Thinkers) -> None:
        self._advisers = advisers
        self._store = store
        self._history = history
        self._work: dict[int, tuple[asyncio.Task[None], _Progress]] = {}
        # However many are asked for, a hint waits for one search at most.
        self._one_at_a_time = asyncio.Lock()

    async def get(self, table: Table) -> Review | None:
        """None until it has been prepared."""
        found = await self._store.read.reviews.get(table.id)
        if found is None:
            return None
        slips = msgspec.json.decode(found, type=list[_Slip])
        return await self._store.off_loop(_review, await self._past(table), slips)

    async def prepare(self, table: Table) -> AsyncIterator[float]:
        """Start the work, or join it. Until it ends, yields the share done now and then."""
        if table.status is not Status.FINISHED:
            raise Refusal("no-review" if table.is_over else "no-review-yet")
        if table.id not in self._work:
            progress = _Progress()
            self._work[table.id] = asyncio.create_task(self._prepare(table, progress)), progress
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

    async def _prepare(self, table: Table, progress: _Progress) -> None:
        try:
            async with self._one_at_a_time:
                if await self._store.read.reviews.get(table.id) is None:
                    slips = await self._slips(await self._past(table), progress)
                    async with self._store.database.writing() as queries:
                        await queries.reviews.save(table.id, msgspec.json.encode(slips).decode())
        finally:
            del self._work[table.id]

    async def _slips(self, past: Past, progress: _Progress) -> list[_Slip]:
        table, plies = past.stored.table, await self._store.off_loop(_decisions, past)
        slips, searched, unanswered = list[_Slip](), 0, 0
        for done, ply in enumerate(plies, 1):
            view, made = _decision(past, ply)
            # A move that the quick player makes too is not searched.
            if made != await self._advisers.choose(table.game, view, "normal", "review"):
                searched += 1
                try:
                    appraised = await appraise(self._advisers, table, view, made)
                except NoAnswer:
                    unanswered += 1
                else:
                    slips.append(_Slip(ply, str(appraised[0][0]), -dict(appraised)[made]))
            if searched >= _MOST_SEARCHES:
                break
            progress.report(max(searched / _MOST_SEARCHES, done / len(plies)))
        notable = [slip for slip in slips if slip.shortfall >= _NOTABLE]
        # A review is kept for good, so one that missed much is better made again.
        if unanswered > (len(slips) if notable else 0):
            raise Refusal("no-advice")
        return _worst(past, notable)

    async def _past(self, table: Table) -> Past:
        return await self._history.past(await self._store.get(table.id))


def _decisions(past: Past) -> list[int]:
    """People's real choices. Not all may be searched, so those before a setback come first.

    Hindsight only sets this order: it has no part in judging a move.
    """
    table, totals = past.stored.table, _totals(past)

    def lead_gained(ply: int) -> int:
        row = past.log[ply]
        later = min(row.turn + _ROUNDS_AHEAD * len(table.players), len(totals) - 1)
        return _lead(totals[later], row.seat) - _lead(totals[row.turn - 1], row.seat)

    choices = (
        ply
        for ply, row in enumerate(past.log)
        if table.players_in(row.turn)[row.seat - 1].user_id
        and len(table.game.legal_moves(past.states[ply])) > 1
    )
    return sorted(choices, key=lead_gained)


def _worst(past: Past, slips: Sequence[_Slip]) -> list[_Slip]:
    """In the order of play. A turn counts once, and so does a chance missed twice running."""
    worst: list[_Slip] = []

    def repeats(slip: _Slip, other: _Slip) -> bool:
        one, two = past.log[slip.ply], past.log[other.ply]
        same_chance = (one.seat, slip.preferred) == (two.seat, other.preferred)
        return abs(one.turn - two.turn) <= (len(past.stored.table.players) if same_chance else 0)

    for slip in sorted(slips, key=lambda slip: -slip.shortfall):
        if not any(repeats(slip, other) for other in worst):
            worst.append(slip)
    return sorted(worst[:_MOST_SLIPS], key=lambda slip: slip.ply)


def _lead(totals: Sequence[int], seat: Seat) -> int:
    return totals[seat - 1] - max([*totals[: seat - 1], *totals[seat:]])


def _decision(past: Past, ply: int) -> tuple[Any, Any]:
    """What the mover saw, and the move that they made."""
    game, state, row = past.stored.table.game, past.states[ply], past.log[ply]
    return game.view(state, row.seat), game.read_move(state, row.move)


def _totals(past: Past) -> tuple[tuple[int, ...], ...]:
    game = past.stored.table.game
    first_of_turn = {game.turn(state): state for state in reversed(past.states)}
    return tuple(
        tuple(score.total for score in game.scores(state))
        for state in reversed(first_of_turn.values())
    )


def _review(past: Past, slips: Sequence[_Slip]) -> Review:
    table = past.stored.table
    end = Sight(table, None, table.game.view(past.states[-1], None), ())
    return Review(end, _totals(past), tuple(_turning_point(past, slip) for slip in slips))


def _turning_point(past: Past, slip: _Slip) -> TurningPoint:
    table, at = past.stored.table, past.log[slip.ply]
    game, (view, made) = table.game, _decision(past, slip.ply)
    events = events_of(table, (row for row in past.log if row.turn == at.turn))
    turn = Turn(at.turn, at.seat, tuple(game.seen(event, at.seat) for event in events))
    return TurningPoint(
        Sight(table, at.seat, view, (turn,)),
        plan(game, view, made, slip.shortfall),
        plan(game, view, game.read_move(past.states[slip.ply], slip.preferred)),
    )
