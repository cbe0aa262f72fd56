"""A water park: paved spaces and pools on a lawn, between its coworkers' posts and its depot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from render.art import Box, Canvas, kept, sparkle, theme
from render.art.sprites import Size
from render.art.theme import CHOICE, INK, NEW, WHITE
from render.trucks.pictures import buildings, scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.outline import CELL, Cell, outline
from render.trucks.pictures.pieces import draw_animal, draw_coworker
from render.trucks.pictures.scenery import SAND, Targets
from render.words import Words
from rules.trucks.grid import COORDINATES, ENTRANCE, Space, in_reading_order
from rules.trucks.park import Park
from rules.trucks.tiles import AQUA

WATER = "#39b4e6"
_LEAST_ROOM = (720, 440)
"""In the units that the buildings are measured in."""
_POOL = [
    (1, f'fill="{WHITE}" stroke="#8fa9b5" stroke-width="2"'),
    (7, 'fill="#1787c2"'),
    (12, f'fill="{WATER}"'),
]
_RIPPLES = (
    '<path d="M16 80q6 5 12 0t12 0t12 0M60 72q6 5 12 0t12 0M18 26q5 4 10 0t10 0" fill="none" '
    'stroke="#a8e6fa" stroke-width="3"/>'
)
_GLOW = [(0, f'fill="none" stroke="{ink}" stroke-width="{w}"') for ink, w in ((INK, 13), (NEW, 8))]
_VERGE = 0.2
"""The lawn that always shows round the spaces, in spaces."""


@dataclass(frozen=True)
class _Ground:
    """Where spaces lie when all of those given are fitted into a box."""

    first: Cell
    corner: Box

    @classmethod
    def fitting(cls, spaces: Iterable[Space], room: Box) -> "_Ground":
        columns, rows = zip(*(COORDINATES[space] for space in spaces), strict=True)
        across, down = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
        side = min(room.w / (across + 2 * _VERGE), room.h / (down + 2 * _VERGE))
        whole = Box.around(*room.centre, across * side, down * side)
        return cls((min(columns), min(rows)), whole._replace(w=side, h=side))

    def box(self, space: Space) -> Box:
        column, row = COORDINATES[space]
        side = self.corner.w
        return self.corner.moved((column - self.first[0]) * side, (row - self.first[1]) * side)

    def paint(self, canvas: Canvas, spaces: Iterable[Space], *layers: tuple[float, str]) -> None:
        """The spaces as one shape, once for each layer: an inset and SVG attributes."""
        points = {COORDINATES[space]: space for space in spaces}
        left, top = min(x for x, _ in points), min(y for _, y in points)
        cells = {(x - left, y - top) for x, y in points}
        across, down = max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1
        side, bleed = self.corner.w, _VERGE * CELL
        origin = self.corner.moved((left - self.first[0]) * side, (top - self.first[1]) * side)
        paths = "".join(f'<path d="{outline(cells, by, 24)}" {style}/>' for by, style in layers)
        canvas.svg(
            f'<g transform="translate({bleed} {bleed})" fill-rule="evenodd">{paths}</g>',
            Box(origin.x, origin.y, across * side, down * side).inset(-_VERGE * side),
            (across * CELL + 2 * bleed, down * CELL + 2 * bleed),
        )


class _Layout(NamedTuple):
    depot: Box
    posts: Box
    ground: _Ground


@kept
def park_image(
    park: Park, size: Size, news: News, words: Words, targets: Targets = ()
) -> Image.Image:
    canvas = _lawn(size)
    layout = _lay_out(canvas.box, park.spaces)
    depot, posts, ground = layout
    canvas.image.paste(_grounds(park.spaces, layout, size))
    _draw_life(canvas, ground, park, news)
    offered = dict(targets)
    buildings.draw_posts(canvas, posts, park, news, offered, words)
    buildings.draw_depot(canvas, depot, park, news, offered, words)
    _offer_spaces(canvas, ground, park, offered)
    return canvas.image


def _lawn(size: Size) -> Canvas:
    return scenery.lawn(size, min(size[0] / _LEAST_ROOM[0], size[1] / _LEAST_ROOM[1]), AQUA)


def _lay_out(lawn: Box, spaces: frozenset[Space]) -> _Layout:
    """The lawn's shape alone decides where the buildings stand, so that they stay put."""
    depot, beside = lawn.inset(10).cut_right(buildings.DEPOT_WIDTH)
    ways = (beside.cut_bottom(buildings.BOOTH_HEIGHT), beside.cut_left(buildings.POSTS_WIDTH))
    posts, rest = max(ways, key=lambda way: way[1].fit().w)
    return _Layout(depot, posts, _Ground.fitting(spaces | ENTRANCE, rest))


@kept
def _grounds(spaces: frozenset[Space], layout: _Layout, size: Size) -> Image.Image:
    canvas = _lawn(size)
    depot, posts, ground = layout
    taken = [ground.box(space).scaled(1.15) for space in spaces | ENTRANCE]
    first, *_, last = (ground.box(space) for space in sorted(ENTRANCE))
    drive = Box(first.x + first.w * 0.68, last.bottom, first.w * 0.76, canvas.box.h)
    blocked = any(drive.overlaps(ground.box(space).inset(1)) for space in spaces)
    paths = [] if blocked else [drive]
    if posts.w > posts.h:
        paths.append(Box(-20, posts.centre[1], canvas.box.w + 40, posts.h))
    scenery.lay_paths(canvas, paths)
    scenery.plant(
        canvas, [scenery.PALM, scenery.PALM, scenery.TREE], [depot, posts, *paths, *taken]
    )
    kerb = f'fill="#d9bf88" stroke="{scenery.DARK_WOOD}" stroke-width="3"'
    ground.paint(canvas, spaces | ENTRANCE, (-7, kerb))
    _pave(canvas, ground, spaces)
    buildings.draw_entrance(canvas, Box(first.x, first.y, 2 * first.w, last.bottom - first.y))
    return canvas.image


def _pave(canvas: Canvas, ground: _Ground, spaces: Iterable[Space]) -> None:
    for space in spaces:
        box = ground.box(space)
        chequer = sum(COORDINATES[space]) % 2
        canvas.rect(box.scaled(0.95), theme.mix(SAND, WHITE, 0.15 + 0.25 * chequer), box.w / 7)


def _draw_life(canvas: Canvas, ground: _Ground, park: Park, news: News) -> None:
    """Pools, animals and trainers. What is new gets one frame, so as not to cut a pool up."""
    for basin in park.basins:
        ground.paint(canvas, basin.spaces, *_POOL)
    arrived = {space for space in park.spaces if news.at(space) or space in news.hires}
    arrived -= park.empty_spaces
    built = news.places & park.spaces
    if arrived or built:
        ground.paint(canvas, arrived | built, *_GLOW)
    for space, animal in park.animals.items():
        canvas.svg(_RIPPLES, ground.box(space), (CELL, CELL))
        draw_animal(canvas, ground.box(space), animal)
    for space in park.trainers:
        draw_coworker(canvas, ground.box(space).scaled(0.86), space)
    for space in (*sorted(arrived), *in_reading_order(built)[:1]):
        sparkle(canvas, ground.box(space).part(-0.08, -0.18, 0.46, 0.46))


def _offer_spaces(canvas: Canvas, ground: _Ground, park: Park, offered: Mapping[str, str]) -> None:
    for space in sorted(park.spaces.intersection(offered)):
        box = ground.box(space)
        if space not in park.empty_spaces:  # a trainer who may be moved stays in sight
            canvas.rect(box.scaled(0.95), CHOICE, box.w / 7, box.w / 16)
            box = box.part(0.42, 0.42, 0.6, 0.6)
        scenery.lettered_space(canvas, box, offered[space])
