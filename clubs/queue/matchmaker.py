"""What a queue does by itself: proposing matches, ending waits, and following a game's start."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import replace

from clubs.directory import KnownIn
from clubs.queue.matching import Candidate, Group, groups
from clubs.queue.plain import PATIENCE, Match, MatchNow, MatchStage, Place, Seeker
from clubs.queue.store import TIMER, QueueChange, QueueStore
from clubs.ratings import skill
from db import Transaction
from rules import Refusal
from tables import TableServices
from tables.core.change import Change
from tables.core.settings import personal_settings
from tables.events import Arranged
from tables.life.arrangements import Arrangement
from tables.plain import ClubMessage, DueMessage, Pace
from tables.timing.hours import waking_hours

_MOST_FAILURES = {Pace.LIVE: 1, Pace.WAKING: 4, Pace.DAILY: 4}


class Matchmaker:
    def __init__(self, tables: TableServices, store: QueueStore) -> None:
        self._core = core = tables.core
        self._arrangements = tables.arrangements
        self._due = tables.due
        self._store = store
        self.known_in: KnownIn = lambda _, there: lambda about: about == there
        core.timers.handle(TIMER, self._look)
        core.changes.after_saving.append(self._note_start)
        tables.arrangements.when_held_up.append(self._note_hold_up)
        tables.arrangements.when_lost.append(self._give_up)
        tables.due.others["queue"] = self._due_messages

    async def _look(self, guild_id: int) -> None:
        core, now = self._core, self._core.now()
        seen = (await self._store.load(guild_id)).unmatched
        places = {seeker.place for seeker in seen}
        reach = {place: self._in_reach(guild_id, place, places) for place in places}
        candidates = [
            await self._candidate(guild_id, s, reach[s.place]) for s in seen if s.until > now
        ]
        found = await asyncio.to_thread(groups, candidates, now)
        absent = set[int]()
        for _, seekers, place in found:
            user_ids = [seeker.user_id for seeker in seekers]
            absent |= {*await core.members.absent(guild_id, place.play_in, user_ids)}
        async with self._store.changing(guild_id) as change:
            await core.timers.set(change.transaction, TIMER, guild_id, None)
            change.wakes = bool(absent) or change.queue.unmatched != seen
            for group in () if change.wakes else found:
                await _propose(change, group)
            for user_id in absent:
                change.remove(user_id)
            await _end_waits(change)

    def _in_reach(self, guild_id: int, own: Place, places: Collection[Place]) -> set[Place]:
        asks, plays = self.known_in(guild_id, own.ask_in), self.known_in(guild_id, own.play_in)
        return {place for place in places if asks(place.ask_in) and plays(place.play_in)}

    async def _candidate(
        self, guild_id: int, seeker: Seeker, reaches: Collection[Place]
    ) -> Candidate:
        read, user_id = self._core.read, seeker.user_id
        settings = await personal_settings(read, user_id)
        return Candidate(
            seeker,
            {game: await skill(read, guild_id, game, user_id) for game in seeker.wishes.games},
            waking_hours(settings, self._core.now()) if settings.time_zone else None,
            await read.avoidances.of_person(user_id),
            reaches,
        )

    async def _note_start(self, transaction: Transaction, change: Change) -> None:
        table = change.table
        for event in change.events:
            if isinstance(event, Arranged) and not table.fixture:
                async with self._store.within(transaction, table.guild_id) as own:
                    for match in _starting(own, event.id):
                        match.thread_id = table.channel_id
                        own.settle(match, MatchStage.STARTED)

    async def _note_hold_up(
        self, transaction: Transaction, number: int, arrangement: Arrangement, _: Refusal
    ) -> None:
        table = arrangement.table
        if not table.fixture and arrangement.failures >= _MOST_FAILURES.get(table.pace, 1):
            await self._give_up(transaction, table.guild_id, number)

    async def _give_up(self, transaction: Transaction, guild_id: int, number: int) -> None:
        async with self._store.within(transaction, guild_id) as change:
            for match in _starting(change, number):
                await self._arrangements.cancel(transaction, number)
                change.settle(match, MatchStage.FAILED)

    async def _due_messages(
        self, guild_id: int, bare: Sequence[DueMessage]
    ) -> AsyncIterator[DueMessage]:
        queue = await self._store.load(guild_id)
        for due in bare:
            assert isinstance(due.content, ClubMessage)
            for expiry in queue.expiries:
                if expiry.number == due.content.number:
                    # In the channel, it would tell everybody who has been waiting.
                    yield replace(due, subject=expiry, recipient=expiry.seeker.user_id)
            match = queue.match(due.content.number)
            if match is None or (match.stage is MatchStage.OFF and not due.shown):
                continue
            asked = queue.asked_about(match)
            called = tuple(seeker.user_id for seeker in asked if not seeker.confirmed)
            yield replace(
                due,
                subject=MatchNow(match, asked),
                channel_id=match.place.ask_in,
                is_last=match.stage not in (MatchStage.ASKING, MatchStage.STARTING),
                pings=called,
                # All must answer, so a sleeper is not left out but called silently.
                silent=match.pace is not Pace.LIVE
                and await self._due.whom_to_ping(called) != (called, False),
            )


async def _propose(change: QueueChange, group: Group) -> None:
    queue, first = change.queue, group.seekers[0]
    user_ids = {seeker.user_id for seeker in group.seekers}
    for user_id in user_ids:
        if user_ids.intersection(await change.transaction.avoidances.of_person(user_id)):
            change.wakes = True  # chosen while the match was being looked for
            return
    queue.matches_made += 1
    match = Match(
        number=queue.matches_made,
        game_name=group.game_name,
        pace=first.wishes.pace,
        place=group.place,
        until=change.now + PATIENCE[first.wishes.pace].answer,
        set_at=change.now,
    )
    queue.matches.append(match)
    for seeker in queue.seekers:
        if seeker.user_id in user_ids:
            seeker.match = match.number


async def _end_waits(change: QueueChange) -> None:
    queue, now = change.queue, change.now
    for match in [match for match in queue.matches if match.until <= now]:
        if match.stage is not MatchStage.ASKING:
            queue.matches.remove(match)
            continue
        match.until += await change.transaction.outages.seconds_since(match.set_at)
        match.set_at = now
        if match.until <= now:
            for seeker in [one for one in queue.asked_about(match) if not one.confirmed]:
                change.remove(seeker.user_id)
    change.expire()


def _starting(change: QueueChange, arrangement: int) -> Sequence[Match]:
    return [match for match in change.queue.matches if match.arrangement == arrangement]
