"""What a person keeps for themselves: settings and notes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

import msgspec

from db import Queries
from rules import Refusal
from tables.core.core import Core
from tables.core.settings import personal_settings
from tables.events import Agent
from tables.plain import NOTES_LENGTH, PersonalSettings
from tables.posting.digests import Digests
from tables.timing import clocks, hours, time_off

LONGEST_ABSENCE = 30


class People:
    def __init__(self, core: Core, digests: Digests) -> None:
        self._core = core
        self._digests = digests

    async def settings(self, user_id: int) -> PersonalSettings:
        return await _settings_at(self._core.read, user_id, self._core.now())

    async def days_one_can_be_away(self, user_id: int) -> list[date]:
        today = hours.today(await self.settings(user_id), self._core.now())
        return [today + timedelta(days=days) for days in range(LONGEST_ABSENCE + 1)]

    async def change_settings(
        self, user_id: int, edit: Callable[[PersonalSettings], PersonalSettings]
    ) -> PersonalSettings:
        """The clocks that are running for this person follow the new settings."""
        now = self._core.now()
        async with self._core.database.writing() as transaction:
            new = edit(old := await _settings_at(transaction, user_id, now))
            if new == old:
                return old
            if new.away_until and new.away_until != old.away_until:
                _check_absence((new.away_until - hours.today(new, now)).days)
            await transaction.people.save(user_id, msgspec.json.encode(new).decode())
            await self._digests.follow(transaction, user_id, old, new)
        for table in await self._core.store.tables_of(user_id):
            if clocks.on_the_clock(table) == (table.moment, user_id):
                async with self._core.changes.to(table.id, Agent.HOUSEKEEPING) as change:
                    if change.table.clock.runs_for == (table.moment, user_id):
                        was, becomes = (time_off.without_absence(table, s) for s in (old, new))
                        clock = clocks.resettled(change.table, was, becomes, now)
                        change.table = replace(change.table, clock=clock)
        return new

    async def notes(self, user_id: int, table_id: int) -> str:
        return await self._core.read.notes.get(user_id, table_id)

    async def write_notes(self, user_id: int, table_id: int, text: str, *, add: bool) -> str:
        async with self._core.database.writing() as transaction:
            before = await transaction.notes.get(user_id, table_id) if add else ""
            text = f"{before}\n{text}".strip()
            if len(text) > NOTES_LENGTH:
                raise Refusal("notes-too-long", most=NOTES_LENGTH)
            await transaction.notes.save(user_id, table_id, text)
        return text


async def _settings_at(queries: Queries, user_id: int, now: float) -> PersonalSettings:
    """An absence that is over reads as none."""
    settings = await personal_settings(queries, user_id)
    return settings if hours.back_at(settings, now) > now else replace(settings, away_until=None)


def _check_absence(days: int) -> None:
    if not 0 <= days <= LONGEST_ABSENCE:
        raise Refusal("away-past" if days < 0 else "away-too-long", most=LONGEST_ABSENCE)
