"""Colours that tell things apart stay apart for the colour-blind.

The simulations are those of Machado, Oliveira and Fernandes (2009), at full severity.
"""

from itertools import combinations
from math import dist

import pytest
from PIL import ImageColor

from render.art import theme
from render.artdecko.pictures.symbols import COLOURS
from render.trucks.pictures import pieces
from rules.artdecko.cards import STYLES

SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
"""From linear sRGB, with white as 1, 1, 1."""
PLAINLY_APART = 20
"""In CIELAB, where about 2 can just be seen."""

SETS = {
    "seats": [theme.seat_colour(seat) for seat in range(1, 6)],
    "styles": [COLOURS[style] for style in STYLES],
    "sorts": pieces.SORT_COLOURS.values(),
    "stalls": pieces.AWNINGS.values(),
    "markers": pieces.MARK_COLOURS.values(),
    "uniforms": [*pieces.UNIFORMS.values(), pieces.TRAINER_UNIFORM],
    "highlights": [theme.NEW, theme.CHOICE, theme.INK],
}


def times(matrix, colour):
    return [min(1, max(0, sum(a * b for a, b in zip(row, colour, strict=True)))) for row in matrix]


def seen(colour, sight):
    levels = (level / 255 for level in ImageColor.getrgb(colour))
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
    xyz = times(TO_XYZ, times(SIGHTS[sight], linear))
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def confused(colours, sight):
    pairs = combinations(colours, 2)
    return [pair for pair in pairs if dist(*(seen(each, sight) for each in pair)) < PLAINLY_APART]


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("name", SETS)
def test_colours_that_tell_things_apart_stay_apart(name, sight):
    assert confused(SETS[name], sight) == []


def test_the_simulation_does_confuse_red_with_green():
    assert confused(["#e03e52", "#2c9a55"], "deuteranopia")
    assert not confused(["#e03e52", "#2c9a55"], "usual")
