import pytest

from db import Database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "not" / "yet" / "turnpost.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


@pytest.fixture
async def at_rest(path):
    """A closed database, in which the fact "kept" is "yes"."""
    database = await Database.open(path)
    async with database.writing() as queries:
        await queries.facts.save("kept", "yes")
    await database.close()
    return path
