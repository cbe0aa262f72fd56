"""The whole demo, on a database that lasts as long as it does."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import Settings
from demo.community import Community
from demo.league import RobotLeague
from demo.robots import Robots
from demo.server import serving


async def run(
    settings: Settings, *, port: int, language: str, on_ready: Callable[[str], None]
) -> None:
    """Until it is cancelled. `on_ready` is given the page's address. Raises `CannotListen`."""
    with TemporaryDirectory() as folder:
        settings = replace(settings, database=Path(folder, "demo.db"), token=None)
        community = Community(settings, language)
        async with community.running(), serving(community, port) as address:
            on_ready(address)
            async with asyncio.TaskGroup() as group:
                group.create_task(Robots(community).play())
                group.create_task(RobotLeague(community).play())
