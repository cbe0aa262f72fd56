"""Opening a thread for a game."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Final

import discord

from cogs.channels import check_permissions, thread_parent
from cogs.interactions.context import InteractionContext
from render import Words
from render.messages.lobby import thread_name
from rules import Refusal
from tables.plain import Player

_log = logging.getLogger("turnpost.threads")
_WEEK_IN_MINUTES: Final = 10080


class ThreadOpener:
    def __init__(self) -> None:
        self._opening_for: set[int] = set()

    @asynccontextmanager
    async def opened(
        self, ctx: InteractionContext, words: Words, game_name: str, players: Sequence[Player]
    ) -> AsyncIterator[discord.Thread]:
        """One at a time for a person, so that a double click opens one."""
        if ctx.person.id in self._opening_for:
            raise Refusal("thread-on-its-way")
        self._opening_for.add(ctx.person.id)
        try:
            thread = await _create(ctx, thread_name(words, game_name, players))
            await _add_people(thread, players)
            yield thread
        finally:
            self._opening_for.remove(ctx.person.id)


async def _create(ctx: InteractionContext, name: str) -> discord.Thread:
    parent = thread_parent(ctx)
    if parent is None:
        raise Refusal("no-threads-here")
    check_permissions(ctx, new_thread=True)
    await ctx.acknowledge()
    kinds = discord.ChannelType
    kind = kinds.news_thread if parent.is_news() else kinds.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=_WEEK_IN_MINUTES)


async def _add_people(thread: discord.Thread, players: Sequence[Player]) -> None:
    for user_id in filter(None, (player.user_id for player in players)):
        try:
            await thread.add_user(discord.Object(user_id))
        except discord.HTTPException as error:
            _log.info("A player could not be added to thread %s: %s", thread.id, error)
