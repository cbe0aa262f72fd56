"""Settings in, a wired bot out. `python bot.py` runs it."""

import asyncio
import hashlib
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

import cogs
from db import Database
from tables import Editions, Hall

__all__ = ["Settings", "Turnpost"]

_log = logging.getLogger("turnpost.invite")
_PAINTERS = 2
_THINKERS = 2


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    editions: Editions = field(default_factory=dict)
    log_level: str = "INFO"
    threads: bool = True
    """Whether games are offered threads of their own. The demo's page cannot open one."""


class Turnpost(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self._settings = settings
        self._resources = AsyncExitStack()

    async def assemble(self) -> None:
        """Open the database and load the cogs, without a word to Discord."""
        resources = self._resources
        self._database = await Database.open(self._settings.database)
        resources.push_async_callback(self._database.close)
        painters = resources.enter_context(ThreadPoolExecutor(_PAINTERS, "painter"))
        thinkers = resources.enter_context(ThreadPoolExecutor(_THINKERS, "thinker"))
        # Looked up at each call, so that a simulated Discord can set the time.
        hall = Hall(
            self._database, lambda: discord.utils.utcnow(), thinkers, self._settings.editions
        )
        studio = cogs.Studio(painters)
        self._poster = cogs.Poster(self, hall, studio, threads=self._settings.threads)
        resources.push_async_callback(self._poster.close)
        await cogs.install(self, hall, self._poster, studio)

    async def disassemble(self) -> None:
        """Finish the posts under way, and close the database."""
        await self._resources.aclose()

    def command_list(self) -> list[dict[str, Any]]:
        """The slash commands as they are sent to Discord."""
        return [command.to_dict(self.tree) for command in self.tree.get_commands()]

    async def setup_hook(self) -> None:
        await self.assemble()
        await self._sync_commands()
        link = discord.utils.oauth_url(
            self.application_id or 0, permissions=cogs.INVITE_PERMISSIONS
        )
        _log.info("Invite Turnpost to a server with %s", link)

    async def on_ready(self) -> None:
        await self._poster.catch_up()

    async def close(self) -> None:
        await asyncio.shield(self.disassemble())
        await super().close()

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few command creations a day."""
        name = f"commands of {self.application_id}"
        digest = hashlib.sha256(json.dumps(self.command_list()).encode()).hexdigest()
        if await self._database.read.fact(name) == digest:
            return
        await self.tree.sync()
        async with self._database.writing() as queries:
            await queries.save_fact(name, digest)


if __name__ == "__main__":
    from cli import main

    main()
