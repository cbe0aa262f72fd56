import asyncio
import itertools
import logging
import os
import pickle
from io import BytesIO
from pathlib import Path

import pytest
import simcord
from PIL import Image

from bot import Settings, Turnpost
from render import Picture
from tests.cogs.kit import World
from tests.cogs.openapi import check_requests


def png(_picture):
    """Named like the method that it replaces, which pickling looks up."""
    Image.new("RGB", (3, 2)).save(blank := BytesIO(), "PNG")
    return blank.getvalue()


class InThisProcess:
    """Stands in for the painter, so that a test can patch what it does and need not start it."""

    def __init__(self, *_, **__):
        pass

    async def run(self, job, _seconds):
        return await asyncio.to_thread(pickle.loads(pickle.dumps(job)))

    def close(self):
        pass


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog):
    """Fails the test on any logged error, and on any request that Discord would not take.

    Games are dealt from fixed seeds. Pictures are drawn only under `@pytest.mark.pictures`.
    """
    seeds = itertools.count()
    monkeypatch.setattr("tables.life.lobby._new_seed", lambda: f"seed {next(seeds)}")
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
    # A timer that goes off in real time, on a slow machine, would move the simulated clock.
    monkeypatch.setattr("cogs.calls.answering._PATIENCE", 3600)
    monkeypatch.setattr("tables.timing.timers._HEARTBEAT", 24 * 3600)
    # Tests click faster than people can, and than Discord would allow.
    monkeypatch.setattr("cogs.posting.delivery._BURST", 10**9)
    monkeypatch.setattr("bot.Workers", InThisProcess)
    if not request.node.get_closest_marker("rate_limited"):
        monkeypatch.setattr("cogs.calls.door.MOST_A_MINUTE", {})
    if not request.node.get_closest_marker("pictures"):
        monkeypatch.setattr(Picture, "png", png)

    settings = Settings(database=tmp_path / "turnpost.db")
    env = simcord.Env(Turnpost(settings), shard_count=1, settle_timeout=60)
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
def spectator(world):
    return world.person("Sam")


@pytest.fixture
async def zoo(world, ann, bob):
    """Zooloretto has begun between Ann and Bob."""
    await world.start("zooloretto", [ann, bob])
