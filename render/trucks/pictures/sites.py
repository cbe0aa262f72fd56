"""Choosing an expansion: its shapes, and the park with a small marker on each site.

Sites overlap, but their middles lie a space apart. So each is drawn at half size about its middle.
"""

from collections.abc import Mapping, Sequence

from render.art import Box, Canvas, coin_chip, recorded, theme
from render.art.theme import CHOICE, INK, WHITE
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.outline import CELL, outline
from render.trucks.pictures.park import WATER, Ground, draw_life, draw_paving
from render.trucks.room import inlets
from rules.trucks.grid import ENTRANCE, LARGE, Shape, shape_of
from rules.trucks.moves import Build
from rules.trucks.park import Expansion, Park
from rules.trucks.tiles import AQUA

_BUILDING_LAND = theme.mix(scenery.LAWNS[AQUA], WHITE, 0.35)
_MARKER = 0.94
"""In spaces."""
_CHANNEL = 40
"""Room for the width of the water that runs to a site."""


def draw_shapes(canvas: Canvas, box: Box, builds: Sequence[Build]) -> None:
    """Each with its price, in the order of the buttons."""
    for spot, build in zip(box.pack(len(builds), box.h, 30, 1.5), builds, strict=True):
        figure, price = spot.cut_left(spot.w * 0.6, 6)
        cells = dict(zip(LARGE, figure.fit().grid(2, 2, 4), strict=True))
        for cell in shape_of(build.spaces):
            canvas.rect(cells[cell], CHOICE, 8)
        coin_chip(canvas, price, build.cost)


def draw_sites(canvas: Canvas, park: Park, sites: Mapping[Expansion, str]) -> None:
    """All over a park's lawn. Water runs from a basin to each site that it could grow onto."""
    land = frozenset[str]().union(*sites)
    ground = Ground.fitting(park.spaces | ENTRANCE | land, canvas.box, canvas.scale)
    taken = [row.inset(-6) for row in ground.rows(park.spaces | ENTRANCE | land)]
    scenery.plant(canvas, (scenery.PALM, scenery.PALM, scenery.TREE), taken)
    for box in map(ground.box, land):
        canvas.rect(box.scaled(0.94), _BUILDING_LAND, box.w / 7)
    draw_paving(canvas, ground, park)
    markers = {site: _marker(ground, site) for site in sites}
    watered = {site: inlets(park, site) for site in sites}
    for site, marker in markers.items():
        for space in watered[site].values():
            _draw_channel(canvas, ground.box(space), marker)
    draw_life(canvas, ground, park, News())
    for site, text in sites.items():
        _draw_marker(canvas, markers[site], shape_of(site), text, is_wet=bool(watered[site]))


def _marker(ground: Ground, site: Expansion) -> Box:
    boxes = [ground.box(space) for space in site]
    side = boxes[0].w
    x, y = min(box.x for box in boxes) + side, min(box.y for box in boxes) + side
    return Box.around(x, y, side * _MARKER)


def _draw_channel(canvas: Canvas, pool: Box, marker: Box) -> None:
    right, down = (to - start for start, to in zip(pool.centre, marker.centre, strict=True))
    across, deep = round(right / pool.w * CELL), round(down / pool.w * CELL)
    width, height = abs(across) + _CHANNEL, abs(deep) + _CHANNEL
    # One drawing serves for both ways along a diagonal.
    top, bottom = _CHANNEL / 2, height - _CHANNEL / 2
    start, end = (top, bottom) if across * deep >= 0 else (bottom, top)
    line = f'd="M{top} {start} {width - top} {end}"'
    middle, unit = pool.moved(right / 2, down / 2).centre, pool.w / CELL
    canvas.svg(
        f'<path {line} stroke="{WHITE}" stroke-width="34"/>'
        f'<path {line} stroke="{WATER}" stroke-width="22"/>',
        Box.around(*middle, width * unit, height * unit),
        (width, height),
    )


@recorded
def _draw_marker(canvas: Canvas, box: Box, shape: Shape, text: str, *, is_wet: bool) -> None:
    """The expansion in small, with its letter towards the corner."""
    edge = outline(set(shape), -16, 26)
    canvas.svg(
        f'<path d="{edge}" transform="translate(24 24)" fill="{WATER if is_wet else CHOICE}" '
        f'stroke="{WHITE}" stroke-width="14"/>',
        box,
        (2 * CELL + 48, 2 * CELL + 48),
    )
    across, down = (sum(steps) / len(shape) for steps in zip(*shape, strict=True))
    spot = Box.around(*box.at(0.5 + (across - 0.5) * 0.6, 0.5 + (down - 0.5) * 0.6), box.w * 0.72)
    ink, halo = (INK, WATER) if is_wet else (WHITE, CHOICE)
    canvas.text(text, spot, ink, size=box.w * 0.62, outline=halo)
