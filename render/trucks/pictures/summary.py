"""A zoo or a park in brief: a plot for each species, in the same place on everyone's mat."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PIL import Image

from render.art import Box, Canvas, recorded, sparkle, sprite, theme
from render.art.sprites import Size
from render.art.theme import Colour
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import boards_grown, kinds_changed, news_of
from render.trucks.pictures.pieces import TRAINER, draw_coworker
from render.trucks.pictures.plots import (
    ROOMY,
    draw_plot,
    draw_stall_plot,
    draw_stall_space,
    draw_vacancy,
    path_before,
)
from render.trucks.room import (
    Lodging,
    basins_to_spare,
    empty_enclosures,
    lodging,
    lodging_on,
    room_for_a_basin,
)
from render.trucks.scene import TruckScene
from rules import Seat
from rules.trucks.park import JOBS, Park, Post
from rules.trucks.tiles import AQUA, KIND, STALLS, ZOO, Kind, Sort
from rules.trucks.zoo import Zoo

_LOWEST = 80
_TWO_ROWS = 200
"""The height from which the plots take two rows."""
_GAP = 2
_NARROW_SIGN = 36
_TRUCKFUL = 3


def draw_summaries(canvas: Canvas, box: Box, scene: TruckScene, seat: Seat) -> None:
    """One for each of the seat's boards."""
    position = scene.view.position
    player = position.player(seat)
    changed = kinds_changed(scene.events, seat)
    drawn = KIND[position.drawn.tile] if position.drawn else None
    for lawn, pile in zip(box.rows(len(position.piles), _GAP), position.piles, strict=True):
        board = player.zoo if pile.sort == ZOO else player.park
        assert board
        size, mat = canvas.pixels(lawn), theme.seat_colour(seat)
        canvas.paste(_lawn(size, canvas.scale, pile.sort, len(pile.species), mat), lawn)
        _draw_plots(canvas, lawn, board, pile.species)
        plots, corner = _lay_out(lawn, canvas.scale, len(pile.species))
        spots = dict(zip(pile.species, plots, strict=True))
        if pile.sort == ZOO:
            spots.update(zip(STALLS, _within(corner, len(STALLS)), strict=True))
        elif news_of(scene.events, seat, AQUA).hires:
            _mark_new(canvas, corner.fit())
        if drawn in spots:
            _mark_drawn(canvas, spots[drawn])
        for kind in sorted(changed.intersection(spots)):
            _mark_new(canvas, spots[kind])


def draw_vacancies(canvas: Canvas, box: Box, scene: TruckScene, seat: Seat) -> Box:
    """What different kinds would compete for, from the right. Returns the room that is left."""
    player, signs = scene.view.position.player(seat), list[Callable[[Canvas, Box], None]]()
    grown, newest = boards_grown(scene.events, seat), dict[Sort, int]()
    if player.zoo:
        signs += [partial(draw_vacancy, sort=ZOO, spaces=n) for n in empty_enclosures(player.zoo)]
        newest[ZOO] = len(signs) - 1
        if 0 < (free := lodging(player, STALLS[0]).room) < _TRUCKFUL:
            signs += [draw_stall_space] * free
    if player.park:
        spaces = room_for_a_basin(player.park)
        basin = partial(draw_vacancy, sort=AQUA, spaces=spaces if spaces < ROOMY else None)
        signs += [basin] * basins_to_spare(player.park)
        newest[AQUA] = len(signs) - bool(basins_to_spare(player.park))
    # The signs narrow before the name does, and then take more from it.
    count = max(1, len(signs))
    width = min(box.h, box.w * 0.58 // count, max(_NARROW_SIGN, box.w * 0.42 // count))
    row, box = box.cut_right(width * len(signs))
    for index, sign in enumerate(signs):
        sign(canvas, Box(row.x + index * width + _GAP, row.y, width - _GAP, row.h))
    for sort in grown if signs else ():
        sparkle(canvas, Box.around(row.x + max(0, newest[sort]) * width, row.y + 8, 34))
    return box


def _draw_plots(canvas: Canvas, box: Box, board: Zoo | Park, species: tuple[Kind, ...]) -> None:
    plots, corner = _lay_out(box, canvas.scale, len(species))
    for plot, lodged in zip(plots, _lodgings(board, species), strict=True):
        draw_plot(canvas, plot, lodged)
    if isinstance(board, Zoo):
        for spot, lodged in zip(
            _within(corner, len(STALLS)), _lodgings(board, STALLS), strict=True
        ):
            draw_stall_plot(canvas, spot, lodged)
    else:
        staff = Counter(post if post in JOBS else TRAINER for post in board.coworkers)
        _draw_staff(canvas, corner, tuple(staff.items()))


@lru_cache(maxsize=256)
def _lodgings(board: Zoo | Park, kinds: tuple[Kind, ...]) -> Sequence[Lodging]:
    """A table's next picture mostly shows the same boards."""
    return [lodging_on(board, kind) for kind in kinds]


@sprite
def _lawn(size: Size, scale: float, sort: Sort, species: int, mat: Colour) -> Image.Image:
    """It is alike under every plot, so that a plot is the same patch wherever it lies."""
    canvas = Canvas(size[0] / scale, size[1] / scale, scale, opaque=True)
    canvas.rect(canvas.box, mat)
    grass = Canvas.covered(scenery.turf(size, sort), size, scale)
    plots, _ = _lay_out(grass.box, scale, species)
    for plot in plots:
        grass.rect(plot.inset(-2 * _GAP), scenery.LAWNS[sort])
    paths = {path.y: path for path in map(path_before, plots) if path}.values()
    scenery.pave(grass, [Box(-8, path.y, grass.box.w + 16, path.h) for path in paths])
    for plot in plots:
        scenery.draw_tuft(grass, Box.around(*plot.at(0.14, 0.13), 10))
        if path := path_before(plot):
            scenery.draw_pebbles(grass, path.inset(4, -path.h / 2), 0, across=True)
    canvas.paste(grass.image, canvas.box, 12)
    return canvas.image


@recorded
def _mark_drawn(canvas: Canvas, plot: Box) -> None:
    canvas.rect(plot.inset(-7), theme.INK, 18, 10)
    canvas.rect(plot.inset(-5), theme.NEW, 16, 6)


@recorded
def _draw_staff(canvas: Canvas, corner: Box, staff: tuple[tuple[Post, int], ...]) -> None:
    for spot, (post, count) in zip(_within(corner, len(staff)), staff, strict=True):
        draw_coworker(canvas, spot, post)
        if count > 1:
            side = spot.w * 0.2 + 16
            _draw_figure(canvas, Box(spot.x - 2, spot.bottom - side, side, side), count)
    if not staff:
        canvas.svg(scenery.PALM, corner.part(0, 0, 1, 0.8).fit(), (100, 100))


@lru_cache(maxsize=256)
def _lay_out(lawn: Box, scale: float, species: int) -> tuple[Sequence[Box], Box]:
    """The plots, and the corner for the stalls or the coworkers."""
    lawn = lawn.aligned(scale)
    lawn = lawn.inset(_GAP, 0).cut_top(min(8, max(0, lawn.h - _LOWEST) / 10))[1]
    rows = 2 if lawn.h >= _TWO_ROWS else 1
    corner, lawn = lawn.cut_right(min(lawn.h, 92) if rows == 1 else 72, _GAP)
    plots = lawn.grid(-(-species // rows), rows, _GAP * rows**2)[:species]
    return [plot.aligned(scale) for plot in plots], corner.cut_right(5)[1].aligned(scale)


@lru_cache(maxsize=256)
def _within(corner: Box, count: int) -> Sequence[Box]:
    return corner.pack(count, 68, _GAP)


def _draw_figure(canvas: Canvas, box: Box, count: int) -> None:
    canvas.pill(box, theme.INK)
    canvas.text(str(count), box.inset(-4), theme.WHITE, size=box.h * 0.95)


def _mark_new(canvas: Canvas, plot: Box) -> None:
    side = min(50, max(34, plot.w * 0.46))
    sparkle(canvas, Box.around(plot.x + side * 0.26, plot.y + side * 0.3, side))
