"""Starting, watching and killing the bot's process."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

TOKEN = "loopback.stand-in.only"
ROOT = Path(__file__).parents[2]


class Usage(NamedTuple):
    pid: int
    kind: str
    cpu_seconds: float
    megabytes: float
    """Resident. What processes share is counted for each."""


def environment(database: Path, more: Mapping[str, object] | None = None) -> dict[str, str]:
    settings = {"DISCORD_TOKEN": TOKEN, "TURNPOST_DATABASE": str(database)}
    settings |= {f"TURNPOST_{name}": str(value) for name, value in (more or {}).items()}
    others = {name: v for name, v in os.environ.items() if not name.startswith("TURNPOST_")}
    return {**others, **settings, "PYTHONPATH": str(ROOT)}


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.pid = process.pid
        self.log: list[str] = []
        self._process = process
        self._logged = asyncio.Condition()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def start(
        cls,
        database: Path,
        port: int,
        more: Mapping[str, object] | None = None,
        launcher: Sequence[str] = ("benchmarks.loopback.launch",),
    ) -> "BotProcess":
        """`more` are settings, named without their `TURNPOST_`."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *launcher, str(port)),
            env=environment(database, more),
            cwd=database.parent,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return cls(process)

    async def logs(self, *texts: str) -> None:
        """Wait for a line with one of these. Raises `ChildProcessError` if none ever comes."""

        def found() -> bool:
            return any(text in line for line in self.log for text in texts)

        async with self._logged:
            await self._logged.wait_for(lambda: found() or self._process.stdout.at_eof())
        if not found():
            raise ChildProcessError("\n".join(self.log[-30:]))

    def send(self, number: signal.Signals) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    async def ended(self) -> int:
        """The exit status, once the bot and its workers are gone."""
        await asyncio.shield(self._reading)
        return await self._process.wait()

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> int:
        if self._process.returncode is None:
            self.send(number)
        return await self.ended()

    def usage(self) -> Iterator[Usage]:
        """Workers go by their names only on Linux."""
        for process in self._family():
            with suppress(psutil.NoSuchProcess), process.oneshot():
                kind = "bot" if process.pid == self.pid else process.name()
                seconds = sum(process.cpu_times()[:2])
                yield Usage(process.pid, kind, seconds, process.memory_info().rss / 1e6)

    def cpu_seconds(self) -> float:
        """With that of its workers, also those that have ended."""
        ended = sum(psutil.Process(self.pid).cpu_times()[2:4])
        return ended + sum(usage.cpu_seconds for usage in self.usage())

    def is_busy(self) -> bool:
        """Whether it or a worker has a core, or waits for one or for the disk."""
        working = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        threads = (psutil.Process(t.id) for one in self._family() for t in one.threads())
        return any(one.status() in working for one in (threads if psutil.LINUX else self._family()))

    def _family(self) -> list[psutil.Process]:
        process = psutil.Process(self.pid)
        return [process, *process.children(recursive=True)]

    async def _read(self) -> None:
        at_end = False
        while not at_end:
            line = await self._process.stdout.readline()
            at_end = not line
            async with self._logged:
                self.log += line.decode().splitlines()
                self._logged.notify_all()
