"""A zoo: rows of plots on a lawn, with paths between them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PIL import Image

from render.art import Box, kept
from render.art.sprites import Size
from render.trucks.pictures import scenery
from render.trucks.pictures.barn import draw_barn
from render.trucks.pictures.changes import News
from render.trucks.pictures.enclosures import (
    PLOT_HEIGHT,
    draw_enclosure,
    draw_meadow,
    offer_enclosure,
    plot_width,
)
from render.trucks.pictures.scenery import Targets
from render.words import Words
from rules.trucks.moves import Place
from rules.trucks.tiles import ZOO, Tile
from rules.trucks.zoo import BARN, PLANS, Zoo

_Rows = tuple[tuple[Place, ...], ...]

_MARGIN = 14
_PATH = 40
_BARN = (400, 204)
"""The least room that the barn needs."""
_WIDEST_BARN = 800


@kept
def zoo_image(
    zoo: Zoo,
    plots: int,
    size: Size,
    news: News,
    words: Words,
    targets: Targets = (),
    tile: Tile | None = None,
) -> Image.Image:
    """A zoo that can grow to so many plots, with the places on offer for `tile`."""
    tall, wide = _in_rows(plots, 2), _in_rows(plots, 3)
    # Only for a clear gain, so that plots stay put from one close-up to the next.
    rows = wide if _scale(wide, size) > 1.05 * _scale(tall, size) else tall
    canvas = scenery.lawn(size, _scale(rows, size), ZOO)
    canvas.image.paste(_grounds(rows, size))
    boxes = _lay_out(rows, canvas.box)
    for name in list(PLANS)[len(zoo.enclosures) : plots]:
        draw_meadow(canvas, boxes[name])
    for enclosure in zoo.enclosures:
        draw_enclosure(canvas, boxes[enclosure.name], enclosure, news)
    draw_barn(canvas, boxes[BARN], zoo.barn, news, words)
    for place, text in targets:
        if place == BARN:
            scenery.offer(canvas, boxes[BARN])
            scenery.pointer(canvas, Box(boxes[BARN].x + 10, boxes[BARN].y, 76, 76), text)
        else:
            offer_enclosure(canvas, boxes[place], zoo.enclosure(place), tile, text)
    return canvas.image


def _in_rows(plots: int, across: int) -> _Rows:
    places = (*list(PLANS)[:plots], BARN)
    return tuple(places[start : start + across] for start in range(0, len(places), across))


def _width(place: Place) -> float:
    return _BARN[0] if place == BARN else plot_width(PLANS[place])


def _height(row: Sequence[Place]) -> float:
    return _BARN[1] if row == (BARN,) else PLOT_HEIGHT


def _scale(rows: _Rows, size: Size) -> float:
    width = max(sum(_width(place) + _MARGIN for place in row) for row in rows) + _MARGIN
    height = sum(_height(row) + _PATH for row in rows) - _PATH + 2 * _MARGIN
    return min(size[0] / width, size[1] / height)


def _lay_out(rows: _Rows, lawn: Box) -> Mapping[Place, Box]:
    """Spare room goes first to the barn, and then evenly between the plots."""
    boxes = {}
    spare = lawn.h - 2 * _MARGIN + _PATH - sum(_height(row) + _PATH for row in rows)
    loft = min(spare, PLOT_HEIGHT - _height(rows[-1]))
    air = (spare - loft) / len(rows)
    y = _MARGIN + air / 2
    for row in rows:
        widths = {place: _width(place) for place in row}
        height = _height(row)
        if BARN in row:
            free = lawn.w - sum(widths.values()) - 2 * _MARGIN * (len(row) + 1)
            widths[BARN] = min(_WIDEST_BARN, widths[BARN] + max(0, free))
            height += loft
        x = gap = (lawn.w - sum(widths.values())) / (len(row) + 1)
        for place, width in widths.items():
            boxes[place] = Box(x, y, width, height)
            x += width + gap
        y += height + _PATH + air
    return boxes


@kept
def _grounds(rows: _Rows, size: Size) -> Image.Image:
    canvas = scenery.lawn(size, _scale(rows, size), ZOO)
    boxes = _lay_out(rows, canvas.box)
    paths = [
        Box(-_PATH, boxes[row[0]].bottom - 4, canvas.box.w + 2 * _PATH, _PATH) for row in rows[:-1]
    ]
    for row, above, below in zip(rows, (None, *paths), (*paths, None), strict=True):
        top, bottom = above.y if above else -_PATH, (below or canvas.box.inset(-_PATH)).bottom
        for left, right in pairwise(boxes[place] for place in row):
            if right.x - left.right > _PATH:
                paths.append(Box((left.right + right.x - _PATH) / 2, top, _PATH, bottom - top))
    scenery.lay_paths(canvas, paths)
    scenery.plant(canvas, [scenery.TREE], [*boxes.values(), *paths])
    return canvas.image
