"""Opening a thread for a game."""

import asyncio
import logging
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Final

import discord

from cogs.channels import ThreadParent, check_may_open, thread_parent
from cogs.errors import NETWORK_FAILURES, Code, is_refusal
from cogs.forums import opening_tags
from cogs.interactions.context import InteractionContext
from cogs.pacing import RequestPace
from render import Words
from render.messages.parts import words_at
from render.messages.threads import thread_name
from render.terms import game_blurb, game_title
from rules import GAMES, Refusal
from tables.plain import Player, Table

_log = logging.getLogger("turnpost.threads")
WEEK_IN_MINUTES: Final = 10080
_PATIENCE_SECONDS = 20
"""Only a few timers run at once, and discord.py would sit out a rate limit of minutes."""
_LOOK_SECONDS = 0.25
_BAD_NAME = (Code.AUTOMOD, Code.AUTOMOD_TITLE, Code.BAD_BODY)
"""The players' names may be to blame, so one without them is tried."""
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
        self,
        ctx: InteractionContext,
        words: Words,
        game_name: str,
        players: Sequence[Player],
        forum: ThreadParent | None = None,
    ) -> AsyncIterator[discord.Thread]:
        """One at a time for a person, so that a double click opens one."""
        if ctx.person.id in self._opening_for:
            raise Refusal("thread-on-its-way")
        self._opening_for.add(ctx.person.id)
        try:
            thread = await _create_or_refuse(
                ctx, forum or thread_parent(ctx), words, game_name, players
            )
            await _add_people(thread, players)
            yield thread
        finally:
            self._opening_for.remove(ctx.person.id)


class DiscordThreads:
    """For games that start without anybody's click."""

    def __init__(self, client: discord.Client, pace: RequestPace) -> None:
        self._client = client
        self._pace = pace

    def lookalikes(self, table: Table, title: str) -> list[int]:
        parent = self._client.get_channel(table.channel_id)
        if not isinstance(parent, ThreadParent):
            return []
        return [thread.id for name in _names(table, title) for thread in _own_threads(parent, name)]

    async def open(self, table: Table, title: str) -> int:
        parent = self._client.get_channel(table.channel_id)
        if not isinstance(parent, ThreadParent):
            raise Refusal("no-threads-here")
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                names = _names(table, title)
                await self._pace.after_posts()
                return (await _create_named(parent, words_at(table), table.game_name, *names)).id
        except NETWORK_FAILURES as error:
            raise Refusal("thread-refused", why="other", error=type(error).__name__) from None

    async def gather(self, table: Table) -> None:
        """Whoever is missed is added by the ping of their first turn."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                client, thread_id = self._client, table.channel_id
                thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
                if isinstance(thread, discord.Thread):
                    for player in table.players:
                        await self._pace.after_posts()
                        await _add_people(thread, [player])
        except NETWORK_FAILURES as error:
            _log.info("Table %s: not all were added to its thread: %r", table.id, error)


def _names(table: Table, title: str) -> tuple[str, str]:
    """The usual one, and its fallback. After a crash either must tell this thread from others."""
    words = words_at(table)
    name = thread_name(words, table.game_name, table.players, title)
    return name, f"{game_title(words, table.game)} ({zlib.crc32(name.encode()) % 10**6:06})"


async def create_thread(parent: discord.TextChannel, name: str) -> discord.Thread:
    kinds = discord.ChannelType
    kind = kinds.news_thread if parent.is_news() else kinds.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=WEEK_IN_MINUTES)


async def _create_or_refuse(
    ctx: InteractionContext,
    parent: ThreadParent | None,
    words: Words,
    game_name: str,
    players: Sequence[Player],
) -> discord.Thread:
    if parent is None:
        raise Refusal("no-threads-here")
    check_may_open(ctx, parent)
    await ctx.acknowledge()
    name, fallback = thread_name(words, game_name, players), game_title(words, GAMES[game_name])
    return await _create_named(parent, words, game_name, name, fallback)


async def _create_named(
    parent: ThreadParent, words: Words, game_name: str, name: str, fallback: str
) -> discord.Thread:
    async def create(name: str) -> discord.Thread:
        if isinstance(parent, discord.TextChannel):
            return await create_thread(parent, name)
        tags = opening_tags(parent)
        if parent.flags.require_tag and not tags:
            raise Refusal("forum-needs-tag", forum=parent.name, tag=words("forum-tag-open"))
        post = await parent.create_thread(
            name=name,
            content=game_blurb(words, GAMES[game_name]),
            applied_tags=tags,
            auto_archive_duration=WEEK_IN_MINUTES,
        )
        return post.thread

    try:
        try:
            return await _once(parent, name, create)
        except discord.HTTPException as error:
            if error.code not in _BAD_NAME:
                raise
        return await _once(parent, fallback, create)
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        _log.warning("No thread could be opened in channel %s: %s", parent.id, error)
        why = _WHY_NOT.get(error.code, "other")
        raise Refusal("thread-refused", why=why, error=str(error.code or error.status)) from None


async def _once(
    parent: ThreadParent, name: str, create: Callable[[str], Awaitable[discord.Thread]]
) -> discord.Thread:
    """A second after a server error discord.py asks again, though the thread may have been made."""
    earlier, creating = _own_threads(parent, name), asyncio.ensure_future(create(name))
    try:
        while not (await asyncio.wait([creating], timeout=_LOOK_SECONDS))[0]:
            for thread in _own_threads(parent, name):
                if thread not in earlier:
                    # Cancelled just as it ends, a request can leave its rate limit shut.
                    await asyncio.wait([creating], timeout=_LOOK_SECONDS)
                    return thread
        return creating.result()
    finally:
        creating.cancel()


def _own_threads(parent: ThreadParent, name: str) -> list[discord.Thread]:
    own = (t for t in parent.threads if t.owner_id == t.guild.me.id)
    return [t for t in own if t.name == name and not (t.locked or t.archived)]


async def _add_people(thread: discord.Thread, players: Sequence[Player]) -> None:
    for user_id in filter(None, (player.user_id for player in players)):
        try:
            await thread.add_user(discord.Object(user_id))
        except discord.HTTPException as error:
            _log.info("A player could not be added to thread %s: %s", thread.id, error)
