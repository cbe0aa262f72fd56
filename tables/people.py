"""What a person keeps for themselves: settings and notes."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import msgspec

from rules import Refusal
from tables import clocks, hours
from tables.plain import NOTES_LENGTH, PersonalSettings
from tables.store import Store
from tables.stored import Stored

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
        tables = (
            Stored.read(whole).table for whole in await self._store.read.tables.of_person(user_id)
        )
        waiting = [t.id for t in tables if t.waiting_for == user_id and clocks.ticks(t)]
        for table_id in waiting:
            async with self._store.changing(table_id, None) as stored:
                if stored.table.waiting_for == user_id and clocks.ticks(stored.table):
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
