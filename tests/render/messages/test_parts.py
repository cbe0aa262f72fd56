import pytest

from render.messages.parts import player_name
from tables.plain import Player


@pytest.mark.parametrize("name", ["Gizmo", "🤖 Gizmo"])
def test_a_computer_wears_one_robot(name):
    assert player_name(Player(name, level="normal")) == "🤖 Gizmo"
