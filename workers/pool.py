"""A few workers, for whom jobs queue."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from workers.worker import NoAnswer, Worker

T = TypeVar("T")


def usable_cores() -> int:
    """Those that this process may run on, where the system tells."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Workers:
    """At most `size` processes, each started when the others are busy, and again if it is lost."""

    def __init__(
        self,
        size: int,
        name: str,
        *,
        lasting: bool = True,
        eager: bool = False,
        idle_seconds: float | None = None,
        prepare: Callable[[], object] | None = None,
    ) -> None:
        """To give their memory back, those that are not `lasting` end with each job, and any
        that has had none for `idle_seconds` ends too.

        An `eager` one is sent its next job ahead, and loses both if it dies. Each new process
        calls `prepare`, which must pickle, and no job is charged for that time.
        """
        self.size = size
        self._start = partial(Worker, name, prepare)
        self._idle_seconds = idle_seconds if lasting else 0
        self._jobs_each = 2 if eager else 1
        # Each thread waits on one worker, and jobs queue for the threads.
        self._threads = ThreadPoolExecutor(self._jobs_each * size, name)
        self._jobs_of: dict[Worker, int] = {}
        self._idle: dict[Worker, threading.Timer] = {}
        self._lock = threading.Lock()
        self._closed = False

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """What a job, which must pickle, returns. Raises `NoAnswer`.

        The seconds count from when a worker takes it up.
        """
        import asyncio  # here, or each worker's process would hold 5 MB of it for nothing

        return await asyncio.wrap_future(self._threads.submit(self._run, job, seconds))

    def close(self) -> None:
        """End every worker. Jobs already given are treated as if their worker had died."""
        with self._lock:
            self._closed = True
            for worker in list(self._jobs_of):
                self._end(worker)
        self._threads.shutdown()

    def _run(self, job: Callable[[], T], seconds: float) -> T:
        worker = self._take()
        try:
            return worker.run(job, seconds)
        finally:
            self._give_back(worker)

    def _take(self) -> Worker:
        """The least busy, and of those the oldest, whose caches are the warmest."""
        with self._lock:
            if self._closed:
                raise NoAnswer("The workers are closed.")
            for lost in [worker for worker in self._jobs_of if not worker.alive]:
                self._end(lost)
            worker = min(self._jobs_of, key=self._jobs_of.__getitem__, default=None)
            if worker is None or self._jobs_of[worker] == self._jobs_each:
                try:
                    worker = self._start()
                except OSError as error:
                    raise NoAnswer(f"No worker could be started: {error}") from error
            if timer := self._idle.pop(worker, None):
                timer.cancel()
            self._jobs_of[worker] = self._jobs_of.get(worker, 0) + 1
        return worker

    def _give_back(self, worker: Worker) -> None:
        with self._lock:
            if worker not in self._jobs_of:
                return
            self._jobs_of[worker] -= 1
            if self._jobs_of[worker] or self._idle_seconds is None:
                return
            if self._idle_seconds:
                timer = threading.Timer(self._idle_seconds, self._end_if_idle, (worker,))
                self._idle[worker], timer.daemon = timer, True
                timer.start()
            else:
                self._end(worker)

    def _end_if_idle(self, worker: Worker) -> None:
        with self._lock:
            if self._idle.get(worker) is threading.current_thread():
                self._end(worker)

    def _end(self, worker: Worker) -> None:
        del self._jobs_of[worker]
        if timer := self._idle.pop(worker, None):
            timer.cancel()
        worker.stop()
