"""What a forked bot starts from: all is imported, and the pictures' caches are warm."""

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
from unittest.mock import patch

import cli.app
import cli.run  # noqa: F401
from benchmarks.faults.launch import launch_hurried
from bot import Settings, Turnpost
from opponents import choose
from render import words_in
from render.messages.post import post
from rules import GAMES, Chance, Setup
from tables.plain import Player, Snapshot, Status, Table
from workers import Workers

_MOVES_TO_A_PICTURE = 40


def live(
    environment: dict[str, str], folder: Path, log: Connection, turn: float, port: int
) -> None:
    """Its workers are threads, since a process would import everything again."""
    for stream in (1, 2):
        os.dup2(log.fileno(), stream)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with patch.object(Workers, "run", _in_a_thread):
        launch_hurried(turn, port)


async def _in_a_thread(pool: Workers, job: Callable[[], Any], _seconds: float) -> Any:
    return await asyncio.wrap_future(_thread_of(pool).submit(job))


@cache
def _thread_of(_: Workers) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1)


def _draw_every_game() -> None:
    for game in GAMES.values():
        for count in game.players:
            state = game.start(Setup(players=count, seed="warm", edition=game.house_edition()))
            chance = Chance("warm")
            for _ in range(_MOVES_TO_A_PICTURE):
                if seat := game.to_move(state):
                    state, _ = game.play(
                        state, choose(game, game.view(state, seat), "random", chance)
                    )
            table = Table(
                guild_id=1,
                channel_id=1,
                host_id=1,
                game_name=game.name,
                players=(Player("Ann", 1),) * count,
                status=Status.PLAYING,
                mover=game.to_move(state),
            )
            post(words_in(), table, Snapshot(table, None, game.view(state, None), ())).picture.png()


async def _assemble_a_bot() -> None:
    """Which reads the catalogues."""
    with TemporaryDirectory() as folder:
        bot = Turnpost(Settings(database=Path(folder) / "warm.db"))
        await bot.assemble()
        await bot.disassemble()


asyncio.run(_assemble_a_bot())
_draw_every_game()
gc.freeze()
