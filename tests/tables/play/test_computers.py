"""Which table's computer thinks first."""

import asyncio

import pytest

from opponents import choose
from rules import Chance
from tables.play.computers import Computers
from tests.tables.kit import ANN, BOB


class Noting:
    """Thinkers that note each move's level. Every turn takes them two moves: a draw and a load."""

    def __init__(self):
        self.levels = []

    async def choose(self, game, view, level, seed):
        self.levels.append(level)
        await asyncio.sleep(0)
        state = game.sample(view, Chance(seed))
        draws = [move for move in game.legal_moves(state) if str(move) == "draw"]
        return draws[0] if draws else choose(game, view, "random", Chance(seed))


@pytest.mark.parametrize(
    ("turns", "levels"),
    [
        ([("hard", True), ("hard", True), ("normal", True)], "hard normal normal hard hard hard"),
        ([("easy", False), ("hard", True)], "easy hard hard easy"),
        ([("easy", True), ("normal", True)], "easy easy normal normal"),
    ],
    ids=["a quick computer", "a table where somebody waits", "equals"],
)
async def test_a_more_pressing_turn_waits_for_one_move_at_most(room, turns, levels):
    await room.start("zooloretto", [ANN, BOB])
    loaded, computers = await room.load(), Computers(thinkers := Noting())
    await asyncio.gather(*(computers.turn(loaded, level, awaited=it) for level, it in turns))
    assert thinkers.levels == levels.split()
