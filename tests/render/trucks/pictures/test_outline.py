import pytest

from render.art import Canvas
from render.trucks.pictures.outline import CELL, junctions, outline
from rules import Chance

SQUARES = [(x, y) for x in range(5) for y in range(5)]


@pytest.mark.parametrize("seed", range(20))
def test_an_outline_holds_just_its_squares_and_joins_those_that_touch(seed):
    cells = set(Chance(seed).shuffled(SQUARES)[: 5 + seed])
    canvas = Canvas(5 * CELL, 5 * CELL, scale=0.2)
    canvas.svg(f'<path d="{outline(cells, 10, 24)}" fill-rule="evenodd"/>', canvas.box)

    def is_filled(x, y):
        return canvas.image.getpixel((x * 20 + 10, y * 20 + 10))[3] > 128

    assert {cell for cell in SQUARES if is_filled(*cell)} == cells
    for x, y in cells:
        assert x == 4 or is_filled(x + 0.5, y) == ((x + 1, y) in cells)
        assert y == 4 or is_filled(x, y + 0.5) == ((x, y + 1) in cells)


def test_each_junction_knows_the_squares_round_it():
    found = junctions({(5, 5), (6, 6)})
    assert len(found) == 7
    assert found[5, 5] == {(1, 1)}
    assert found[6, 6] == {(0, 0), (1, 1)}
    assert found[7, 6] == {(0, 1)}
