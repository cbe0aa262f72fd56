"""One process that does one job at a time, and can be stopped in the middle of it."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")

START_SECONDS = 30
"""Starting Python takes long on a busy machine, and is not charged to a job."""


class NoAnswer(Exception):
    """The job failed, or its process died or ran out of time."""


@dataclass(frozen=True)
class Pickled(Generic[T]):
    """A job that is pickled once, by whoever wants to know whether it has been done before."""

    data: bytes

    @staticmethod
    def of(job: Callable[[], T]) -> "Pickled[T]":
        return Pickled(pickle.dumps(job))

    def __call__(self) -> T:
        answer: T = pickle.loads(self.data)()
        return answer


class Worker:
    """Any thread may `run` a job or `stop` the worker. A second job waits ready in the pipe."""

    def __init__(self, name: str, prepare: Callable[[], object] | None) -> None:
        # A fork would copy the locks that other threads hold at that moment.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(far_end, prepare), name=name, daemon=True
        )
        self._ready = False
        self._sending, self._receiving = threading.Lock(), threading.Lock()
        self._stopping = threading.Lock()
        with far_end:
            self._process.start()

    @property
    def alive(self) -> bool:
        with self._stopping:
            return self._process.is_alive()

    def run(self, job: Callable[[], T], seconds: float) -> T:
        """What a job, which must pickle, returns in the process. Raises `NoAnswer`."""
        try:
            self._send(pickle.dumps(job))
            answer: T | NoAnswer = pickle.loads(self._receive(seconds))
        except (EOFError, OSError) as error:
            self.stop()
            late = isinstance(error, TimeoutError)
            raise NoAnswer(str(error) if late else "The worker died.") from error
        if isinstance(answer, NoAnswer):
            raise answer
        return answer

    def stop(self) -> None:
        with self._stopping:
            self._process.kill()
            self._process.join()

    def _send(self, job: bytes) -> None:
        """Returns once the next answer is this job's."""
        with self._sending:
            if not self._ready:
                self._await(START_SECONDS)
                self._ready = self._pipe.recv()
            self._pipe.send_bytes(job)
            self._receiving.acquire()

    def _receive(self, seconds: float) -> bytes:
        try:
            if not self.alive:
                raise EOFError  # what is left in the pipe may be an earlier job's answer
            self._await(seconds)
            return self._pipe.recv_bytes()
        finally:
            self._receiving.release()

    def _await(self, seconds: float) -> None:
        if not self._pipe.poll(seconds):
            self.stop()  # at once, or the next job would take this one's answer for its own
            raise TimeoutError(f"The worker gave no answer in {seconds:g} seconds.")


def give_way() -> None:
    """Prepares a worker for long jobs, which are to get only the time that the others leave."""
    if sys.platform != "win32":
        os.nice(10)


def _serve(pipe: Connection, prepare: Callable[[], object] | None) -> None:
    # Ctrl-C reaches every process of a terminal. This one ends when its parent does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):  # Linux shows this name in `top`
        Path("/proc/self/comm").write_text(multiprocessing.current_process().name)
    if prepare:
        prepare()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps(pickle.loads(job)())
    except Exception as error:
        # This is logged, and the error's own message could quote a hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        return pickle.dumps(NoAnswer(f"{type(error).__name__} at\n{where}"))
