"""Settings in, a wired bot out. `python bot.py` runs it."""

import asyncio
import hashlib
import itertools
import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

import cogs
from db import Database
from opponents import Thinkers
from tables import Editions, Hall
from workers import Workers

__all__ = ["Settings", "Turnpost"]

_log = logging.getLogger("turnpost.bot")
_invite_log = logging.getLogger("turnpost.invite")
_SWEEP_EVERY = 256


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    editions: Editions = field(default_factory=dict)
    log_level: str = "INFO"
    demo: bool = False
    """The demo's page opens no thread and its clock stands still, so neither is offered."""


class Turnpost(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Messages only for their deletions. Their content is privileged, and never sent.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        # discord.py would build every message of every server, only for it to be ignored.
        for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            self._connection.parsers[event] = lambda _: None
        # It would also go through all its rate limits, thousands of them, for each new channel.
        sweep = _seldom(self.http._try_clear_expired_ratelimits)
        self.http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
        self._settings = settings
        self._resources = AsyncExitStack()
        self._shards_up: set[int] = set()

    async def assemble(self) -> None:
        """Open the database and load the cogs, without a word to Discord."""
        resources, settings = self._resources, self._settings
        self._database = await Database.open(settings.database)
        resources.push_async_callback(self._database.close)
        threads = ThreadPoolExecutor(2, "rules")
        resources.callback(threads.shutdown, wait=False, cancel_futures=True)
        painter = resources.enter_context(closing(Workers(1, "painter", eager=True)))
        film_maker = resources.enter_context(closing(Workers(1, "film maker", lasting=False)))
        thinkers, advisers = (resources.enter_context(closing(Thinkers(1))) for _ in range(2))
        # Looked up at each call, so that a simulated Discord can set the time.
        self._hall = Hall(
            self._database,
            lambda: discord.utils.utcnow(),
            threads,
            thinkers,
            advisers,
            settings.editions,
        )
        studio = cogs.Studio(painter, film_maker)
        self._poster, door = await cogs.install(self, self._hall, studio, demo=settings.demo)
        self._command_list = await cogs.command_list(self.tree)
        resources.push_async_callback(self._poster.close)
        resources.push_async_callback(self._hall.timers.stop)
        resources.push_async_callback(self._hall.reviews.close)
        resources.push_async_callback(door.close)

    async def disassemble(self) -> None:
        """Finish the clicks and posts under way, and close the database."""
        await self._resources.aclose()

    def command_list(self) -> list[dict[str, Any]]:
        """The slash commands as they are sent to Discord."""
        return self._command_list

    async def setup_hook(self) -> None:
        await self.assemble()
        await self._sync_commands()
        link = discord.utils.oauth_url(
            self.application_id or 0, permissions=cogs.INVITE_PERMISSIONS
        )
        _invite_log.info("Invite Turnpost to a server with %s", link)

    async def on_ready(self) -> None:
        _log.info("Ready on %d servers, with %s shards", len(self.guilds), self.shard_count)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        await self._poster.catch_up()
        if len(self._shards_up) == self.shard_count:
            await self._hall.timers.start()

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, shard_id: int) -> None:
        # Some cannot move while a shard is away, so no clock may run.
        self._shards_up.discard(shard_id)
        await self._hall.timers.stop()

    async def close(self) -> None:
        _log.info("Stopping")
        await asyncio.shield(self.disassemble())
        await super().close()

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few command creations a day."""
        name = f"commands of {self.application_id}"
        digest = hashlib.sha256(json.dumps(self.command_list()).encode()).hexdigest()
        if await self._database.read.facts.get(name) == digest:
            return
        await self.tree.sync()
        async with self._database.writing() as queries:
            await queries.facts.save(name, digest)


def _seldom(chore: Callable[[], None]) -> Callable[[], None]:
    """Does the chore only every so many times that it is asked to."""
    asked = itertools.count(1)
    return lambda: None if next(asked) % _SWEEP_EVERY else chore()


if __name__ == "__main__":
    from cli import main

    del __file__  # or each worker's process would import this script, and Discord with it
    main()
