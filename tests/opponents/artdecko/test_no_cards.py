"""Where all starting gold has an ability, a player can use up every card."""

import pytest

from opponents.player import LEVELS, choose
from rules import Chance
from rules.artdecko import ARTDECKO
from tests.rules.artdecko.tables import ended, holding, table


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["", "gold1-rumour"])
def test_computers_play_on(level, hand):
    state = ended(holding(table(players=2), 2, hand))
    while ARTDECKO.turn(state) < 4:
        view = ARTDECKO.view(state, ARTDECKO.to_move(state))
        state, _ = ARTDECKO.play(state, choose(ARTDECKO, view, level, Chance(1)))
    assert ARTDECKO.to_move(state) == 2
