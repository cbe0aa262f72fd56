"""A zoo: rows of plots on a lawn, with paths between them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from render.art import Box, Canvas, sprite
from render.art.sprites import Size
from render.trucks.pictures import scenery
from render.trucks.pictures.barn import draw_building, draw_stock, is_crowded
from render.trucks.pictures.changes import News
from render.trucks.pictures.enclosures import (
    PLOT_HEIGHT,
    draw_meadow,
    draw_pen,
    draw_residents,
    offer_enclosure,
    plot_width,
)
from render.trucks.pictures.scenery import Targets
from render.words import Words
from rules.trucks.moves import Place
from rules.trucks.tiles import ZOO, Tile
from rules.trucks.zoo import BARN, PLANS, Zoo

_MARGIN = 14
_PATH = 40
_LOW_BARN = 204
_NARROWEST_BARN = 400
_WIDEST_BARN = 800
_ROWS: Mapping[tuple[int, int], tuple[tuple[Place, ...], ...]] = {
    (4, 2): (("e1", "e2"), (BARN,), ("e4", "e3")),
    (5, 2): (("e1", "e2"), (BARN, "e5"), ("e4", "e3")),
    (4, 3): (("e1", "e4", "e2"), (BARN, "e3")),
    (5, 3): (("e1", "e4", "e2"), (BARN, "e5", "e3")),
}
"""By the plots in all and across. The first three lie in the corners of the real board."""


class _Layout(NamedTuple):
    rows: tuple[tuple[Place, ...], ...]
    heights: tuple[float, ...]
    """The least that each row needs."""
    crowded: bool
    """Whether the barn is."""

    @classmethod
    def of(cls, plots: int, across: int, *, crowded: bool) -> "_Layout":
        rows = _ROWS[plots, across]
        heights = tuple(
            _LOW_BARN if row == (BARN,) and not crowded else PLOT_HEIGHT for row in rows
        )
        return cls(rows, heights, crowded)

    @property
    def height(self) -> float:
        return sum(self.heights) + _PATH * len(self.rows[1:]) + 2 * _MARGIN

    def scale(self, size: Size) -> float:
        width = max(sum(_width(place) + _MARGIN for place in row) for row in self.rows) + _MARGIN
        return min(size[0] / width, size[1] / self.height)

    def boxes(self, lawn: Box) -> Mapping[Place, Box]:
        """Spare room goes first to the barn, and then evenly between the plots."""
        loft = min(lawn.h - self.height, PLOT_HEIGHT - min(self.heights))
        air = (lawn.h - self.height - loft) / len(self.rows)
        boxes, y = {}, _MARGIN + air / 2
        for row, height in zip(self.rows, self.heights, strict=True):
            widths = {place: _width(place) for place in row}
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


def draw_zoo(
    canvas: Canvas,
    box: Box,
    zoo: Zoo,
    plots: int,
    news: News,
    words: Words,
    targets: Targets = (),
    tile: Tile | None = None,
) -> None:
    """A zoo that can grow to so many plots, with the places on offer for `tile`."""
    size = canvas.pixels(box)
    layout, scale, boxes = _laid_out(plots, size, is_crowded(zoo.barn))
    grounds = _grounds(layout, size, len(zoo.enclosures))
    with canvas.inlay(box, grounds, scale, scenery.RADIUS) as lawn:
        for enclosure in zoo.enclosures:
            draw_residents(lawn, boxes[enclosure.name], enclosure, news)
        draw_stock(lawn, boxes[BARN], zoo.barn, news, words)
        for place, text in targets:
            if place == BARN:
                scenery.offer(lawn, boxes[BARN])
                scenery.pointer(lawn, Box(boxes[BARN].x + 10, boxes[BARN].y, 76, 76), text)
            else:
                offer_enclosure(lawn, boxes[place], zoo.enclosure(place), tile, text)


@lru_cache(maxsize=64)
def _laid_out(plots: int, size: Size, crowded: bool) -> tuple[_Layout, float, Mapping[Place, Box]]:
    """The layout for that many pixels, its scale and its boxes."""
    tall, wide = (_Layout.of(plots, across, crowded=False).scale(size) for across in (2, 3))
    # Only for a clear gain, so that plots stay put from one close-up to the next.
    layout = _Layout.of(plots, 3 if wide > 1.1 * tall else 2, crowded=crowded)
    scale = layout.scale(size)
    return layout, scale, layout.boxes(Box(0, 0, size[0] / scale, size[1] / scale))


def _width(place: Place) -> float:
    return _NARROWEST_BARN if place == BARN else plot_width(PLANS[place])


@sprite
def _grounds(layout: _Layout, size: Size, built: int) -> Image.Image:
    """All that stays as it is while so many enclosures are built."""
    canvas = Canvas.covered(scenery.turf(size, ZOO), size, layout.scale(size))
    rows, boxes = layout.rows, layout.boxes(canvas.box)
    paths = [
        Box(-_PATH, boxes[row[0]].bottom - 4, canvas.box.w + 2 * _PATH, _PATH) for row in rows[:-1]
    ]
    for row, above, below in zip(rows, (None, *paths), (*paths, None), strict=True):
        top, bottom = above.y if above else -_PATH, (below or canvas.box.inset(-_PATH)).bottom
        for left, right in pairwise(boxes[place] for place in row):
            if right.x - left.right > _PATH:
                paths.append(Box((left.right + right.x - _PATH) / 2, top, _PATH, bottom - top))
    scenery.lay_paths(canvas, paths)
    scenery.plant(canvas, (scenery.TREE,), [*boxes.values(), *paths])
    for place, box in boxes.items():
        if place == BARN:
            draw_building(canvas, box, crowded=layout.crowded)
        elif place in list(PLANS)[:built]:
            draw_pen(canvas, box, place)
        else:
            draw_meadow(canvas, box)
    return canvas.image
