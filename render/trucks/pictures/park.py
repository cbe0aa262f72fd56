"""A water park: paved spaces and pools on a lawn, between its coworkers' posts and its depot."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, groupby
from typing import NamedTuple

from PIL import Image

from render.art import Box, Canvas, recorded, sparkle, sprite, theme
from render.art.pastes import Pastes, clustered, placed
from render.art.sprites import Size, rasterised, snapped
from render.art.theme import CHOICE, INK, NEW, WHITE
from render.trucks.pictures import buildings, scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.outline import CELL, Cell, junctions, outline
from render.trucks.pictures.pieces import draw_animal, draw_coworker
from render.trucks.pictures.scenery import SAND, Targets
from render.words import Words
from rules.trucks.grid import COORDINATES, ENTRANCE, Space, in_reading_order
from rules.trucks.park import Park
from rules.trucks.tiles import AQUA

WATER = "#39b4e6"
_LEAST_ROOM = (720, 440)
"""In the units that the buildings are measured in."""
_Layers = tuple[tuple[float, str], ...]
"""For each, an inset and SVG attributes."""
_KERB = ((-7, f'fill="#d9bf88" stroke="{scenery.DARK_WOOD}" stroke-width="3"'),)
_POOL = (
    (1, f'fill="{WHITE}" stroke="#8fa9b5" stroke-width="2"'),
    (7, 'fill="#1787c2"'),
    (12, f'fill="{WATER}"'),
)
_GLOW = tuple(
    (0, f'fill="none" stroke="{ink}" stroke-width="{w}"') for ink, w in ((INK, 13), (NEW, 8))
)
_VERGE = 0.2
"""The lawn that always shows round the spaces, in spaces."""


@dataclass(frozen=True)
class Ground:
    """Where spaces lie when all of those given are fitted into a box."""

    first: Cell
    corner: Box

    @classmethod
    def fitting(cls, spaces: Iterable[Space], room: Box, scale: float) -> "Ground":
        """On whole pixels, so that the pieces of a shape meet without a seam."""
        columns, rows = zip(*(COORDINATES[space] for space in spaces), strict=True)
        across, down = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
        fit = min(room.w / (across + 2 * _VERGE), room.h / (down + 2 * _VERGE))
        side = 2 * snapped(int(fit * scale / 2)) / scale
        whole = Box.around(*room.centre, across * side, down * side)
        corner = Box(round(whole.x * scale) / scale, round(whole.y * scale) / scale, side, side)
        return cls((min(columns), min(rows)), corner)

    def box(self, space: Space) -> Box:
        return self.at(*COORDINATES[space])

    def rows(self, spaces: Iterable[Space]) -> Iterator[Box]:
        """From the first to the last of these spaces in each row."""
        cells = sorted((row, column) for column, row in map(COORDINATES.__getitem__, spaces))
        for row, in_row in groupby(cells, key=lambda cell: cell[0]):
            columns = [column for _, column in in_row]
            width = (columns[-1] - columns[0] + 1) * self.corner.w
            yield self.at(columns[0], row)._replace(w=width)

    def paint(self, canvas: Canvas, spaces: Iterable[Space], layers: _Layers) -> None:
        """The spaces as one shape, from a piece for each point where four squares meet."""
        left, top, (side, _) = canvas.area(self.at(-0.5, -0.5))
        canvas.play(_shape(frozenset(spaces), layers, side), left, top)

    def at(self, column: float, row: float) -> Box:
        x, y, side, _ = self.corner
        return Box(
            x + (column - self.first[0]) * side, y + (row - self.first[1]) * side, side, side
        )


@lru_cache(maxsize=512)
def _shape(spaces: frozenset[Space], layers: _Layers, side: int) -> Pastes:
    pieces = junctions({COORDINATES[each] for each in spaces}).items()
    return clustered(
        placed(_piece(squares, layers, (side, side)), column * side, row * side)
        for (column, row), squares in pieces
    )


@sprite
def _piece(squares: frozenset[Cell], layers: _Layers, size: Size) -> Image.Image:
    """The middle of two squares by two, of which these belong to the shape."""
    paths = "".join(f'<path d="{outline(squares, by, 24)}" {style}/>' for by, style in layers)
    markup = f'<g transform="translate({-CELL / 2} {-CELL / 2})">{paths}</g>'
    return rasterised(markup, (CELL, CELL), size)


class _Layout(NamedTuple):
    depot: Box
    posts: Box
    ground: Ground


def draw_park(
    canvas: Canvas, box: Box, park: Park, news: News, words: Words, targets: Targets = ()
) -> None:
    with park_lawn(canvas, box) as lawn:
        depot, posts, ground = _lay_out(lawn.box, lawn.scale, park.spaces)
        _draw_surroundings(lawn, lawn.box, park.spaces)
        draw_paving(lawn, ground, park)
        draw_life(lawn, ground, park, news)
        offered = dict(targets)
        buildings.draw_posts(lawn, posts, park, news, offered, words)
        buildings.draw_depot(lawn, depot, park, news, offered, words)
        _offer_spaces(lawn, ground, park, offered)


def park_lawn(canvas: Canvas, box: Box) -> AbstractContextManager[Canvas]:
    size = canvas.pixels(box)
    scale = min(size[0] / _LEAST_ROOM[0], size[1] / _LEAST_ROOM[1])
    return canvas.inlay(box, scenery.turf(size, AQUA), scale, scenery.RADIUS)


@lru_cache(maxsize=64)
def _lay_out(lawn: Box, scale: float, spaces: frozenset[Space]) -> _Layout:
    """The lawn's shape alone decides where the buildings stand, so that they stay put."""
    depot, beside = lawn.inset(10).cut_right(buildings.DEPOT_WIDTH)
    ways = (beside.cut_bottom(buildings.BOOTH_HEIGHT), beside.cut_left(buildings.POSTS_WIDTH))
    posts, rest = max(ways, key=lambda way: way[1].fit().w)
    return _Layout(depot, posts, Ground.fitting(spaces | ENTRANCE, rest, scale))


@recorded
def _draw_surroundings(canvas: Canvas, lawn: Box, spaces: frozenset[Space]) -> None:
    depot, posts, ground = _lay_out(lawn, canvas.scale, spaces)
    taken = [row.inset(-row.h * 0.075) for row in ground.rows(spaces | ENTRANCE)]
    gate = _gate(ground)
    drive = Box(gate.x + gate.w * 0.34, gate.bottom, gate.w * 0.38, lawn.h)
    blocked = any(drive.overlaps(ground.box(space).inset(1)) for space in spaces)
    paths = [] if blocked else [drive]
    if posts.w > posts.h:
        paths.append(Box(-20, posts.centre[1], lawn.w + 40, posts.h))
    scenery.lay_paths(canvas, paths)
    scenery.plant(
        canvas, (scenery.PALM, scenery.PALM, scenery.TREE), [*taken, depot, posts, *paths]
    )


def _gate(ground: Ground) -> Box:
    corner = ground.box(min(ENTRANCE))
    return corner._replace(w=2 * corner.w, h=2 * corner.h)


def draw_paving(canvas: Canvas, ground: Ground, park: Park) -> None:
    """The spaces within their kerb, and the entrance."""
    ground.paint(canvas, park.spaces | ENTRANCE, _KERB)
    for first, length in _runs(park.spaces.difference(park.animals)):
        row = ground.at(*first)
        _draw_slabs(canvas, Box(row.x, row.y, row.w * length, row.h), length, sum(first) % 2)
    buildings.draw_entrance(canvas, _gate(ground))


def _runs(spaces: Iterable[Space]) -> Iterator[tuple[Cell, int]]:
    """The first of each unbroken row of them, and its length."""
    cells = {COORDINATES[space] for space in spaces}
    for column, row in cells:
        if (column - 1, row) not in cells:
            yield (column, row), next(n for n in count(1) if (column + n, row) not in cells)


@recorded
def _draw_slabs(canvas: Canvas, row: Box, length: int, chequer: int) -> None:
    for index, box in enumerate(row.columns(length), chequer):
        canvas.rect(box.scaled(0.95), theme.mix(SAND, WHITE, 0.15 + 0.25 * (index % 2)), box.w / 7)


def draw_life(canvas: Canvas, ground: Ground, park: Park, news: News) -> None:
    """Pools, animals and trainers. What is new gets one frame, so as not to cut a pool up."""
    for basin in park.basins:
        ground.paint(canvas, basin.spaces, _POOL)
    arrived = {space for space in park.spaces if news.at(space) or space in news.hires}
    arrived -= park.empty_spaces
    built = news.places & park.spaces
    if arrived or built:
        ground.paint(canvas, arrived | built, _GLOW)
    for space, animal in park.animals.items():
        draw_animal(canvas, ground.box(space), animal)
    for space in park.trainers:
        draw_coworker(canvas, ground.box(space).scaled(0.86), space)
    for space in (*sorted(arrived), *in_reading_order(built)[:1]):
        sparkle(canvas, ground.box(space).part(-0.08, -0.18, 0.46, 0.46))


def _offer_spaces(canvas: Canvas, ground: Ground, park: Park, offered: Mapping[str, str]) -> None:
    for space in sorted(park.spaces.intersection(offered)):
        box = ground.box(space)
        if space not in park.empty_spaces:  # a trainer who may be moved stays in sight
            canvas.rect(box.scaled(0.95), CHOICE, box.w / 7, box.w / 16)
            box = box.part(0.42, 0.42, 0.6, 0.6)
        scenery.lettered_space(canvas, box, offered[space])
