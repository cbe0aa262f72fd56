"""What a person keeps for themselves: settings and notes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import msgspec

from rules import Refusal
from tables.plain import NOTES_LENGTH, PersonalSettings
from tables.storage.store import Store
from tables.storage.stored import readable
from tables.timing import clocks, hours

LONGEST_ABSENCE = 30


class People:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def settings(self, user_id: int) -> PersonalSettings:
        """An absence that is over reads as none."""
        settings, now = await self._store.person(user_id), self._store.now()
        return (
            settings if hours.back_at(settings, now) > now else replace(settings, away_until=None)
        )

    async def to_call(self, users: Sequence[int]) -> tuple[tuple[int, ...], bool]:
        """Whom of these to ping, and whether silently: a message is silent for all or for none."""
        now = self._store.now()
        awake = [u for u in users if hours.reachable_at(await self._store.person(u), now) <= now]
        return tuple(awake or users), bool(users) and not awake

    async def days_one_can_be_away(self, user_id: int) -> list[date]:
        today = hours.today(await self._store.person(user_id), self._store.now())
        return [today + timedelta(days=days) for days in range(LONGEST_ABSENCE + 1)]

    async def change_settings(self, user_id: int, **changes: Any) -> None:
        """The clocks that are running for this person follow the new settings."""
        old, now = await self.settings(user_id), self._store.now()
        new = replace(old, **changes)
        if changes.get("away_until") and new.away_until:
            days = (new.away_until - hours.today(new, now)).days
            if not 0 <= days <= LONGEST_ABSENCE:
                raise Refusal("away-past" if days < 0 else "away-too-long", most=LONGEST_ABSENCE)
        async with self._store.database.writing() as queries:
            await queries.people.save(user_id, msgspec.json.encode(new).decode())
        for table in readable(await self._store.read.tables.of_person(user_id)):
            if clocks.on_the_clock(table) == (table.moment, user_id):
                async with self._store.changing(table.id, None) as stored:
                    if stored.table.clock.runs_for == (table.moment, user_id):
                        stored.change(clock=clocks.resettled(stored.table, old, new, now))

    async def notes(self, user_id: int, table_id: int) -> str:
        return await self._store.read.notes.get(user_id, table_id)

    async def write_notes(self, user_id: int, table_id: int, text: str, *, add: bool) -> str:
        async with self._store.database.writing() as queries:
            before = await queries.notes.get(user_id, table_id) if add else ""
            text = f"{before}\n{text}".strip()
            if len(text) > NOTES_LENGTH:
                raise Refusal("notes-too-long", most=NOTES_LENGTH)
            await queries.notes.save(user_id, table_id, text)
        return text
