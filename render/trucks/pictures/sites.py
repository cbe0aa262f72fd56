"""Choosing an expansion: its shapes, and a plan of the park for each site, since sites overlap."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from render.art import Box, Canvas, card, coin_chip, label, theme
from render.art.theme import CHOICE, INK, WHITE, Colour
from render.trucks.pictures.buildings import draw_entrance
from render.trucks.pictures.park import WATER
from render.trucks.pictures.pieces import draw_coworker, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, LAWNS, SAND
from rules.trucks.grid import COORDINATES, ENTRANCE, LARGE, Space, shape_of
from rules.trucks.moves import Build
from rules.trucks.park import Expansion, Park
from rules.trucks.tiles import AQUA, KIND

_LAWN = theme.mix(LAWNS[AQUA], WHITE, 0.25)
_GAP = 10
_VERGE = 0.5
"""The lawn round a plan, in spaces."""


def draw_shapes(canvas: Canvas, box: Box, builds: Sequence[Build]) -> None:
    """Each with its price, in the order of the buttons."""
    for spot, build in zip(box.pack(len(builds), box.h, 30, 1.5), builds, strict=True):
        figure, price = spot.cut_left(spot.w * 0.6, 6)
        cells = dict(zip(LARGE, figure.fit().grid(2, 2, 4), strict=True))
        for cell in shape_of(build.spaces):
            canvas.rect(cells[cell], CHOICE, 8)
        coin_chip(canvas, price, build.cost)


def draw_plans(canvas: Canvas, box: Box, park: Park, sites: Mapping[Expansion, str]) -> None:
    """The whole park once for each site, all to one scale."""
    ground = park.spaces | ENTRANCE
    extents = [_bounds(ground.union(site)) for site in sites]
    across, down = (max(sides) + _VERGE for sides in zip(*(e[2:] for e in extents), strict=True))
    spots = box.pack(len(sites), box.h, _GAP, across / down)
    for spot, (site, text) in zip(spots, sites.items(), strict=True):
        card(canvas, spot, _LAWN, 14)
        cells = _cells(ground.union(site), spot, spot.w / across)
        _fill(canvas, (cells[space] for space in ground), DARK_WOOD, -2)
        gate = cells[min(ENTRANCE)]
        draw_entrance(canvas, gate._replace(w=2 * gate.w, h=2 * gate.h))
        _fill(canvas, (cells[space] for space in park.spaces), SAND, 1)
        _fill(canvas, (cells[space] for space in park.animals), WATER, 0)
        for space, animal in park.animals.items():
            draw_tile(canvas, cells[space].inset(1), KIND[animal])
        for space in park.trainers:
            draw_coworker(canvas, cells[space], space)
        _fill(canvas, (cells[space] for space in site), WHITE, -4)
        _fill(canvas, (cells[space] for space in site), CHOICE, -0.5)
        label(canvas, _clearest_corner(spot, cells, site), text, INK)


def _bounds(spaces: Iterable[Space]) -> Box:
    columns, rows = zip(*map(COORDINATES.__getitem__, spaces), strict=True)
    left, top = min(columns), min(rows)
    return Box(left, top, max(columns) - left + 1, max(rows) - top + 1)


def _cells(spaces: Collection[Space], box: Box, side: float) -> dict[Space, Box]:
    """Where the spaces lie when centred in the box."""
    (column, row), (x, y) = _bounds(spaces).centre, box.centre
    first = Box(x - column * side, y - row * side, side, side)
    return {space: first.moved(*(side * n for n in COORDINATES[space])) for space in spaces}


def _fill(canvas: Canvas, cells: Iterable[Box], colour: Colour, inset: float) -> None:
    for cell in cells:
        canvas.rect(cell.inset(inset), colour, 2)


def _clearest_corner(box: Box, cells: Mapping[Space, Box], site: Expansion) -> Box:
    """For the letter: never on the site, and on as little of the park as may be."""
    side = (box.w + box.h) / 6
    corners = (
        Box(x, y, side, side) for y in (box.y, box.bottom - side) for x in (box.x, box.right - side)
    )

    def covered(corner: Box) -> tuple[bool, int]:
        under = {space for space, cell in cells.items() if corner.overlaps(cell)}
        return not under.isdisjoint(site), len(under - ENTRANCE)

    return min(corners, key=covered)
