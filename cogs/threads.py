"""Opening a thread for a game."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Final

import discord

from cogs.channels import check_permissions, thread_parent
from cogs.errors import Code, is_refusal
from cogs.interactions.context import InteractionContext
from render import Words
from render.messages.lobby import thread_name
from render.terms import game_title
from rules import GAMES, Refusal
from tables.plain import Player

_log = logging.getLogger("turnpost.threads")
_WEEK_IN_MINUTES: Final = 10080
_BAD_NAME = (Code.AUTOMOD, Code.AUTOMOD_TITLE, Code.BAD_BODY)
"""The players' names may be to blame, so the game's alone is tried."""
_WHY_NOT: dict[int, str] = {
    **dict.fromkeys((Code.AUTOMOD, Code.AUTOMOD_TITLE), "automod"),
    **dict.fromkeys((Code.TOO_MANY_THREADS, Code.TOO_MANY_NEWS_THREADS), "full"),
    **dict.fromkeys((Code.NO_ACCESS, Code.NO_PERMISSION), "permission"),
}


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
            thread = await _create_or_refuse(ctx, words, game_name, players)
            await _add_people(thread, players)
            yield thread
        finally:
            self._opening_for.remove(ctx.person.id)


async def create_thread(parent: discord.TextChannel, name: str) -> discord.Thread:
    kinds = discord.ChannelType
    kind = kinds.news_thread if parent.is_news() else kinds.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=_WEEK_IN_MINUTES)


async def _create_or_refuse(
    ctx: InteractionContext, words: Words, game_name: str, players: Sequence[Player]
) -> discord.Thread:
    parent = thread_parent(ctx)
    if parent is None:
        raise Refusal("no-threads-here")
    check_permissions(ctx, new_thread=True)
    await ctx.acknowledge()
    try:
        try:
            return await create_thread(parent, thread_name(words, game_name, players))
        except discord.HTTPException as error:
            if error.code not in _BAD_NAME:
                raise
        return await create_thread(parent, game_title(words, GAMES[game_name]))
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        _log.warning("No thread could be opened in channel %s: %s", parent.id, error)
        why = _WHY_NOT.get(error.code, "other")
        raise Refusal("thread-refused", why=why, error=str(error.code or error.status)) from None


async def _add_people(thread: discord.Thread, players: Sequence[Player]) -> None:
    for user_id in filter(None, (player.user_id for player in players)):
        try:
            await thread.add_user(discord.Object(user_id))
        except discord.HTTPException as error:
            _log.info("A player could not be added to thread %s: %s", thread.id, error)
