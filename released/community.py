"""A `Hall`'s people, servers and ratings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from clubs import ClubServices
from clubs.plain import GameStats, Rating
from db import Queries
from released.part import HallPart
from tables.plain import DAY, DAYS_KEPT, PersonalSettings, ServerSettings


class HallPeople(HallPart):
    async def settings(self, user_id: int) -> PersonalSettings:
        return await self._services.people.settings(user_id)

    async def to_call(self, users: Sequence[int]) -> tuple[tuple[int, ...], bool]:
        return await self._services.due.whom_to_ping(users)

    async def days_one_can_be_away(self, user_id: int) -> list[date]:
        return await self._services.people.days_one_can_be_away(user_id)

    async def change_settings(self, user_id: int, **changes: Any) -> None:
        await self._services.people.change_settings(user_id, lambda old: replace(old, **changes))

    async def notes(self, user_id: int, table_id: int) -> str:
        return await self._services.people.notes(user_id, table_id)

    async def write_notes(self, user_id: int, table_id: int, text: str, *, add: bool) -> str:
        return await self._services.people.write_notes(user_id, table_id, text, add=add)


class HallServers(HallPart):
    async def check_admits(
        self, guild_id: int, channel_ids: Collection[int], *, opens: bool
    ) -> None:
        await self._services.servers.check_admits(
            guild_id, channel_ids, lambda _: True, opens=opens
        )

    async def settings(self, guild_id: int) -> ServerSettings:
        return await self._services.servers.settings(guild_id)

    async def change_settings(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        return await self._services.servers.change_settings(guild_id, change)


class HallMemberships(HallPart):
    """The caller is told of new servers, and greets them itself."""

    async def reconcile(self, guild_ids: Collection[int]) -> set[int]:
        new = set[int]()
        await self._services.memberships.reconcile(guild_ids, new.add)
        return new

    async def arrived(self, guild_id: int) -> bool:
        new = set[int]()
        await self._services.memberships.arrived(guild_id, new.add)
        return bool(new)

    async def removed(self, guild_id: int) -> None:
        await self._services.memberships.removed(guild_id)

    async def delete_some(self) -> bool:
        """A little of the data whose time is up. Returns whether there may be more."""
        memberships, limit = self._services.memberships, self._core.now() - DAYS_KEPT * DAY
        guild_id = await self._core.read.memberships.first_removed_by(limit)
        if guild_id is None or not memberships.reconciled:
            return False
        await memberships.delete_some(guild_id)
        return True


class HallRatings:
    def __init__(self, read: Queries, clubs: ClubServices) -> None:
        self._read = read
        self._ratings = clubs.ratings

    async def ladder(self, guild_id: int, game: str) -> list[Rating]:
        """All of it, the best first. People with the same rating share a rank."""
        ranks = dict[int, int]()
        return [
            Rating(ranks.setdefault(row.points, rank), row.user_id, row.name, row.points)
            for rank, row in enumerate(await self._read.results.ratings(guild_id, game), 1)
        ]

    async def tallies(self, guild_id: int, user_id: int) -> list[GameStats]:
        return await self._ratings.stats(guild_id, user_id)
