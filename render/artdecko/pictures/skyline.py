"""The market's ratings as a city at night, with a skyscraper for each."""

from functools import lru_cache

from render.art import Box, Canvas, sparkle, stamped, theme
from render.artdecko.pictures.ornament import MIDNIGHT, path, tag
from render.words import signed
from rules import Chance


def horizon(canvas: Canvas, box: Box) -> None:
    """Distant roofs, so that an empty market is still a city."""
    canvas.svg(_roofs(box.w, box.h), box)


def tower(canvas: Canvas, plot: Box, height: float, colour: theme.Colour) -> None:
    """A skyscraper with setbacks, standing at the foot of its plot."""
    if height:
        height = round(height)
        box = Box(plot.x, plot.bottom - height, plot.w, height + 1)
        canvas.svg(_skyscraper(box.w, box.h, colour), box)


def news(canvas: Canvas, box: Box, change: int) -> None:
    """How far a rating has just moved, if it has."""
    if change:
        _flash(canvas, box, change)


@stamped
def _flash(canvas: Canvas, box: Box, change: int) -> None:
    tag(canvas, box, signed(change), theme.NEW)
    sparkle(canvas, Box.around(box.x + 2, box.y + 6, box.h * 0.85))


@lru_cache
def _roofs(width: float, height: float) -> str:
    chance, blocks = Chance("roofs"), []
    for left in range(0, round(width), 34):
        top = height * (0.15 + chance.below(60) / 100)
        blocks.append(f"M{left} {height}V{top + 8}h7v-8h16v8h7V{height}Z")
    return f'<path d="{"".join(blocks)}" fill="{theme.mix(MIDNIGHT, "#000000", 0.3)}"/>'


def _skyscraper(width: float, height: float, colour: theme.Colour) -> str:
    drop, markup = min(width * 0.22, height / 3), ""
    for tier, (inset, shade) in enumerate(((0, 0.3), (0.13, 0.15), (0.28, 0))):
        left, right, top = width * inset, width * (1 - inset), drop * (2 - tier)
        block = path([(left, top), (right, top), (right, height), (left, height)])
        markup += f'<path d="{block}" fill="{theme.mix(colour, MIDNIGHT, shade)}"/>'
    windows = "".join(f"M{width * at:.0f} {height - 4}V{drop}" for at in (0.39, 0.5, 0.61))
    return markup + (
        f'<path d="{windows}" stroke="{theme.mix(colour, MIDNIGHT, 0.55)}" stroke-linecap="butt" '
        f'stroke-width="{width * 0.05}" stroke-dasharray="{width * 0.12} {width * 0.05}"/>'
    )
