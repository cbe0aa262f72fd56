"""The trucks, waiting on the road."""

from functools import lru_cache

from render.art import (
    Box,
    Canvas,
    card,
    drawn_name,
    label,
    new_mark,
    seat_badge,
    stamped,
    theme,
)
from render.art.theme import CHOICE, INK, PAPER, WHITE, Colour
from render.trucks.pictures.changes import truck_news
from render.trucks.pictures.pieces import SORT_COLOURS, draw_emblem, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, WOOD, pointer
from render.trucks.scene import TruckScene
from rules.trucks.position import Position, Truck
from rules.trucks.tiles import Sort

LANE = 146
_ASPHALT = "#565d68"
_UNSORTED = "#d7dbe0"
_SLOT = 94
_CAB = 84
_HEIGHT = 136
_ACROSS = 3


def lanes_for(position: Position, width: float) -> int:
    needed = sum(map(_length, position.trucks))
    return 1 if needed <= width else 2


def draw_road(canvas: Canvas, box: Box) -> None:
    card(canvas, box, _ASPHALT)
    for lane in _lanes(box):
        _draw_dashes(canvas, Box(lane.x + 20, lane.bottom - 22, lane.w - 40, 5))


def draw_trucks(canvas: Canvas, box: Box, scene: TruckScene) -> Box:
    """On the road in that box. Returns what they leave free of the last lane."""
    position = scene.view.position
    lanes = _lanes(box)
    across = len(position.trucks) if len(lanes) == 1 else _ACROSS
    gap = (box.w - sum(map(_length, position.trucks[:across]))) / (across + 1)
    for index, truck in enumerate(position.trucks):
        if index % across == 0:
            free = lanes[index // across]
        spot, free = free.cut_left(gap + _length(truck))
        place = Box(spot.x + gap, spot.y + 7, _length(truck), _HEIGHT)
        _draw_truck(canvas, place.aligned(canvas.scale), scene, index + 1)
    return free


def draw_lane(
    canvas: Canvas, box: Box, scene: TruckScene, number: int, *, with_drawn: bool
) -> None:
    """One truck alone, perhaps as it would be with the drawn tile on it."""
    position = scene.view.position
    truck, drawn = position.trucks[number - 1], position.drawn
    card(canvas, box, _ASPHALT)
    spot = Box(box.right - _length(truck) - 7, box.centre[1] - _HEIGHT / 2, _length(truck), _HEIGHT)
    _draw_dashes(canvas, Box(box.x + 14, spot.bottom + 10, box.w - 28, 5))
    if drawn and with_drawn:
        truck = Truck(truck.size, (*truck.tiles, drawn.tile), drawn.sort)
    _draw_laden(canvas, spot, position, truck, number, new=int(with_drawn))


def draw_lorry(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A little truck, as the sign that a player has taken one."""
    length = _length(Truck(1))
    load = f'<rect x="6" y="22" width="{_SLOT - 4}" height="76" rx="8" fill="{WOOD}"/>'
    canvas.svg(load + _chassis(length, colour), box.fit(length / _HEIGHT), (length, _HEIGHT))


def _lanes(road: Box) -> list[Box]:
    return road.rows(round(road.h / LANE))


@stamped
def _draw_dashes(canvas: Canvas, line: Box) -> None:
    for dash in line.columns(int((line.w + 40) / 70), 32):
        canvas.pill(dash, "#8d949e")


def _length(truck: Truck) -> int:
    return truck.size * _SLOT + 8 + _CAB


def _draw_laden(
    canvas: Canvas, box: Box, position: Position, truck: Truck, number: int, new: int
) -> None:
    """With so many of its last tiles marked as new."""
    sort, signed = _sort_of(position, truck), len(position.piles) > 1
    _draw_body(canvas, box, truck.size, sort, taken=bool(truck.taken_by), signed=signed)
    label(canvas, Box(box.right - _CAB + 8, box.y + 50, 56, 56), str(number), PAPER)
    for index, (slot, tile) in enumerate(zip(_bed(box, truck.size)[1], truck.tiles, strict=False)):
        draw_tile(canvas, slot, tile, new=index >= len(truck.tiles) - new)


def _draw_truck(canvas: Canvas, box: Box, scene: TruckScene, number: int) -> None:
    position = scene.view.position
    truck, changes = position.trucks[number - 1], truck_news(scene.events)[number]
    _draw_laden(canvas, box, position, truck, number, changes)
    bed, slots = _bed(box, truck.size)
    if truck.taken_by:
        _draw_taker(canvas, bed.inset(4, 11), scene, truck.taken_by, new=changes > 0)
    elif position.drawn and number in position.trucks_for(position.drawn.sort):
        canvas.rect(slots[len(truck.tiles)], theme.mix(CHOICE, WHITE, 0.7), 12)
        pointer(canvas, slots[len(truck.tiles)].inset(10), "")
    elif truck.sort is None and (kept := position.kept_for()):
        notice, key = bed.inset(4, 14), "picture-kept" if truck.size > 2 else "picture-kept-short"
        card(canvas, notice, PAPER, 12)
        canvas.text(scene.words(key, sort=kept), notice.inset(6, 2), size=42)


@stamped
def _draw_body(
    canvas: Canvas, box: Box, size: int, sort: Sort | None, *, taken: bool, signed: bool
) -> None:
    """A truck in the colour of its sort, and if `signed` with that sort's emblem."""
    body = _chassis(box.w, SORT_COLOURS[sort] if sort else _UNSORTED)
    canvas.svg(f'<g opacity=".4">{body}</g>' if taken else _crates(size) + body, box)
    if sort and signed:
        window = Box(box.right - _CAB + 15, box.y + 10, 38, 38)
        draw_emblem(canvas, window, sort, theme.mix(SORT_COLOURS[sort], INK, 0.25))
        for slot in () if taken else _bed(box, size)[1]:
            draw_emblem(canvas, slot.scaled(0.5).moved(0, 14), sort, "#ffffff90")


@lru_cache(maxsize=128)
def _bed(truck: Box, size: int) -> tuple[Box, list[Box]]:
    bed = Box(truck.x + 4, truck.y + 2, size * _SLOT, _SLOT)
    return bed, [slot.inset(2) for slot in bed.columns(size)]


def _draw_taker(canvas: Canvas, box: Box, scene: TruckScene, seat: int, *, new: bool) -> None:
    colour = theme.seat_colour(seat)
    card(canvas, box, colour, 16)
    if box.w < _SLOT:
        seat_badge(canvas, box.inset(6), seat)
    else:
        canvas.text(drawn_name(scene, seat), box.inset(10, 4), theme.ink_on(colour), size=46)
    if new:
        new_mark(canvas, box, 16)


def _sort_of(position: Position, truck: Truck) -> Sort | None:
    """The only sort of tile that the truck can carry this round, if that is settled."""
    in_play = position.sorts_in_play
    return truck.sort or position.kept_for() or (in_play[0] if len(in_play) == 1 else None)


def _crates(count: int) -> str:
    """The slatted far side of the bed, with a post between one space and the next."""
    slats = "".join(f"M6 {y}H{count * _SLOT + 2}" for y in (42, 63, 84))
    posts = "".join(f"M{5 + n * (_SLOT - 0.6)} 28V96" for n in range(count + 1))
    return (
        f'<path d="{slats}" stroke="{theme.mix(WOOD, DARK_WOOD, 0.35)}" stroke-width="14" '
        f'stroke-linecap="butt"/><path d="{posts}" stroke="#e3b377" stroke-width="9"/>'
    )


def _chassis(length: float, colour: Colour) -> str:
    cab, dark = length - _CAB, theme.mix(colour, INK, 0.45)
    axles = (42, 86, cab + 46) if length > 300 else (42, cab + 46)
    wheels = "".join(
        f'<circle cx="{x}" cy="117" r="19" fill="#1c1d21"/><circle cx="{x}" cy="117" r="9" '
        f'fill="#d7dbe0"/><circle cx="{x}" cy="117" r="3" fill="#6b727c"/>'
        for x in axles
    )
    return (
        f'<path d="M12 114H{cab + 20}" stroke="#2a2c31" stroke-width="12"/>'
        f'<rect x="1" y="96" width="{cab}" height="14" rx="4" fill="{colour}" stroke="{dark}" '
        f'stroke-width="2"/><g transform="translate({cab} 0)">'
        '<path d="M2 116V14Q2 2 14 2H50Q60 2 63 12L73 50Q81 54 81 66V116Z" '
        f'fill="{colour}" stroke="{dark}" stroke-width="3"/>'
        '<path d="M10 10H50Q54 10 55 14L64 48H10Z" fill="#dff5ff"/>'
        '<path d="M18 40 32 18M32 40 38 31" stroke="#fff" stroke-width="5"/>'
        '<rect x="72" y="74" width="10" height="15" rx="4" fill="#ffe27f"/>'
        f'<rect x="62" y="104" width="22" height="13" rx="5" fill="#d7dbe0"/></g>{wheels}'
    )
