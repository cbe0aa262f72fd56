"""What a server's admins have decided."""

from collections.abc import Callable, Collection

import msgspec

from rules import Refusal
from tables.plain import ServerSettings
from tables.refusals import NotAGameChannel
from tables.storage.store import Store

_MOST_CHANNELS = 25


class Servers:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def check_admits(
        self, guild_id: int, channel_ids: Collection[int], *, opens: bool
    ) -> None:
        """Refuse a table in a channel or its parent, or one more table, if the server says so."""
        channels = (await self._store.server(guild_id)).channels
        if channels and not set(channels) & set(channel_ids):
            raise NotAGameChannel(channels)
        if opens:
            await self._store.check_room(guild_id)

    async def settings(self, guild_id: int) -> ServerSettings:
        return await self._store.server(guild_id)

    async def change_settings(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._store.database.writing() as queries:
            settings = change(await self._store.server(guild_id))
            if len(settings.channels) > _MOST_CHANNELS:
                raise Refusal("too-many-channels", most=_MOST_CHANNELS)
            await queries.servers.save(guild_id, msgspec.json.encode(settings).decode())
        return settings
