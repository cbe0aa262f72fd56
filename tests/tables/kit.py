"""The services of `tables` and `clubs`, without Discord."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

from clubs import ClubServices
from opponents import Thinkers
from tables import Core, TableServices, TableTuning


class InThisProcess:
    """Stands in for a worker, so that a test can patch what it does and need not start it."""

    def __init__(self, *_, **__):
        pass

    async def run(self, job, _seconds):
        return await asyncio.to_thread(pickle.loads(pickle.dumps(job)))

    def close(self):
        pass


class Services(NamedTuple):
    tables: TableServices
    clubs: ClubServices


@asynccontextmanager
async def services_on(database, clock, **tuning):
    core = Core(database, clock, TableTuning(**tuning))
    with ThreadPoolExecutor(1) as threads, closing(Thinkers()) as thinkers:
        tables = TableServices(
            core,
            {},
            threads=threads,
            thinkers=thinkers,
            advisers=thinkers,
            replayer=InThisProcess(),
        )
        try:
            yield Services(tables, ClubServices(core))
        finally:
            await tables.close()
