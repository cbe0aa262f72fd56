import logging

import pytest

from bot import Settings, Tuning
from cogs.tuning import DiscordTuning
from demo.community import Community
from tests.cogs.shortcuts import take_shortcuts
from tests.tables.kit import InThisProcess


@pytest.fixture
async def community(tmp_path, caplog, monkeypatch):
    take_shortcuts(monkeypatch)
    # Settling does not wait for a request that is waiting for its turn.
    tuning = Tuning(discord=DiscordTuning(paced=False), workers=InThisProcess)
    settings = Settings(database=tmp_path / "demo.db", tuning=tuning)
    community = Community(settings, "en")
    async with community.running():
        yield community
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
