"""Pictures of the whole table: the turn post's, and the large one to zoom into."""

from functools import partial
from typing import NamedTuple

from PIL import Image

from render.art import Box, Canvas, laid_table
from render.picture import Picture
from render.trucks.pictures import alt
from render.trucks.pictures.mats import draw_blank_mat, draw_mat, draw_summarised_mat, draw_summary
from render.trucks.pictures.road import LANE, draw_road, draw_trucks, lanes_for
from render.trucks.pictures.supply import SUPPLY_HEIGHT, draw_supply
from render.trucks.scene import TruckScene
from rules import Seat
from rules.trucks.position import Position

SIDE = 1200
SCALE = 1000 / SIDE
"""A thousand pixels show every detail to a tap, and any more only cost time."""
_MARGIN = 14
_GAP = 14
_SUMMARIES = {
    (3, False): (520, 64),
    (3, True): (640, 64),
    (4, False): (570, 56),
    (4, True): (690, 56),
    (5, False): (750, 56),
    (5, True): (750, 46),
}
"""By the players, and whether each has two boards: a summary's width, and its plate's height."""
_WHOLE_WIDTH = 2000
_WHOLE = {2: (2, 1, 1400), 3: (3, 1, 1340), 4: (2, 2, 1900), 5: (3, 2, 1900)}
"""By the players: the mats across and down, and the picture's height."""


class _Shared(NamedTuple):
    """Where the trucks and the piles lie, and the room that they leave the players."""

    road: Box | None
    """None once the game is over."""
    supply: Box | None
    """None if the piles stand at the end of the second lane."""
    room: Box


def overview(scene: TruckScene) -> Picture:
    """Piles and trucks, the mover's boards, and everyone else's in small."""
    return Picture(alt.table(scene), partial(_draw_overview, scene), palette=scene.game.name)


def whole(scene: TruckScene) -> Picture:
    """Piles and trucks, and everyone's boards in full."""
    return Picture(alt.table(scene), partial(_draw_whole, scene), palette=scene.game.name)


def _draw_overview(scene: TruckScene) -> Image.Image:
    position = scene.view.position
    players, combined = len(position.seats), len(position.piles) > 1
    shared = _lay_out(position, SIDE, SIDE)
    if players == 2:
        # Both boards fit, and so neither need ever change sides.
        mats = tuple(zip(shared.room.columns(2, _GAP + 4), position.seats, strict=True))
        canvas = _blank_table(SIDE, SIDE, SCALE, shared.road, mats, position.mover)
        _draw_shared(canvas, shared, scene)
        for box, seat in mats:
            draw_summarised_mat(canvas, box, scene, seat, plate=68, foot=190 if combined else 136)
        return canvas.image
    first = position.mover or scene.game.winners(scene.guess)[0]
    width, plate = _SUMMARIES[players, combined]
    side, main = shared.room.cut_right(width, _GAP + 2)
    others = [(box, (first + n) % players + 1) for n, box in enumerate(side.rows(players - 1, 6))]
    canvas = _blank_table(SIDE, SIDE, SCALE, shared.road, ((main, first), *others), position.mover)
    _draw_shared(canvas, shared, scene)
    if players == 5 and not combined:
        # So narrow a board is hard to read, and leaves height to spare.
        draw_summarised_mat(canvas, main, scene, first, plate=main.w / 7, foot=264)
    else:
        draw_mat(canvas, main, scene, first, plate=min(68, main.w / 7))
    for box, seat in others:
        draw_summary(canvas, box, scene, seat, plate)
    return canvas.image


def _draw_whole(scene: TruckScene) -> Image.Image:
    position = scene.view.position
    players = len(position.seats)
    across, down, height = _WHOLE[players]
    shared = _lay_out(position, _WHOLE_WIDTH, height)
    cell = shared.room.grid(across, down, 2 * _GAP)[0]
    boxes = shared.room.pack(players, cell.h, 2 * _GAP, cell.w / cell.h)
    mats = tuple(zip(boxes, position.seats, strict=True))
    canvas = _blank_table(_WHOLE_WIDTH, height, 1, shared.road, mats, position.mover)
    _draw_shared(canvas, shared, scene)
    for box, seat in mats:
        draw_mat(canvas, box, scene, seat, plate=72)
    return canvas.image


def _lay_out(position: Position, width: float, height: float) -> _Shared:
    room = Box(0, 0, width, height).inset(_MARGIN)
    if position.mover is not None and lanes_for(position, room.w) > 1:
        # The piles stand at the end of the second lane, which leaves the players more height.
        road, room = room.cut_top(2 * LANE, _GAP + 2)
        return _Shared(road, None, room)
    supply, room = room.cut_top(SUPPLY_HEIGHT, _GAP)
    if position.mover is None:
        return _Shared(None, supply, room)
    road, room = room.cut_top(LANE, _GAP + 4)
    return _Shared(road, supply, room)


@laid_table
def _blank_table(
    canvas: Canvas, road: Box | None, mats: tuple[tuple[Box, Seat], ...], mover: Seat | None
) -> None:
    if road:
        draw_road(canvas, road)
    for box, seat in mats:
        draw_blank_mat(canvas, box, seat, to_move=seat == mover)


def _draw_shared(canvas: Canvas, shared: _Shared, scene: TruckScene) -> None:
    free = draw_trucks(canvas, shared.road, scene) if shared.road else shared.room
    draw_supply(canvas, shared.supply or free.inset(8), scene)
