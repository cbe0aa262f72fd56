"""Jobs in other processes."""

import os
from contextlib import closing
from functools import partial

import psutil
import pytest

from workers import NoAnswer, Workers

AMPLE = 60


async def test_a_job_that_fails_tells_where_but_not_what_and_leaves_its_worker_fit():
    with closing(Workers(1, "test")) as workers:
        first = await workers.run(os.getpid, AMPLE)
        with pytest.raises(NoAnswer, match=r"^ValueError at") as failure:
            await workers.run(partial(int, "a hidden hand"), AMPLE)
        assert "hidden" not in str(failure.value)
        assert await workers.run(os.getpid, AMPLE) == first != os.getpid()


async def test_a_worker_that_is_not_lasting_ends_with_its_job():
    with closing(Workers(1, "test", lasting=False)) as workers:
        for _ in range(2):
            assert not psutil.pid_exists(await workers.run(os.getpid, AMPLE))
