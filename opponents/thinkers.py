"""Thinking in other processes, so that no table waits for another."""

import gc
import logging
from functools import partial
from typing import Any, TypeVar

from opponents.player import appraise, check_level, check_move, choose
from rules import AnyGame, Chance, Game
from workers import NoAnswer, Workers, give_way

View = TypeVar("View")
Move = TypeVar("Move")

BUDGET_SECONDS = 1.0

_log = logging.getLogger("turnpost.thinkers")


class Thinkers:
    """At most `size` worker processes, each started when it is first needed.

    They are sent views, never states. A budget counts from when a worker takes up the question.
    It is only a safety net: the amount of search is fixed, so the seed decides the answer.
    """

    def __init__(self, size: int = 2, *, workers: Workers | None = None) -> None:
        """Or they are `workers` that begin with `prepare_to_think` or `prepare_to_advise`."""
        self._workers = workers or Workers(size, "thinker", prepare=prepare_to_think)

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
        job = partial(_choose, game, view, level, seed)
        move: Move
        try:
            move = job() if level == "random" else await self._workers.run(job, budget_seconds)
        except NoAnswer as error:
            import asyncio  # here, since the workers import this module too

            _log.warning("The %s computer in %s moves quickly: %s", level, game.name, error)
            move = await asyncio.to_thread(_quick_move, game, view, level, seed)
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
        job = partial(_appraise, game, view, seed, including)
        return await self._workers.run(job, budget_seconds)

    def close(self) -> None:
        """End every worker. Questions already asked are treated as if their worker had died."""
        self._workers.close()


def prepare_to_think() -> None:
    """To call it, a worker imports the players, which could use up a job's whole budget."""
    gc.freeze()


def prepare_to_advise() -> None:
    prepare_to_think()
    give_way()


# A `Chance` does not pickle, so a worker is sent its seed.
def _choose(game: AnyGame, view: Any, level: str, seed: str) -> Any:
    return choose(game, view, level, Chance(seed))


def _appraise(game: AnyGame, view: Any, seed: str, including: Any) -> list[tuple[Any, float]]:
    return appraise(game, view, Chance(seed), including)


def _quick_move(game: AnyGame, view: Any, level: str, seed: str) -> Any:
    try:
        return _choose(game, view, "normal" if level == "hard" else level, seed)
    except Exception:
        # A poor move is better than a table that can never go on.
        _log.exception("The quick move in %s failed too, and a random one is made", game.name)
        return _choose(game, view, "random", seed)
