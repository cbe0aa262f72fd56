"""The one way in which a queue changes: read, decide and save in one transaction."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import msgspec

from clubs.queue.plain import PATIENCE, Expiry, Match, MatchStage, Queue
from db import Owner, Queries, Transaction
from tables import Agent, Core
from tables.plain import DAY, ClubMessage

_log = logging.getLogger("turnpost.queue")
TIMER = "queue"
_KEPT_SECONDS = DAY
"""A settled match stays this long, for its last word to get out."""
_EXPIRY_KEPT_SECONDS = 7 * DAY
_QUEUES = msgspec.json.Decoder(Queue)


@dataclass
class QueueChange:
    transaction: Transaction
    queue: Queue
    now: float
    wakes: bool = False
    """A new match may be possible."""

    def settle(self, match: Match, stage: MatchStage) -> None:
        """Whoever is still asked about it waits on, and keeps their place."""
        match.stage, match.until = stage, self.now + _KEPT_SECONDS
        for seeker in self.queue.asked_about(match):
            seeker.match, seeker.confirmed, self.wakes = 0, False, True

    def expire(self) -> None:
        """Whoever is asked about a match has until that is settled."""
        queue = self.queue
        for seeker in queue.unmatched:
            if seeker.until <= self.now:
                queue.seekers.remove(seeker)
                queue.matches_made += 1
                queue.expiries.append(Expiry(queue.matches_made, seeker))
        queue.expiries = [one for one in queue.expiries if _kept_until(one) > self.now]

    def remove(self, user_id: int) -> None:
        self.queue.expiries = [one for one in self.queue.expiries if one.seeker.user_id != user_id]
        if seeker := self.queue.seeker(user_id):
            self.queue.seekers.remove(seeker)
            if match := self.queue.match(seeker.match):
                self.settle(match, MatchStage.OFF)


class QueueStore:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def load(self, guild_id: int, queries: Queries | None = None) -> Queue:
        """A damaged one starts afresh: it holds nothing that people cannot ask for again."""
        try:
            return _QUEUES.decode(await (queries or self._core.read).queues.get(guild_id))
        except msgspec.MsgspecError as error:
            _log.warning("The queue of server %s is damaged: %s", guild_id, error)
            return Queue()

    @asynccontextmanager
    async def changing(self, guild_id: int) -> AsyncIterator[QueueChange]:
        async with (
            self._core.database.writing() as transaction,
            self.within(transaction, guild_id) as change,
        ):
            yield change

    @asynccontextmanager
    async def within(self, transaction: Transaction, guild_id: int) -> AsyncIterator[QueueChange]:
        core, queue = self._core, await self.load(guild_id, transaction)
        before = {match.number: _shown(queue, match) for match in queue.matches}
        owner, last_number = Owner("queue", guild_id), queue.matches_made
        yield (change := QueueChange(transaction, queue, core.now()))
        await transaction.queues.save(guild_id, msgspec.json.encode(queue).decode())
        for match in queue.matches:
            if _shown(queue, match) != before.get(match.number):
                content, topic = ClubMessage(match.number), f"match {match.number}"
                await core.outbox.put(transaction, owner, content, Agent.HOUSEKEEPING, topic)
        for number in (one.number for one in queue.expiries if one.number > last_number):
            await core.outbox.put(transaction, owner, ClubMessage(number), Agent.HOUSEKEEPING)
        due_at = change.now if change.wakes else min(_times(change), default=None)
        if due_at is not None:
            await core.timers.set_by(transaction, TIMER, guild_id, due_at)


def _times(change: QueueChange) -> Iterator[float]:
    queue, now = change.queue, change.now
    yield from (match.until for match in queue.matches)
    yield from map(_kept_until, queue.expiries)
    paces = [seeker.wishes.pace for seeker in queue.unmatched]
    for seeker in queue.unmatched:
        yield seeker.until
        if paces.count(seeker.wishes.pace) > 1:
            step = PATIENCE[seeker.wishes.pace].step
            yield now + step - (now - seeker.since) % step


def _kept_until(expiry: Expiry) -> float:
    return expiry.seeker.until + _EXPIRY_KEPT_SECONDS


def _shown(queue: Queue, match: Match) -> tuple[object, ...]:
    return match.stage, match.until, [seeker.confirmed for seeker in queue.asked_about(match)]
