"""Quicker ways of doing what simcord spends most of its time on."""

import asyncio
from collections.abc import Collection
from types import SimpleNamespace
from typing import Any

from simcord import components, gateway
from simcord.http import router

_MOST_STEPS = 1000
_LONGEST_JOB = 1
"""Past either, simcord takes over the waiting, and says what is stuck."""


def copy_payloads_as_json() -> None:
    """simcord copies every payload several times, and `deepcopy` takes four times as long."""
    vars(gateway)["copy"] = vars(router)["copy"] = SimpleNamespace(deepcopy=_copy_json)
    vars(components)["deepcopy"] = _copy_json


async def run_until_idle(jobs: Collection[asyncio.Future[Any]]) -> None:
    """simcord would look into every task at each step, at a sixth of the cost of a click."""
    loop: Any = asyncio.get_running_loop()
    for _ in range(_MOST_STEPS):
        if loop._ready:
            await asyncio.sleep(0)
        elif not jobs:
            return
        else:
            done, _ = await asyncio.wait(jobs, timeout=_LONGEST_JOB)
            if not done:
                return


def _copy_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copy_json(item) for key, item in value.items()}
    return [_copy_json(item) for item in value] if isinstance(value, list) else value
