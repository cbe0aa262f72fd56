import logging

import pytest

from bot import Settings
from demo.community import Community


@pytest.fixture
async def community(tmp_path, caplog):
    community = Community(Settings(database=tmp_path / "demo.db"), "en")
    async with community.running():
        yield community
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
