"""Jobs in other processes."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from workers import NoAnswer, Workers, give_way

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


async def test_jobs_sent_ahead_get_their_own_answers_from_one_process():
    sizes = [n * 40_000 for n in range(20)]  # also more than a pipe holds
    with closing(Workers(1, "test", eager=True)) as workers:
        jobs = (workers.run(partial(bytes, bytes(size)), AMPLE) for size in sizes)
        assert [len(answer) for answer in await asyncio.gather(*jobs)] == sizes
        pids = await asyncio.gather(*(workers.run(os.getpid, AMPLE) for _ in range(6)))
        assert len(set(pids)) == 1


async def test_a_job_behind_one_that_overruns_never_gets_its_answer():
    with closing(Workers(1, "test", eager=True)) as workers:
        late, behind = await asyncio.gather(
            workers.run(partial(time.sleep, 600), 0.2),
            workers.run(partial(str, "own"), AMPLE),
            return_exceptions=True,
        )
        assert "no answer in 0.2 seconds" in str(late)
        assert behind == "own" or isinstance(behind, NoAnswer)
        assert await workers.run(partial(str, "next"), AMPLE) == "next"


async def test_an_answer_that_cannot_be_sent_back_costs_no_worker():
    with closing(Workers(1, "test")) as workers:
        first = await workers.run(os.getpid, AMPLE)
        with pytest.raises(NoAnswer, match=r"^TypeError at"):
            await workers.run(partial(memoryview, b""), AMPLE)
        assert await workers.run(os.getpid, AMPLE) == first


async def test_another_process_starts_only_when_the_first_has_its_hands_full():
    with closing(Workers(3, "test", eager=True)) as workers:

        async def processes_for(jobs):
            return len(set(await asyncio.gather(*(workers.run(slow_pid, AMPLE) for _ in jobs))))

        assert await processes_for(range(2)) == 1
        assert await processes_for(range(9)) == 3


def slow_pid():
    time.sleep(0.3)
    return os.getpid()


async def test_an_idle_worker_ends_but_never_in_a_job():
    with closing(Workers(1, "test", idle_seconds=0.1)) as workers:
        _, pid = await asyncio.gather(workers.run(os.getpid, AMPLE), workers.run(slow_pid, AMPLE))
        async with asyncio.timeout(AMPLE):
            while psutil.pid_exists(pid):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert await workers.run(os.getpid, AMPLE) != pid


async def test_no_job_is_charged_for_preparing_its_worker():
    with closing(Workers(1, "test", prepare=partial(time.sleep, 1.5))) as workers:
        assert await workers.run(partial(str, "in time"), 1) == "in time"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
async def test_a_worker_can_give_way_to_other_processes():
    with closing(Workers(1, "test", prepare=give_way)) as workers:
        assert await workers.run(partial(os.nice, 0), AMPLE) == min(os.nice(0) + 10, 19)


def test_a_painter_or_a_thinker_loads_nothing_that_only_the_bot_needs():
    program = "import sys, opponents.thinkers, render; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"asyncio", "charset_normalizer", "discord"} & {*loaded} == set()
