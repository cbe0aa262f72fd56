"""Each level is better than the one below. benchmarks/strength.py says by how much."""

import pytest

from opponents import choose
from rules import GAMES, Chance, Setup


def lead(game, levels, seed):
    """Of the first level over the second, in a whole game whose every move is checked."""
    state, chance = game.start(Setup(players=2, seed=seed)), Chance(seed)
    while seat := game.to_move(state):
        state, _ = game.play(state, choose(game, game.view(state, seat), levels[seat - 1], chance))
    first, second = game.scores(state)
    return first.total - second.total


@pytest.mark.parametrize("name", ["zooloretto", "artdecko"])
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("hard", "easy")])
def test_the_better_level_is_ahead_over_both_seats_of_a_deal(name, better, worse):
    game = GAMES[name]
    assert lead(game, (better, worse), name) > lead(game, (worse, better), name)
