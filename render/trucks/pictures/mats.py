"""A player's place at the table: the name plate, and the boards in full or in summary."""

from collections.abc import Sequence

from render.art import Box, Canvas, card, drawn_name, name_plate, recorded, sparkle, theme
from render.art.theme import Colour
from render.trucks.pictures.changes import news_of, purse_changed
from render.trucks.pictures.park import draw_park, park_lawn
from render.trucks.pictures.road import draw_lorry
from render.trucks.pictures.scenery import RADIUS
from render.trucks.pictures.sites import draw_sites
from render.trucks.pictures.summary import draw_summaries, draw_vacancies
from render.trucks.pictures.zoo import draw_zoo
from render.trucks.scene import Marks, TruckScene
from rules import Seat
from rules.trucks.tiles import ZOO, Sort
from rules.trucks.zoo import most_enclosures

_RIM = 6


def sorts_of(scene: TruckScene) -> list[Sort]:
    """The boards that each player has."""
    return [pile.sort for pile in scene.view.position.piles]


def draw_blank_mat(canvas: Canvas, box: Box, seat: Seat, *, to_move: bool) -> None:
    """In the seat's colour. The other functions here fill it."""
    if to_move:
        canvas.rect(box.inset(-6), theme.WHITE, RADIUS + _RIM + 6, line=8)
    card(canvas, box, theme.seat_colour(seat), RADIUS + _RIM)


def draw_mat(
    canvas: Canvas,
    box: Box,
    scene: TruckScene,
    seat: Seat,
    plate: float,
    sorts: Sequence[Sort] = (),
    marks: Marks | None = None,
) -> None:
    """Under a plate of that height, the boards of these sorts, or else all of the seat's."""
    room = _draw_plate(canvas, box, scene, seat, plate)
    _draw_boards(canvas, room, scene, seat, sorts or sorts_of(scene), marks)


def draw_site_mat(
    canvas: Canvas, box: Box, scene: TruckScene, seat: Seat, plate: float, marks: Marks
) -> None:
    """The park without its buildings, to leave room for the sites on offer."""
    park = scene.view.position.player(seat).park
    assert park
    room = _draw_plate(canvas, box, scene, seat, plate)
    with park_lawn(canvas, room) as lawn:
        draw_sites(lawn, park, marks.sites)


def draw_summary(canvas: Canvas, box: Box, scene: TruckScene, seat: Seat, plate: float) -> None:
    """A mat with the summary in place of the boards."""
    room = _draw_plate(canvas, box, scene, seat, plate, with_vacancies=True)
    draw_summaries(canvas, room, scene, seat)


def draw_summarised_mat(
    canvas: Canvas, box: Box, scene: TruckScene, seat: Seat, plate: float, foot: float
) -> None:
    """A mat with the boards, and their summary at a foot of that height."""
    summary, room = _draw_plate(canvas, box, scene, seat, plate).cut_bottom(foot, _RIM)
    _draw_boards(canvas, room, scene, seat, sorts_of(scene))
    draw_summaries(canvas, summary, scene, seat)


def _draw_plate(
    canvas: Canvas,
    box: Box,
    scene: TruckScene,
    seat: Seat,
    height: float,
    *,
    with_vacancies: bool = False,
) -> Box:
    """Returns the room left on the mat."""
    position = scene.view.position
    colour, to_move = theme.seat_colour(seat), position.mover == seat
    plate, room = box.cut_top(height)
    sign, plate = plate.cut_right(height * 1.15) if position.has_truck(seat) else (None, plate)
    name = drawn_name(scene, seat)
    name_plate(
        canvas,
        plate,
        seat,
        "" if with_vacancies else name,
        coins=position.player(seat).coins,
        score=scene.scores[seat - 1].total,
        to_move=to_move,
        framed=False,
        barred=False,
    )
    if sign:
        _draw_lorry_sign(canvas, sign.moved(-height * 0.05, 0).inset(height * 0.1), colour)
    if with_vacancies:
        # Between the badge and the purse, what the vacancies leave is the name's.
        between = Box(plate.x + height * 1.1, plate.y, plate.w - height * 3.9, height)
        left = draw_vacancies(canvas, between.inset(0, height * 0.1), scene, seat)
        canvas.text(name, left, theme.ink_on(colour), size=height * 0.68, align="left")
    if purse_changed(scene.events, seat):
        sparkle(canvas, Box.around(plate.right - height * 2.64, plate.y + height / 5, height / 2))
    return Box(room.x + _RIM, room.y, room.w - 2 * _RIM, room.h - _RIM)


@recorded
def _draw_lorry_sign(canvas: Canvas, box: Box, colour: Colour) -> None:
    canvas.rect(box, theme.PAPER, box.h / 4)
    draw_lorry(canvas, box.inset(box.h * 0.075), colour)


def _draw_boards(
    canvas: Canvas,
    room: Box,
    scene: TruckScene,
    seat: Seat,
    sorts: Sequence[Sort],
    marks: Marks | None = None,
) -> None:
    spots: Sequence[Box] = room.columns(len(sorts), _RIM)
    if len(sorts) > 1 and room.w < 1.4 * room.h:
        # A zoo can use only so much height, and a park any.
        is_tall = room.h > 1.6 * room.w
        spots = room.cut_top(min(room.h / 2, room.w * (0.95 if is_tall else 0.5)), _RIM)
    for spot, sort in zip(spots, sorts, strict=True):
        _draw_board(canvas, spot, scene, seat, marks or Marks(sort))


def _draw_board(canvas: Canvas, box: Box, scene: TruckScene, seat: Seat, marks: Marks) -> None:
    position = scene.view.position
    player, news = position.player(seat), news_of(scene.events, seat, marks.board)
    targets = tuple(marks.places.items())
    if marks.board == ZOO:
        assert player.zoo
        plots = most_enclosures(len(position.seats))
        draw_zoo(canvas, box, player.zoo, plots, news, scene.words, targets, marks.tile)
    else:
        assert player.park
        draw_park(canvas, box, player.park, news, scene.words, targets)
