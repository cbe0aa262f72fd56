"""Thinking in worker processes."""

import asyncio
import multiprocessing
import os
import time

import pytest

from opponents import LEVELS, NoAnswer, Thinkers, appraise, choose
from rules import GAMES, Chance, IllegalMove
from rules.trucks.moves import Take
from tests.rules.playouts import Table, playout

AMPLE = 60


@pytest.fixture
def thinkers():
    pool = Thinkers(1)
    yield pool
    pool.close()


def question(name="zooloretto", ply=40):
    """A game and its mover's view, with several moves to choose from."""
    table = Table(name, 4)
    state = next(step.state for step in playout(table)[ply:] if len(step.legal) > 2)
    return table.game, table.game.view(state, table.game.to_move(state))


def processes():
    return [child for child in multiprocessing.active_children() if child.name == "thinker"]


class Trap:
    """Pickles a view so that the worker that opens it does something else first."""

    def __init__(self, view, *call):
        self.view, self.call = view, call

    def __getattr__(self, name):
        return getattr(self.view, name)

    def __reduce__(self):
        return self.call


async def test_a_worker_answers_as_this_process_would(thinkers):
    for name in GAMES:
        game, view = question(name)
        for level in LEVELS:
            answer = await thinkers.choose(game, view, level, "seed", AMPLE)
            assert answer == choose(game, view, level, Chance("seed"))
        given = choose(game, view, "random", Chance(2))
        values = await thinkers.appraise(game, view, "seed", given, AMPLE)
        assert values == appraise(game, view, Chance("seed"), given)


async def test_workers_start_when_needed_stay_few_and_end_on_closing():
    others, pool = set(processes()), Thinkers(2)
    await pool.choose(*question(), "random", "seed")
    assert set(processes()) == others
    await asyncio.gather(*(pool.choose(*question(), "easy", str(n), AMPLE) for n in range(8)))
    assert len(set(processes()) - others) == 2
    pool.close()
    pool.close()
    assert set(processes()) <= others


@pytest.mark.parametrize(
    ("call", "budget", "cause"),
    [((os._exit, (1,)), AMPLE, "died"), ((time.sleep, (600,)), 0.05, "no answer in 0.05")],
    ids=["dies", "overruns"],
)
async def test_a_lost_worker_gives_way_to_a_quick_move_and_is_replaced(
    thinkers, caplog, call, budget, cause
):
    game, view = question()
    others = set(processes())
    move = await thinkers.choose(game, Trap(view, *call), "hard", "seed", budget)
    assert move == choose(game, view, "normal", Chance("seed"))
    assert cause in caplog.text
    assert set(processes()) <= others
    assert await thinkers.appraise(game, view, "s", None, AMPLE) == appraise(
        game, view, Chance("s")
    )


async def test_a_worker_that_died_while_idle_costs_no_answer(thinkers, caplog):
    others = set(processes())
    await thinkers.choose(*question(), "easy", "seed", AMPLE)
    [idle] = set(processes()) - others
    idle.kill()
    idle.join()
    await thinkers.choose(*question(), "hard", "seed", AMPLE)
    assert not caplog.records


async def test_no_values_are_made_up_for_a_lost_worker(thinkers):
    game, view = question()
    with pytest.raises(NoAnswer, match="died"):
        await thinkers.appraise(game, Trap(view, os._exit, (1,)), "seed")


async def test_closing_does_not_wait_for_a_thought(thinkers):
    game, view = question()
    asked = [
        asyncio.create_task(thinkers.choose(game, Trap(view, time.sleep, (600,)), "hard", "s", 600))
        for _ in range(2)
    ]
    await asyncio.sleep(0.1)
    thinkers.close()
    assert await asyncio.gather(*asked) == [choose(game, view, "normal", Chance("s"))] * 2


async def test_a_player_that_fails_everywhere_moves_at_random(thinkers, caplog, monkeypatch):
    game, view = question()
    monkeypatch.setattr("opponents.player.STRATEGIES", {})
    move = await thinkers.choose(game, Trap(view, int, ()), "hard", "seed", AMPLE)
    assert move == choose(game, view, "random", Chance("seed"))
    assert "AttributeError" in caplog.text


async def test_a_bad_question_is_refused_and_not_answered_quickly(thinkers):
    with pytest.raises(ValueError, match="genius"):
        await thinkers.choose(*question(), "genius", "seed")
    with pytest.raises(IllegalMove):
        await thinkers.appraise(*question(), "seed", Take(9))
