"""Settings in, a wired bot out. `python bot.py` runs it."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from clubs import ClubServices
from cogs import command_list, discord_patches
from cogs.members import DiscordMembers
from cogs.pacing import RequestPace
from cogs.permissions import invite_link
from cogs.rendering.pool import RenderPool, painters_for
from cogs.threads import DiscordThreads
from cogs.tuning import USUAL_REQUEST_LIMIT, DiscordTuning
from cogs.wiring import add_cogs
from db import Database
from db.database import PATIENCE
from opponents import Thinkers
from opponents.thinkers import prepare_to_advise, prepare_to_think
from render import words_in
from render.messages.lobby import computer_names
from render.painter import prepare_to_paint
from tables import Core, Editions, TableServices, TableTuning
from workers import Workers, give_way, usable_cores

__all__ = ["Settings", "Turnpost"]

_log = logging.getLogger("turnpost.bot")
_invite_log = logging.getLogger("turnpost.invite")
_IDLE_SECONDS = 120
"""After these a worker that is seldom needed gives its memory back."""


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """For Turnpost's own tests and benchmarks. It may change in any release."""

    tables: TableTuning = field(default_factory=TableTuning)
    discord: DiscordTuning = field(default_factory=DiscordTuning)
    workers: Callable[..., Workers] = Workers
    database_patience: float = PATIENCE


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    editions: Editions = field(default_factory=dict)
    log_level: str = "INFO"
    demo: bool = False
    """Accepted, and without effect: the demo runs the same bot."""
    tuning: Tuning = field(default_factory=Tuning)
    painters: int | None = None
    """The most processes that draw. By default they follow the cores."""
    request_limit: int = USUAL_REQUEST_LIMIT
    """The requests a second that Discord allows this bot."""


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
        discord_patches.patch(self)
        self._settings = settings
        self._resources = AsyncExitStack()
        self._shards_up: set[int] = set()

    async def assemble(self) -> None:
        """Open the database and load the cogs, without a word to Discord."""
        resources, tuning = self._resources, self._settings.tuning
        self._database = await Database.open(
            self._settings.database, patience=tuning.database_patience
        )
        resources.push_async_callback(self._database.close)
        threads = ThreadPoolExecutor(2, "rules")
        resources.callback(threads.shutdown, wait=False, cancel_futures=True)

        def workers(name: str, size: int = 1, **options: Any) -> Workers:
            return resources.enter_context(closing(tuning.workers(size, name, **options)))

        limits = replace(tuning.discord, request_limit=self._settings.request_limit)
        pace = RequestPace(limits)
        # Looked up at each call, so that a simulated Discord can set the time.
        core = Core(
            self._database,
            lambda: discord.utils.utcnow(),
            tuning.tables,
            DiscordMembers(self, pace),
            lambda language: computer_names(words_in(language)),
        )
        adviser = workers("adviser", idle_seconds=_IDLE_SECONDS, prepare=prepare_to_advise)
        self._tables = tables = TableServices(
            core,
            self._settings.editions,
            threads=threads,
            thinkers=Thinkers(workers=workers("thinker", prepare=prepare_to_think)),
            advisers=Thinkers(workers=adviser),
            replayer=adviser,
            thread_maker=DiscordThreads(self, pace),
        )
        film_maker = workers("film maker", lasting=False, prepare=give_way)
        painters = self._settings.painters or painters_for(usable_cores())
        painter = workers("painter", painters, eager=True, prepare=prepare_to_paint)
        pool = RenderPool(painter, film_maker)
        self._mentions = pool.mentions
        self._sender, router, survey = await add_cogs(
            self, tables, ClubServices(tables), pool, limits, pace
        )
        self._command_list = await command_list(self.tree)
        resources.push_async_callback(self._sender.close)
        resources.push_async_callback(tables.close)
        resources.push_async_callback(survey.close)
        resources.push_async_callback(router.close)  # closed first, so that no new work begins

    async def disassemble(self) -> None:
        """Finish the clicks and posts under way, and close the database."""
        await self._resources.aclose()

    def command_list(self) -> list[dict[str, Any]]:
        """The slash commands as they are sent to Discord."""
        return self._command_list

    async def setup_hook(self) -> None:
        await self.assemble()
        self._mentions.learn(self.command_list(), await self._sync_commands())
        link = invite_link(self.application_id or 0)
        _invite_log.info("Invite Turnpost to a server with %s", link)

    async def on_ready(self) -> None:
        _log.info("Ready on %d servers, with %s shards", len(self.guilds), self.shard_count)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        await self._sender.catch_up()
        await self._tables.autoplay.catch_up()
        if len(self._shards_up) == self.shard_count:
            await self._tables.core.timers.start()

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, shard_id: int) -> None:
        # Some cannot move while a shard is away, so no clock may run.
        self._shards_up.discard(shard_id)
        await self._tables.core.timers.stop()

    async def close(self) -> None:
        _log.info("Stopping")
        await asyncio.shield(self.disassemble())
        await super().close()

    async def _sync_commands(self) -> dict[str, int]:
        """Only when they have changed: Discord allows few creations a day. Returns their ids."""
        facts, name = self._database.read.facts, f"commands of {self.application_id}"
        digest = hashlib.sha256(json.dumps(self.command_list()).encode()).hexdigest()
        if await facts.get(name) == digest and (stored := await facts.get(f"ids of {name}")):
            return dict(json.loads(stored))
        ids = {command.name: command.id for command in await self.tree.sync()}
        async with self._database.writing() as queries:
            await queries.facts.save(name, digest)
            await queries.facts.save(f"ids of {name}", json.dumps(ids))
        return ids


if __name__ == "__main__":
    from cli import main

    del __file__  # or each worker's process would import this script, and Discord with it
    main()
