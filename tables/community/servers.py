"""What a server's admins have decided."""

from collections.abc import Awaitable, Callable, Collection

import msgspec

from db import Transaction
from rules import Refusal
from tables.core.core import Core
from tables.core.settings import server_settings
from tables.life.admission import check_server_has_room
from tables.plain import ServerSettings
from tables.refusals import NotAGameChannel

_MOST_CHANNELS = 25

SettingsPolicy = Callable[[Transaction, int, ServerSettings, ServerSettings], Awaitable[None]]
"""Told a server's id, and its old and new settings."""


class Servers:
    def __init__(self, core: Core) -> None:
        self._core = core
        self.when_changed: list[SettingsPolicy] = []

    async def check_admits(
        self,
        guild_id: int,
        channel_ids: Collection[int],
        exists: Callable[[int], bool],
        *,
        opens: bool,
    ) -> None:
        """Refuse a table in a channel or its parent, or one more table, if the server says so."""
        channels = tuple(filter(exists, (await self.settings(guild_id)).channels))
        if channels and not set(channels) & set(channel_ids):
            raise NotAGameChannel(channels)
        if opens:
            await check_server_has_room(self._core.tuning, self._core.read, guild_id)

    async def settings(self, guild_id: int) -> ServerSettings:
        return await server_settings(self._core.read, guild_id)

    async def change_settings(
        self, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._core.database.writing() as transaction:
            settings = edit(old := await server_settings(transaction, guild_id))
            if len(settings.channels) > _MOST_CHANNELS:
                raise Refusal("too-many-channels", most=_MOST_CHANNELS)
            await transaction.servers.save(guild_id, msgspec.json.encode(settings).decode())
            for follow in self.when_changed:
                await follow(transaction, guild_id, old, settings)
        return settings
