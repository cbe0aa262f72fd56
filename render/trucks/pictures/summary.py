"""A zoo or a park in a strip or two: every herd, stall, coworker and stored kind."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from render.art import Box, Canvas, kept, new_mark, theme
from render.art.sprites import Size
from render.art.theme import INK, WHITE, Colour
from render.trucks.pictures import barn, buildings
from render.trucks.pictures.changes import News
from render.trucks.pictures.enclosures import PASTURE
from render.trucks.pictures.park import WATER
from render.trucks.pictures.pieces import draw_coworker, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, LAWNS, SAND
from rules.trucks.park import DEPOT, Park
from rules.trucks.tiles import KIND, MARK, ZOO, Tile
from rules.trucks.zoo import BARN, Zoo

_GAP = 5
_BLEED = 20
_BARN_SIGN = "M14 88V46L26 22 50 10 74 22 86 46V88ZM34 88V54H66V88M34 54 66 88M66 54 34 88"
_DEPOT_SIGN = "M14 88V34L50 14 86 34V88ZM32 48H68M32 61H68M32 74H68"


@kept
def zoo_summary(zoo: Zoo, plots: int, size: Size, news: News) -> Image.Image:
    canvas, box = _sheet(size)
    stalls = [(each.name, stall) for each in zoo.enclosures for stall in each.stalls]
    pens, street, store = _divide(box, len(stalls))
    spots = pens.columns(plots, _GAP)
    for spot in spots[len(zoo.enclosures) :]:
        canvas.rect(spot, theme.mix(LAWNS[ZOO], INK, 0.12), spot.h / 5)
    for spot, enclosure in zip(spots, zoo.enclosures, strict=False):
        _draw_herd(canvas, spot, enclosure.animals, enclosure.plan.spaces)
        if enclosure.name in news.places or news.animals_at(enclosure.name):
            new_mark(canvas, spot.inset(2))
    for spot, (name, stall) in zip(_from_left(street, len(stalls)), stalls, strict=True):
        draw_tile(canvas, spot, stall, new=stall in news.at(name))
    inside = _draw_store(canvas, store, _BARN_SIGN, barn.RED, barn.DARK)
    kinds = Counter(KIND[tile] for tile in zoo.barn)
    for spot, (kind, count) in zip(_from_left(inside, len(kinds)), kinds.items(), strict=True):
        alike = [tile for tile in zoo.barn if KIND[tile] == kind]
        draw_tile(canvas, spot, _face(alike), count=count)
    if news.touches(BARN):
        new_mark(canvas, store.inset(2))
    return canvas.image


@kept
def park_summary(park: Park, size: Size, news: News) -> Image.Image:
    canvas, box = _sheet(size)
    pools, street, store = _divide(box, len(park.coworkers))
    spots = pools.columns(max(4, park.basin_limit), _GAP)[: park.basin_limit]
    for spot in spots[len(park.basins) :]:
        canvas.rect(spot, SAND, spot.h / 5)
    for spot, basin in zip(spots, park.basins, strict=False):
        _draw_herd(canvas, spot, basin.animals, None)
        if any(map(news.at, basin.spaces)):
            new_mark(canvas, spot.inset(2))
    if news.places - {DEPOT}:
        new_mark(canvas, pools.inset(2))
    for spot, post in zip(_from_left(street, len(park.coworkers)), park.coworkers, strict=True):
        draw_coworker(canvas, spot, post)
    if news.hires:
        new_mark(canvas, street.inset(2))
    inside = _draw_store(canvas, store, _DEPOT_SIGN, buildings.STEEL, buildings.DARK)
    _draw_stack(canvas, inside, park.depot)
    if news.touches(DEPOT):
        new_mark(canvas, store.inset(2))
    return canvas.image


def _sheet(size: Size) -> tuple[Canvas, Box]:
    """A canvas with a clear margin round the strip, for marks to reach into."""
    canvas = Canvas(size[0] + 2 * _BLEED, size[1] + 2 * _BLEED)
    return canvas, canvas.box.inset(_BLEED)


def _divide(box: Box, extras: int) -> tuple[Box, Box, Box]:
    """Room for the herds, for so many stalls or coworkers, and for the barn or the depot."""
    if box.h > 96:
        herds, rest = box.cut_top((box.h - _GAP) / 2, _GAP)
    else:
        herds, rest = box.cut_left(box.w * 0.56, _GAP)
    street, store = rest.cut_left(min(extras * rest.h, rest.w * 0.4), _GAP if extras else 0)
    return herds, street, store


def _from_left(box: Box, count: int) -> list[Box]:
    return box._replace(w=min(box.w, count * (box.h + 2))).pack(count, box.h, gap=2)


def _draw_herd(canvas: Canvas, box: Box, animals: Sequence[Tile], spaces: int | None) -> None:
    """In an enclosure of so many spaces, or else in a basin."""
    if spaces is None:
        edge, ground = WHITE, theme.mix(WATER, WHITE, 0.35)
    else:
        edge, ground = DARK_WOOD, PASTURE if len(animals) < spaces else theme.GOLD
    canvas.rect(box, edge, box.h / 5)
    canvas.rect(box.inset(3), ground, box.h / 5 - 3)
    figure, count = box.inset(4), str(len(animals))
    if animals and figure.w < 1.15 * figure.h:  # no room beside the tile, so it bears the count
        if spaces:
            figure = _draw_gauge(canvas, figure, len(animals), spaces)
        draw_tile(canvas, figure, _face(animals), count=len(animals))
        return
    if animals:
        tile, figure = figure.cut_left(min(figure.h, figure.w * 0.55), 2)
        draw_tile(canvas, tile, _face(animals))
    if spaces and figure.w > 50:
        count += f"/{spaces}"
    elif spaces:
        figure = _draw_gauge(canvas, figure, len(animals), spaces)
    ink = INK if animals else theme.mix(ground, INK, 0.55)
    canvas.text(count, figure.inset(1, 0), ink, size=min(40, box.h * 0.68, figure.w))


def _draw_gauge(canvas: Canvas, box: Box, animals: int, spaces: int) -> Box:
    """A notch for each space, along the foot of the box. Returns the room above."""
    gauge, room = box.inset(1, 2).cut_bottom(9, 1)
    for index, notch in enumerate(gauge.columns(spaces, 1.5)):
        canvas.rect(notch, INK if index < animals else WHITE, 1)
    return room


def _face(alike: Sequence[Tile]) -> Tile:
    """One tile to stand for several of a kind: one that could still breed, if there is one."""
    return next((tile for tile in alike if MARK[tile] in ("m", "f")), KIND[alike[0]])


def _draw_store(canvas: Canvas, box: Box, sign: str, wall: Colour, dark: Colour) -> Box:
    """A barn or a depot, with its sign at the left. Returns the room inside."""
    canvas.rect(box, wall, box.h / 5)
    gable, inside = box.inset(3).cut_left(min(box.h * 0.7, box.w / 7))
    strokes = f'<path d="{sign}" fill="none" stroke="#fff3dc" stroke-width="8"/>'
    canvas.svg(strokes, gable.fit(), (100, 100))
    canvas.rect(inside, dark, box.h / 5 - 3)
    return inside.inset(2)


def _draw_stack(canvas: Canvas, box: Box, depot: Sequence[Tile]) -> None:
    """From the top tile at the left, as many as fit, and the number of those beneath."""
    room = max(2, int(box.w / min(box.h, 44)))
    shown = depot[::-1][: room if len(depot) <= room else room - 1]
    spots = box._replace(w=min(box.w, room * box.h)).columns(room, 2)
    for spot, tile in zip(spots, shown, strict=False):
        draw_tile(canvas, spot, tile)
    if hidden := len(depot) - len(shown):
        canvas.text(f"+{hidden}", spots[-1], WHITE, size=32)
