"""A zoo or a park in brief: every herd, stall, coworker and stored kind."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from render.art import Box, Canvas, new_mark, stamped, theme, width_of
from render.art.lettering import CAP_HEIGHT
from render.art.sprites import snapped
from render.art.theme import INK, WHITE, Colour
from render.trucks.pictures import barn, buildings
from render.trucks.pictures.changes import News
from render.trucks.pictures.enclosures import PASTURE
from render.trucks.pictures.park import WATER
from render.trucks.pictures.pieces import draw_coworker, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, SAND
from rules.trucks.park import DEPOT, Park
from rules.trucks.tiles import KIND, MARK, Tile
from rules.trucks.zoo import BARN, Zoo

_GAP = 4
_TWO_ROWS = 96
_THREE_ROWS = 240
"""The heights from which a summary has so many rows."""
_PEN, _POOL, _GABLE = 1.8, 1.5, 0.45
"""Widths, in row heights."""
_LOW = 80
_LESSER = 0.66
_BARN_SIGN = "M14 88V46L26 22 50 10 74 22 86 46V88ZM34 88V54H66V88M34 54 66 88M66 54 34 88"
_DEPOT_SIGN = "M14 88V34L50 14 86 34V88ZM32 48H68M32 61H68M32 74H68"


def draw_zoo_summary(canvas: Canvas, box: Box, zoo: Zoo, news: News) -> None:
    stalls = [(each.name, stall) for each in zoo.enclosures for stall in each.stalls]
    kinds = Counter(KIND[tile] for tile in zoo.barn)
    widths = [_PEN if enclosure.animals else 1 for enclosure in zoo.enclosures]
    pens, street, store = _divide(box, widths, len(stalls), len(kinds))
    for spot, enclosure in zip(pens, zoo.enclosures, strict=True):
        _draw_herd(canvas, spot, enclosure.animals, enclosure.plan.spaces)
        if enclosure.name in news.places or news.animals_at(enclosure.name):
            new_mark(canvas, spot.inset(2))
    for spot, (name, stall) in zip(_from_left(street, len(stalls)), stalls, strict=True):
        draw_tile(canvas, spot, stall, new=stall in news.at(name))
    inside = _draw_store(canvas, store, _BARN_SIGN, barn.RED, barn.DARK)
    for spot, (kind, count) in zip(_from_left(inside, len(kinds)), kinds.items(), strict=True):
        alike = [tile for tile in zoo.barn if KIND[tile] == kind]
        draw_tile(canvas, spot, _face(alike), count=count)
    if news.touches(BARN):
        new_mark(canvas, store.inset(2))


def draw_park_summary(canvas: Canvas, box: Box, park: Park, news: News) -> None:
    widths = [_POOL if n < len(park.basins) else 0.6 for n in range(park.basin_limit)]
    pools, street, store = _divide(box, widths, len(park.coworkers), min(2, len(park.depot)))
    for spot in pools[len(park.basins) :]:
        canvas.rect(spot, SAND, spot.h / 5)
    for spot, basin in zip(pools, park.basins, strict=False):
        _draw_herd(canvas, spot, basin.animals, None)
        if any(map(news.at, basin.spaces)):
            new_mark(canvas, spot.inset(2))
    if news.places - {DEPOT}:
        new_mark(canvas, box.inset(2))
    for spot, post in zip(_from_left(street, len(park.coworkers)), park.coworkers, strict=True):
        draw_coworker(canvas, spot, post)
    if news.hires:
        new_mark(canvas, street.inset(2))
    inside = _draw_store(canvas, store, _DEPOT_SIGN, buildings.STEEL, buildings.DARK)
    _draw_stack(canvas, inside, park.depot)
    if news.touches(DEPOT):
        new_mark(canvas, store.inset(2))


def _divide(
    box: Box, herds: Sequence[float], extras: int, stored: int
) -> tuple[list[Box], Box, Box]:
    """Room for herds of these widths, so many stalls or coworkers, and the barn or the depot.

    Rivals buy from the store and load trucks with it in mind, so the extras give way to it.
    """
    store = _GABLE + max(1, stored)
    if box.h < _TWO_ROWS:
        street = 0.5 * max(2, ceil(extras / 2)) if extras else 0
        *spots, street_box, store_box = _share(box, [*herds, street, store])
        return spots, street_box, store_box
    if box.h < _THREE_ROWS:
        top, foot = box.rows(2, _GAP)
        street = min(extras, max(2, foot.w / foot.h - store - 0.2))
        street_box, store_box = _share(foot, [street, store])
        return _share(top, herds, stretch=False), street_box, store_box
    foot, top = box.cut_bottom(box.h * 0.36, _GAP)
    street_box, top = top.cut_right(box.w / 7 if extras else 0, _GAP if extras else 0)
    return top.grid(ceil(len(herds) / 2), 2, _GAP)[: len(herds)], street_box, foot


def _share(row: Box, widths: Sequence[float], *, stretch: bool = True) -> list[Box]:
    """Boxes of these widths, in row heights, narrowed to fit. The last may take what is over."""
    unit = min(row.h, (row.w - _GAP * sum(map(bool, widths[:-1]))) / sum(widths))
    unit = snapped(int(unit))
    boxes = []
    for width in widths[:-1]:
        box, row = row.cut_left(width * unit, _GAP if width else 0)
        boxes.append(box)
    return [*boxes, row if stretch else row._replace(w=widths[-1] * unit)]


def _from_left(box: Box, count: int) -> list[Box]:
    return box._replace(w=min(box.w, count * (box.h + 2))).pack(count, box.h, gap=2)


def _draw_herd(canvas: Canvas, box: Box, animals: Sequence[Tile], spaces: int | None) -> None:
    """In an enclosure of so many spaces, or else in a basin."""
    if spaces is None:
        edge, ground = WHITE, theme.mix(WATER, WHITE, 0.35)
    else:
        edge, ground = DARK_WOOD, PASTURE if len(animals) < spaces else theme.GOLD
    _draw_ground(canvas, box, edge, ground)
    # In a low row the tile covers the rim, for every pixel counts.
    figure = box if box.h < _LOW else box.inset(_rim(box))
    if animals:
        tile, figure = figure.cut_left(min(figure.h, figure.w * (0.58 if spaces else 0.68)))
        draw_tile(canvas, tile, _face(animals))
    ink = INK if animals else theme.mix(ground, INK, 0.55)
    _draw_count(canvas, figure.cut_right(_rim(box))[1], len(animals), spaces, ink)


@stamped
def _draw_count(canvas: Canvas, box: Box, count: int, spaces: int | None, ink: Colour) -> None:
    """The count in large, and in small the spaces that it is out of."""
    large, small = str(count), f"/{spaces}" if spaces else ""
    ems = width_of(large, 1) + width_of(small, _LESSER)
    size = int(min(box.h * 0.72, box.w * 0.96 / ems))
    left, right = Box.around(*box.centre, ems * size, box.h).cut_left(width_of(large, size))
    canvas.text(large, left.inset(-2, 0), ink, size=size)
    if small:
        baseline = right.inset(-2, 0).moved(0, size * (1 - _LESSER) * CAP_HEIGHT / 2)
        canvas.text(small, baseline, ink, size=size * _LESSER)


@stamped
def _draw_ground(canvas: Canvas, box: Box, edge: Colour, ground: Colour) -> None:
    canvas.rect(box, edge, box.h / 5)
    canvas.rect(box.inset(_rim(box)), ground, box.h / 5 - _rim(box))


def _rim(box: Box) -> float:
    return max(2, box.h / 22)


def _face(alike: Sequence[Tile]) -> Tile:
    """One tile to stand for several of a kind: one that could still breed, if there is one."""
    return next((tile for tile in alike if MARK[tile] in ("m", "f")), KIND[alike[0]])


def _draw_store(canvas: Canvas, box: Box, sign: str, wall: Colour, dark: Colour) -> Box:
    """A barn or a depot, with its sign at the left. Returns the room inside."""
    canvas.rect(box, wall, box.h / 5)
    gable, inside = box.inset(2).cut_left(min(box.h * _GABLE, box.w / 5))
    strokes = f'<path d="{sign}" fill="none" stroke="#fff3dc" stroke-width="8"/>'
    canvas.svg(strokes, gable.fit(), (100, 100))
    canvas.rect(inside, dark, box.h / 5 - 3)
    return inside.inset(0, -2) if box.h < _LOW else inside.inset(box.h / 40)


def _draw_stack(canvas: Canvas, box: Box, depot: Sequence[Tile]) -> None:
    """From the top tile at the left, as many as fit, and the number of those beneath."""
    room = max(2, int(box.w / (0.85 * box.h)))
    shown = depot[::-1][: room if len(depot) <= room else room - 1]
    spots = box._replace(w=min(box.w, room * box.h)).columns(room, 2)
    for spot, tile in zip(spots, shown, strict=False):
        draw_tile(canvas, spot, tile)
    if hidden := len(depot) - len(shown):
        canvas.text(f"+{hidden}", spots[-1], WHITE, size=box.h * 0.6)
