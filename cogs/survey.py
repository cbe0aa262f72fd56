"""Finding out what became of the tables' channels while the bot could not hear of it."""

import asyncio
import logging

import discord

from cogs.channels import lacking_in
from cogs.discord_patches import keep_listed
from cogs.errors import CAUSES, NETWORK_FAILURES
from cogs.tuning import DiscordTuning
from tables import Damaged, Halts, TableStore
from tables.plain import Cause

_log = logging.getLogger("turnpost.survey")
_CURABLE = (Cause.THREAD_LOCKED, Cause.NO_PERMISSION)


class ChannelSurvey:
    """One server at a time. Only a channel that the gateway has not listed costs a request."""

    def __init__(
        self, client: discord.Client, store: TableStore, halts: Halts, tuning: DiscordTuning
    ) -> None:
        self._client = client
        self._store = store
        self._halts = halts
        self._pause = tuning.survey_seconds
        self._waiting: set[int] = set()
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    def plan(self, guild_id: int) -> None:
        self._waiting.add(guild_id)
        if not self._closed and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())

    async def unpark_permitted(self, guild: discord.Guild) -> None:
        """After a change of permissions, which the gateway's word is enough to judge."""
        for channel_id, parked in (await self._store.channels_in_use(guild.id)).items():
            channel = guild.get_channel_or_thread(channel_id)
            if parked is Cause.NO_PERMISSION and channel and _may_post(channel):
                await self.repark(channel_id, None, only_from=parked)

    async def note_archived(self, thread: discord.Thread) -> None:
        """A quiet game is still in the server's lists. A finished one's thread can be forgotten."""
        if thread.id in await self._store.channels_in_use(thread.guild.id):
            keep_listed(thread)

    async def repark(
        self, channel_id: int, cause: Cause | None, *, only_from: Cause | None = None
    ) -> None:
        """Park that channel's table, or with no cause let it go on."""
        try:
            loaded = await self._store.load_in(channel_id)
        except Damaged as error:
            _log.warning("Table %s is left as it is: %s", error.table_id, error)
            return
        if loaded and not loaded.table.is_over and only_from in (None, loaded.table.parked):
            await self._halts.park(loaded, cause)

    async def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _work(self) -> None:
        while self._waiting:
            guild_id = self._waiting.pop()
            try:
                for channel_id, parked in (await self._store.channels_in_use(guild_id)).items():
                    guild = self._client.get_guild(guild_id)
                    # A server that is out of reach lists no channels. It is planned on its return.
                    if guild and not guild.unavailable and parked is not Cause.CHANNEL_GONE:
                        await self._look_at(guild, channel_id, parked)
            except Exception:
                _log.exception("The channels of server %s could not be looked over", guild_id)

    async def _look_at(self, guild: discord.Guild, channel_id: int, parked: Cause | None) -> None:
        try:
            channel = guild.get_channel_or_thread(channel_id) or await self._fetch(
                guild, channel_id
            )
        except NETWORK_FAILURES as error:
            # Any other failure proves nothing, and the table's next post will tell.
            cause = CAUSES.get(getattr(error, "code", 0))
            if cause in (Cause.CHANNEL_GONE, Cause.NO_PERMISSION) and cause is not parked:
                await self.repark(channel_id, cause)
            return
        if isinstance(channel, discord.Thread) and channel.locked:
            if parked is not Cause.THREAD_LOCKED:
                await self.repark(channel_id, Cause.THREAD_LOCKED)
        elif parked in _CURABLE and _may_post(channel):
            await asyncio.sleep(self._pause)  # its post may yet be refused
            await self.repark(channel_id, None, only_from=parked)

    async def _fetch(
        self, guild: discord.Guild, channel_id: int
    ) -> discord.abc.GuildChannel | discord.Thread:
        """An archived thread is unlisted too, so only Discord can say that a channel is gone."""
        await asyncio.sleep(self._pause)
        channel = await guild.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.archived:
            keep_listed(channel)
        return channel


def _may_post(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    is_orphan = isinstance(channel, discord.Thread) and channel.parent is None
    return not (is_orphan or lacking_in(channel))
