import itertools
import logging
import os
from dataclasses import fields
from pathlib import Path

import pytest

from bot import Settings, Tuning, Turnpost
from cogs.tuning import DiscordTuning
from demo.simulation.environments import StillEnv
from tables import TableTuning
from tests.cogs.kit import World
from tests.cogs.openapi import check_requests
from tests.cogs.shortcuts import take_shortcuts
from tests.rules.artdecko.tables import numbers
from tests.tables.kit import InThisProcess


def tuning_for(test):
    """`@pytest.mark.tuned(name=value)` sets a field of any of the three kinds of tuning."""
    seeds = itertools.count()
    values = {
        "new_seed": lambda: f"seed {next(seeds)}",
        "workers": InThisProcess,
        # A timer that goes off in real time, on a slow machine, would move the simulated clock.
        "patience_seconds": 3600,
        "check_step_seconds": 3600,
        "autoplay_retry_seconds": 3600,
        "heartbeat_seconds": 24 * 3600,
        # Tests click faster than people can, and than Discord would allow.
        "paced": False,
        "survey_seconds": 0,
        "thread_gap_seconds": 0,
        "directory_seconds": 0,
        "rate_limited": False,
    }
    for marker in reversed(list(test.iter_markers("tuned"))):
        values |= marker.kwargs

    def take(kind):
        return kind(**{f.name: values.pop(f.name) for f in fields(kind) if f.name in values})

    return Tuning(tables=take(TableTuning), discord=take(DiscordTuning), **values)


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog):
    """Fails the test on any logged error, and on any request that Discord would not take.

    Games are dealt from fixed seeds. Pictures are drawn only under `@pytest.mark.pictures`.
    """
    take_shortcuts(monkeypatch, pictures=request.node.get_closest_marker("pictures"))
    settings = Settings(database=tmp_path / "turnpost.db", tuning=tuning_for(request.node))
    env = StillEnv(Turnpost(settings))
    await env.start()
    try:
        world = World(env, settings)
        await env.settle()
        yield world
    finally:
        await env.bot.disassemble()
        await env.shutdown()

    env.raise_errors()
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, caplog.handler.format(errors[0])
    if reference := os.environ.get("TURNPOST_REFERENCE"):
        check_requests(world.requests, Path(reference, "discord-openapi.json"))


@pytest.fixture
def ann(world):
    return world.person("Ann")


@pytest.fixture
def bob(world):
    return world.person("Bob")


@pytest.fixture
def mia(world):
    return world.person("Mia", administrator=True)


@pytest.fixture
def spectator(world):
    return world.person("Sam")


@pytest.fixture
async def zoo(world, ann, bob):
    """Zooloretto has begun between Ann and Bob."""
    await world.start("zooloretto", [ann, bob])


@pytest.fixture
async def short_art_decko(world):
    """Ratings rise so fast that a game is over in a few rounds."""
    await world.restart(editions={"artdecko": numbers({"galleries.rises": [20] * 4})})
