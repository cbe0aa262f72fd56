"""Stopping as cleanly for SIGTERM as for Ctrl-C."""

import asyncio
import signal
from collections.abc import Awaitable
from contextlib import suppress


async def until_terminated(work: Awaitable[object]) -> None:
    running = asyncio.ensure_future(work)
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
    with suppress(asyncio.CancelledError):
        await running
