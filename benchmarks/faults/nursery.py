"""What a forked bot starts from: all is imported, and what every start works out is kept."""

import asyncio
import gc
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import AsyncMock, patch

from PIL import Image

from benchmarks.faults.launch import launch_hurried
from bot import Settings, Turnpost
from cli.app import app
from cli.certificates import tls_context
from opponents import choose
from render import Picture, words_in
from render.messages.post import post
from rules import GAMES, Chance, Setup
from tables.plain import Player, Snapshot, Status, Table
from workers import Workers

_MOVES_TO_A_POST = 40


def live(
    environment: dict[str, str], folder: Path, log: Connection, turn: float, port: int
) -> None:
    """Its workers are threads, since a process would import everything again.

    Its pictures are blank. No audit looks at one, and they were a third of all the work.
    """
    for stream in (1, 2):
        os.dup2(log.fileno(), stream)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with (
        patch.object(Workers, "run", _in_a_thread),
        patch.object(Picture, "png", png),
        patch("bot.command_list", AsyncMock(return_value=_COMMANDS)),
        patch("cli.run.tls_context", return_value=_TLS),
    ):
        launch_hurried(turn, port)


def png(_: Picture) -> bytes:
    """Named like the method that it replaces, since it is pickled by its name."""
    return _BLANK


async def _in_a_thread(pool: Workers, job: Callable[[], Any], _seconds: float) -> Any:
    return await asyncio.wrap_future(_thread_of(pool).submit(job))


@cache
def _thread_of(_: Workers) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1)


def _word_every_game() -> None:
    for game in GAMES.values():
        count = game.players[0]
        state = game.start(Setup(players=count, seed="warm", edition=game.house_edition()))
        chance = Chance("warm")
        for _ in range(_MOVES_TO_A_POST):
            if seat := game.to_move(state):
                state, _ = game.play(state, choose(game, game.view(state, seat), "random", chance))
        table = Table(
            guild_id=1,
            channel_id=1,
            host_id=1,
            game_name=game.name,
            players=(Player("Ann", 1),) * count,
            status=Status.PLAYING,
            mover=game.to_move(state),
        )
        post(words_in(), table, Snapshot(table, None, game.view(state, None), ()))


async def _commands() -> list[dict[str, Any]]:
    with TemporaryDirectory() as folder:
        bot = Turnpost(Settings(database=Path(folder) / "warm.db"))
        await bot.assemble()
        await bot.disassemble()
    return bot.command_list()


_COMMANDS, _TLS = asyncio.run(_commands()), tls_context()
_BLANK = Picture("", lambda: Image.new("RGB", (3, 2))).png()
_word_every_game()
with patch("cli.run.run_bot"), patch("cli.settings.load_settings"):
    app(["run"], standalone_mode=False)  # it imports much only once it has arguments to read
gc.freeze()
