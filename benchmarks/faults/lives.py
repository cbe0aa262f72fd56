"""Starting a bot cheaply, and waiting for it by its own time, however starved the machine is."""

import asyncio
import multiprocessing
from collections.abc import Awaitable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import psutil

from benchmarks.loopback.process import BotProcess, environment

_NURSERY = "benchmarks.faults.nursery"
_LOOKS = 20
PATIENCE = 60
"""The seconds of its own that a bot has for what must come."""


async def started(database: Path, port: int, live_turn: float) -> BotProcess:
    return await BotProcess.start(
        database, port, None, ("benchmarks.faults.launch", f"{live_turn}")
    )


async def forked(database: Path, port: int, live_turn: float) -> BotProcess:
    """From a process that has only imported it, which would be most of a short life's work."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([_NURSERY])
    reading, writing = context.Pipe(duplex=False)
    arguments = environment(database), database.parent, writing, live_turn, port
    process = context.Process(target=_live, args=arguments)
    process.start()  # not in a thread, where it would race the loop for the others' exit codes
    writing.close()
    log = asyncio.StreamReader()
    loop = asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(log), reading)
    return BotProcess(_Forked(process, log))


async def in_time(bot: BotProcess, awaited: Awaitable[Any], seconds: float = PATIENCE) -> bool:
    """Only the time counts in which the bot has a core, or does not want one."""
    task, used, idle = asyncio.ensure_future(awaited), None, 0.0
    step = seconds / _LOOKS
    try:
        while not (await asyncio.wait([task], timeout=step))[0]:
            try:
                now, is_busy = bot.cpu_seconds(), bot.is_busy()
            except psutil.NoSuchProcess:
                now, is_busy = used or 0, False
            used = now if used is None else used
            idle += 0 if is_busy else step
            if idle + now - used > seconds:
                return False
        task.result()
        return True
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


def _live(*arguments: Any) -> None:
    from benchmarks.faults.nursery import live  # which the run itself has no need to import

    live(*arguments)


class _Forked:
    """As much of an `asyncio.subprocess.Process` as `BotProcess` uses."""

    def __init__(self, process: BaseProcess, stdout: asyncio.StreamReader) -> None:
        self.pid = process.pid
        self.stdout = stdout
        self._process = process

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    async def wait(self) -> int:
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode
