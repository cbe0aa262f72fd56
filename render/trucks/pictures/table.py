"""Pictures of the whole table: the turn post's, and the large one to zoom into."""

from functools import partial

from PIL import Image

from render.art import Box, Canvas, table
from render.picture import Picture
from render.trucks.pictures import alt
from render.trucks.pictures.mats import draw_mat, draw_summarised_mat, draw_summary
from render.trucks.pictures.road import LANE, draw_road, lanes_for
from render.trucks.pictures.supply import SUPPLY_HEIGHT, draw_supply
from render.trucks.scene import TruckScene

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


def overview(scene: TruckScene) -> Picture:
    """Piles and trucks, the mover's boards, and everyone else's in small."""
    return Picture(alt.table(scene), partial(_draw_overview, scene), palette=scene.game.name)


def whole(scene: TruckScene) -> Picture:
    """Piles and trucks, and everyone's boards in full."""
    return Picture(alt.table(scene), partial(_draw_whole, scene), palette=scene.game.name)


def _draw_overview(scene: TruckScene) -> Image.Image:
    position = scene.view.position
    players, combined = len(position.seats), len(position.piles) > 1
    canvas = table(SIDE, SIDE, SCALE)
    room = _draw_shared(canvas, scene)
    if players == 2:
        # Both boards fit, and so neither need ever change sides.
        for box, seat in zip(room.columns(2, _GAP + 4), position.seats, strict=True):
            draw_summarised_mat(canvas, box, scene, seat, plate=68, foot=190 if combined else 136)
        return canvas.image
    first = position.mover or scene.game.winners(scene.guess)[0]
    width, plate = _SUMMARIES[players, combined]
    side, main = room.cut_right(width, _GAP + 2)
    if players == 5 and not combined:
        # So narrow a board is hard to read, and leaves height to spare.
        draw_summarised_mat(canvas, main, scene, first, plate=main.w / 7, foot=264)
    else:
        draw_mat(canvas, main, scene, first, plate=min(68, main.w / 7))
    for step, box in enumerate(side.rows(players - 1, 6)):
        draw_summary(canvas, box, scene, (first + step) % players + 1, plate)
    return canvas.image


def _draw_whole(scene: TruckScene) -> Image.Image:
    seats = scene.view.position.seats
    across, down, height = {2: (2, 1, 1400), 3: (3, 1, 1340), 4: (2, 2, 1900), 5: (3, 2, 1900)}[
        len(seats)
    ]
    canvas = table(2000, height)
    room = _draw_shared(canvas, scene)
    cell = room.grid(across, down, 2 * _GAP)[0]
    boxes = room.pack(len(seats), cell.h, 2 * _GAP, cell.w / cell.h)
    for box, seat in zip(boxes, seats, strict=True):
        draw_mat(canvas, box, scene, seat, plate=72)
    return canvas.image


def _draw_shared(canvas: Canvas, scene: TruckScene) -> Box:
    """The piles and, while the game runs, the trucks. Returns the room left for the players."""
    position, room = scene.view.position, canvas.box.inset(_MARGIN)
    if position.mover is not None and lanes_for(position, room.w) > 1:
        # The piles stand at the end of the second lane, which leaves the players more height.
        road, room = room.cut_top(2 * LANE, _GAP + 2)
        draw_supply(canvas, draw_road(canvas, road, scene).inset(8), scene)
        return room
    supply, room = room.cut_top(SUPPLY_HEIGHT, _GAP)
    if position.mover is not None:
        road, room = room.cut_top(LANE, _GAP + 4)
        draw_road(canvas, road, scene)
    draw_supply(canvas, supply, scene)
    return room
