"""Keeping people's names as they are now on each server."""

import logging

from cachetools import TTLCache

from clubs.leagues.people import LeaguePeople
from db import Unwritable
from tables import Core, Damaged
from tables.community.renaming import rename_at
from tables.plain import Person

_log = logging.getLogger("turnpost.names")
_REMEMBERED, _FOR_SECONDS = 10_000, 600


class Names:
    def __init__(self, core: Core, leagues: LeaguePeople) -> None:
        self._core = core
        self._leagues = leagues
        self._checked = TTLCache[tuple[int, int], str](_REMEMBERED, _FOR_SECONDS, core.now)
        """Spares most clicks a read."""

    async def note(self, guild_id: int, person: Person) -> None:
        """It never fails the request that brought the name."""
        if self._checked.get((guild_id, person.id)) == person.name:
            return
        self._checked[guild_id, person.id] = person.name
        core, who = self._core, (guild_id, person.id, person.name)
        try:
            if await core.read.results.has_other_name(*who):
                async with core.database.writing() as transaction:
                    await transaction.results.rename(*who)
            for table_id in await core.read.tables.with_other_name(*who):
                await rename_at(core, table_id, person)
            await self._leagues.rename(guild_id, person)
        except (Unwritable, Damaged) as error:
            _log.warning("A new name is not stored: %s", error)
