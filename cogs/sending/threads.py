"""Naming a game's thread after its players, and tagging and archiving it at the end."""

import asyncio
import logging
from typing import Any

import discord
from aiolimiter import AsyncLimiter

from cogs.errors import Code, is_refusal
from cogs.forums import new_tags
from cogs.threads import WEEK_IN_MINUTES
from render.messages import threads
from tables.plain import TableNow

_log = logging.getLogger("turnpost.threads")
_DAY_IN_MINUTES = 1440
"""For a thread that a last word of its players reopens."""


class ThreadKeeper:
    def __init__(self, client: discord.Client, pace: AsyncLimiter, patience: float) -> None:
        self._client = client
        self._pace = pace
        self._patience = patience

    async def keep(self, about: TableNow) -> None:
        """Only a thread that the bot has opened. What Discord refuses is given up."""
        table = about.table
        try:
            thread = await self._channel(table.channel_id)
            me = self._client.user
            if isinstance(thread, discord.Thread) and me and thread.owner_id == me.id:
                await self._keep(thread, about)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            _log.info("The thread of table %s is left as it is: %s", table.id, error)

    async def _keep(self, thread: discord.Thread, about: TableNow) -> None:
        is_over, fields = about.table.is_over, dict[str, Any]()
        if thread.locked or (thread.archived and is_over):
            return
        minutes = _DAY_IN_MINUTES if is_over else WEEK_IN_MINUTES
        if is_over or thread.auto_archive_duration == _DAY_IN_MINUTES:
            fields |= {"archived": is_over, "auto_archive_duration": minutes}
        if (tags := new_tags(thread, is_over=is_over)) is not None:
            fields |= {"archived": is_over, "applied_tags": tags}
        if (name := threads.new_name(about, thread.name)) != thread.name:
            try:
                await self._edit(thread, {"archived": is_over, **fields, "name": name})
            except discord.HTTPException as error:
                if error.code not in (Code.AUTOMOD, Code.AUTOMOD_TITLE, Code.BAD_BODY):
                    raise
            else:
                return
        if fields:
            await self._edit(thread, fields)

    async def _channel(self, channel_id: int) -> object:
        """A post may have reopened an archived thread before the gateway says so."""
        known = self._client.get_channel(channel_id)
        if known and not (isinstance(known, discord.Thread) and known.archived):
            return known
        async with self._pace:
            return await self._client.fetch_channel(channel_id)

    async def _edit(self, thread: discord.Thread, fields: dict[str, Any]) -> None:
        async with self._pace, asyncio.timeout(self._patience):
            await thread.edit(**fields)
