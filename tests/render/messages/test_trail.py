import pytest

from render.messages.trail import Trail
from rules.artdecko import ARTDECKO


@pytest.mark.parametrize(
    ("steps", "left"),
    [("3 h A AB", "3"), ("3 h", "3"), ("3 c B AB", "3 c"), ("A B", ""), ("3", "")],
)
def test_back_leaves_a_picker_in_one_press(steps, left):
    assert Trail(ARTDECKO, 1, tuple(steps.split())).back().steps == tuple(left.split())
