"""One direct message at a person's own hours, in place of a ping for each turn."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

import msgspec

from db import Owner, Transaction
from tables.core.core import Core
from tables.core.settings import personal_settings
from tables.events import Agent
from tables.plain import (
    HOUR,
    Digest,
    DueMessage,
    Inbox,
    Occasion,
    PersonalSettings,
    Table,
    TurnNotices,
)
from tables.timing import hours

_TIMER = "person-digest"
_TOPIC = "digest"
_TIME_TO_PLAY = HOUR


class Digests:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.timers.handle(_TIMER, self._ring)

    async def follow(
        self, transaction: Transaction, user_id: int, old: PersonalSettings, new: PersonalSettings
    ) -> None:
        """A change of settings."""
        await self._set_timer(transaction, user_id, new)
        if new.turn_notices not in (old.turn_notices, TurnNotices.PING):
            await self._put(transaction, user_id, Digest(is_trial=True))

    async def due(self, user_id: int, bare: Sequence[DueMessage]) -> AsyncIterator[DueMessage]:
        own, now = await personal_settings(self._core.read, user_id), self._core.now()
        waiting = await self._core.store.turns_waiting(user_id)
        for due in bare:
            assert isinstance(due.content, Digest)
            is_trial = due.content.is_trial and own.turn_notices is not TurnNotices.PING
            if is_trial or _is_worth_sending(own, waiting):
                yield replace(
                    due,
                    subject=Inbox(user_id, own, tuple(waiting)),
                    recipient=user_id,
                    pings=(user_id,),
                    silent=hours.reachable_at(own, now) > now,
                )

    async def fall_back(self, user_id: int, digest: Digest) -> None:
        """Their direct messages are closed, so pings return, also for the turns that wait now."""
        core = self._core
        async with core.database.writing() as transaction:
            own = await personal_settings(transaction, user_id)
            if own.turn_notices is TurnNotices.PING:
                return  # they may have had their data deleted meanwhile
            own = replace(own, turn_notices=TurnNotices.PING, dm_refused=True)
            await transaction.people.save(user_id, msgspec.json.encode(own).decode())
            await self._set_timer(transaction, user_id, own)
        for table in () if digest.is_trial else await core.store.turns_waiting(user_id):
            async with core.changes.to(table.id, Agent.TIMER) as change:
                if change.table.waiting_for == user_id and not table.is_solo:
                    change.post_anew(Occasion.REMINDER)

    async def _ring(self, user_id: int) -> None:
        waiting = await self._core.store.turns_waiting(user_id)
        async with self._core.database.writing() as transaction:
            own = await personal_settings(transaction, user_id)
            if _is_worth_sending(own, waiting):
                await self._put(transaction, user_id, Digest())
            await self._set_timer(transaction, user_id, own)

    async def _put(self, transaction: Transaction, user_id: int, digest: Digest) -> None:
        await self._core.outbox.put(transaction, _owner(user_id), digest, Agent.TIMER, _TOPIC)

    async def _set_timer(
        self, transaction: Transaction, user_id: int, own: PersonalSettings
    ) -> None:
        wanted = own.turn_notices is TurnNotices.DIGEST
        due_at = hours.next_digest(own, self._core.now()) if wanted else None
        await self._core.timers.set(transaction, _TIMER, user_id, due_at)


async def forget_digests(core: Core, transaction: Transaction, user_id: int) -> None:
    await core.timers.set(transaction, _TIMER, user_id, None)
    await transaction.outbox.remove_topic(_owner(user_id), _TOPIC)


def _is_worth_sending(own: PersonalSettings, waiting: list[Table]) -> bool:
    """Computers can wait for weeks, which is no cause for a message twice a day."""
    return own.turn_notices is TurnNotices.DIGEST and not all(t.is_solo for t in waiting)


def is_left_to_digest(table: Table, mover: PersonalSettings, now: float) -> bool:
    """Whether the next one tells of this turn in good time. Nobody is late for using a digest."""
    clock = table.clock
    if mover.turn_notices is not TurnNotices.DIGEST or table.is_solo or clock.overdue:
        return False
    return not clock.deadline or hours.next_digest(mover, now) + _TIME_TO_PLAY <= clock.deadline


def _owner(user_id: int) -> Owner:
    return Owner("person", user_id)
