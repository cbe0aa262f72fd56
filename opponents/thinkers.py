"""Thinking in other processes, so that no table waits for another."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from opponents.player import appraise, check_level, check_move, choose
from opponents.worker import NoAnswer, Worker
from rules import GAMES, Chance, Game

T = TypeVar("T")
View = TypeVar("View")
Move = TypeVar("Move")

BUDGET_SECONDS = 1.0

_log = logging.getLogger("turnpost.thinkers")


class Thinkers:
    """At most `size` worker processes, each started when it is first needed.

    They are sent views, never states. A budget counts from when a worker takes up the question.
    It is only a safety net: the amount of search is fixed, so the seed decides the answer.
    """

    def __init__(self, size: int = 2) -> None:
        # Each thread waits on one worker, and questions queue for the threads.
        self._threads = ThreadPoolExecutor(size, "thinker")
        self._workers: dict[int, Worker] = {}
        self._lock = threading.Lock()
        self._closed = False

    async def choose(
        self,
        game: Game[Any, View, Move, Any],
        view: View,
        level: str,
        seed: str,
        budget_seconds: float = BUDGET_SECONDS,
    ) -> Move:
        """`choose` with `Chance(seed)`, or a quick move if the worker gives no answer."""
        check_level(level)
        job = partial(_choose, game.name, view, level, seed)

        def think() -> Any:
            try:
                return job() if level == "random" else self._ask(job, budget_seconds)
            except NoAnswer as error:
                _log.warning("The %s computer in %s moves quickly: %s", level, game.name, error)
                return _quick_move(game.name, view, level, seed)

        move: Move = await asyncio.get_running_loop().run_in_executor(self._threads, think)
        return move

    async def appraise(
        self,
        game: Game[Any, View, Move, Any],
        view: View,
        seed: str,
        including: Move | None = None,
        budget_seconds: float = BUDGET_SECONDS,
    ) -> list[tuple[Move, float]]:
        """`appraise` with `Chance(seed)`. Raises `NoAnswer`: no values beat made-up ones."""
        if including is not None:
            check_move(game, view, including)
        job = partial(_appraise, game.name, view, seed, including)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._ask, job, budget_seconds)

    def close(self) -> None:
        """End every worker. Questions already asked are treated as if their worker had died."""
        with self._lock:
            self._closed = True
            for worker in self._workers.values():
                worker.stop()
        self._threads.shutdown()

    def _ask(self, job: Callable[[], T], seconds: float) -> T:
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise NoAnswer("The thinkers are closed.")
            worker = self._workers.get(thread)
            if worker is None or not worker.alive:
                try:
                    worker = self._workers[thread] = Worker()
                except OSError as error:
                    raise NoAnswer(f"No worker could be started: {error}") from error
        return worker.run(job, seconds)


def _choose(name: str, view: Any, level: str, seed: str) -> Any:
    return choose(GAMES[name], view, level, Chance(seed))


def _appraise(name: str, view: Any, seed: str, including: Any) -> list[tuple[Any, float]]:
    return appraise(GAMES[name], view, Chance(seed), including)


def _quick_move(name: str, view: Any, level: str, seed: str) -> Any:
    try:
        return _choose(name, view, "normal" if level == "hard" else level, seed)
    except Exception:
        # A poor move is better than a table that can never go on.
        _log.exception("The quick move in %s failed too, and a random one is made", name)
        return _choose(name, view, "random", seed)
