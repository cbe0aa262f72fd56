"""A few workers, for whom jobs queue."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from workers.worker import NoAnswer, Worker

T = TypeVar("T")


class Workers:
    """At most `size` processes, each started when it is needed, and again if it is lost."""

    def __init__(self, size: int, name: str, *, lasting: bool = True, eager: bool = False) -> None:
        """Those that are not `lasting` end with each job, and so give their memory back.

        An `eager` one is sent its next job ahead, and loses both if it dies.
        """
        self._size, self._name, self._lasting = size, name, lasting
        # Each thread waits on one worker, and jobs queue for the threads.
        self._threads = ThreadPoolExecutor(2 * size if eager else size, name)
        self._slots: dict[int, int] = {}
        self._workers: dict[int, Worker] = {}
        self._lock = threading.Lock()
        self._closed = False

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """What a job, which must pickle, returns. Raises `NoAnswer`.

        The seconds count from when a worker takes it up.
        """
        return await asyncio.wrap_future(self._threads.submit(self._run, job, seconds))

    def close(self) -> None:
        """End every worker. Jobs already given are treated as if their worker had died."""
        with self._lock:
            self._closed = True
            for worker in self._workers.values():
                worker.stop()
        self._threads.shutdown()

    def _run(self, job: Callable[[], T], seconds: float) -> T:
        worker = self._own_worker()
        try:
            return worker.run(job, seconds)
        finally:
            if not self._lasting:
                worker.stop()

    def _own_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise NoAnswer("The workers are closed.")
            slot = self._slots.setdefault(threading.get_ident(), len(self._slots) % self._size)
            worker = self._workers.get(slot)
            if worker is None or not worker.alive:
                try:
                    worker = self._workers[slot] = Worker(self._name)
                except OSError as error:
                    raise NoAnswer(f"No worker could be started: {error}") from error
        return worker
