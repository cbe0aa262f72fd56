"""One plot of a zoo: a fenced enclosure with its sign and stalls, or the meadow that awaits one."""

from collections.abc import Sequence
from functools import lru_cache

from render.art import Box, Canvas, coin_chip, new_mark, recorded, theme
from render.art.theme import FAINT_INK, INK
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.outline import CELL, Cell, outline
from render.trucks.pictures.pieces import awning, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, SAND, WOOD
from rules.trucks.moves import Expand, Place
from rules.trucks.tiles import STALLS, Tile
from rules.trucks.zoo import PLANS, Enclosure, Plan

PLOT_HEIGHT = 292
PASTURE = "#b5d96b"
_VERGE = 18
"""Between the squares and the plot's edge. The fence stands on it."""
_SIGN_HEIGHT = 64
_STALL_STEP = 20
"""How far a stall stands off the squares, to clear the fence."""


def plot_width(plan: Plan) -> float:
    return (max(column for column, _ in _stall_cells(plan)) + 1) * CELL + 2 * _VERGE + 8


def draw_enclosure(canvas: Canvas, plot: Box, enclosure: Enclosure, news: News) -> None:
    draw_pen(canvas, plot, enclosure.name)
    draw_residents(canvas, plot, enclosure, news)


def draw_pen(canvas: Canvas, plot: Box, name: Place) -> None:
    """An enclosure with nothing in it."""
    plan = PLANS[name]
    _draw_fence(canvas, plot, plan)
    _draw_sign(canvas, plot, name)
    for box in _stall_boxes(plot, plan):
        canvas.rect(box.inset(2), theme.mix(SAND, DARK_WOOD, 0.14), 12)
        canvas.svg(awning(100, 34, theme.mix(SAND, DARK_WOOD, 0.42)), box.inset(10), (100, 100))


def draw_residents(canvas: Canvas, plot: Box, enclosure: Enclosure, news: News) -> None:
    """What is in a pen, and on its sign the points that this has reached."""
    plan, name = enclosure.plan, enclosure.name
    if enclosure.room <= 1:
        _draw_points(canvas, plot, plan, enclosure.room, reached=True)
    old = len(enclosure.animals) - news.animals_at(name)
    for index, box in enumerate(_animal_boxes(plot, plan)[: len(enclosure.animals)]):
        draw_tile(canvas, box, enclosure.animals[index], new=index >= old)
    for box, stall in zip(_stall_boxes(plot, plan), enclosure.stalls, strict=False):
        draw_tile(canvas, box, stall, new=stall in news.at(name))
    if name in news.places:
        new_mark(canvas, plot)


def offer_enclosure(
    canvas: Canvas, plot: Box, enclosure: Enclosure, tile: Tile | None, text: str
) -> None:
    """Frames the plot, and labels the space that the tile would take, or else the sign."""
    scenery.offer(canvas, plot)
    if tile in STALLS:
        free = _stall_boxes(plot, enclosure.plan)[len(enclosure.stalls) :]
    else:
        free = _animal_boxes(plot, enclosure.plan)[len(enclosure.animals) :]
    spot = free[0] if tile and free else _number_box(plot).scaled(1.2)
    scenery.pointer(canvas, spot, text)


def draw_meadow(canvas: Canvas, plot: Box) -> None:
    """Staked out for an expansion, with its price."""
    _, field = plot.cut_top(_SIGN_HEIGHT - 16)
    tape = (
        f'<rect x="6" y="6" width="{field.w - 12}" height="{field.h - 12}" rx="26" fill="#17400f" '
        'fill-opacity=".12" stroke="#fff6e0" stroke-width="5" stroke-dasharray="14 16"/>'
    )
    canvas.svg(tape, field)
    for kind, across, down, side in (
        (scenery.TREE, 0.19, 0.3, 104),
        (scenery.TREE, 0.83, 0.36, 84),
        (scenery.BUSH, 0.2, 0.76, 60),
        (scenery.BUSH, 0.8, 0.78, 60),
    ):
        canvas.svg(kind, Box.around(*field.at(across, down), side), (100, 100))
    sign = Box.around(*field.at(0.52, 0.52), 138, 76)
    canvas.rect(Box.around(*sign.at(0.5, 1), 14, 84), DARK_WOOD, 4)
    scenery.signboard(canvas, sign)
    works, price = sign.inset(10).columns(2, 4)
    canvas.emoji("🚧", works.scaled(0.88))
    coin_chip(canvas, price, Expand.cost)


def _draw_fence(canvas: Canvas, plot: Box, plan: Plan) -> None:
    cells = _animal_cells(plan)
    paving = outline(set(_stall_cells(plan)), -6, 16)
    fence = outline(set(cells), -7, 22)
    spaces = "".join(
        f'<rect x="{x * CELL + 9}" y="{y * CELL + 9}" width="82" height="82" rx="14"/>'
        for x, y in cells
    )
    origin = _cell_box(plot, (0, 0)).moved(-plot.x, -plot.y)
    canvas.svg(
        f'<g transform="translate({origin.x} {origin.y})" fill="none">'
        f'<path d="{paving}" fill="{SAND}" transform="translate({_STALL_STEP - 4} 8)"/>'
        f'<path d="{fence}" fill="{PASTURE}"/><g fill="#9fc858">{spaces}</g>'
        f'<path d="{fence}" stroke="{DARK_WOOD}" stroke-width="10" transform="translate(0 2)"/>'
        f'<path d="{fence}" stroke="{WOOD}" stroke-width="6"/>'
        f'<g stroke-dasharray="0 40"><path d="{fence}" stroke="{DARK_WOOD}" stroke-width="17"/>'
        f'<path d="{fence}" stroke="#e9bf85" stroke-width="10"/></g></g>',
        plot,
    )


def _draw_sign(canvas: Canvas, plot: Box, name: Place) -> None:
    """The number, the points when full and when one short, and the coins."""
    plan, number = PLANS[name], _number_box(plot)
    board = Box(number.x + 30, plot.y + 3, 244 if plan.coins else 190, _SIGN_HEIGHT - 4)
    scenery.signboard(canvas, board)
    # A square plaque, so as not to be taken for a coin.
    canvas.rect(number.inset(4, 2), theme.mix(DARK_WOOD, INK, 0.5), 8)
    canvas.text(name[1:], number.inset(4), theme.WHITE)
    star, full, short = _sign_boxes(plot)
    canvas.emoji("⭐", star)
    canvas.text("/", Box(full.right - 6, full.y, 24, full.h), FAINT_INK, size=36)
    for room in (0, 1):
        _draw_points(canvas, plot, plan, room, reached=False)
    if plan.coins:
        coin_chip(canvas, Box(short.right + 4, board.y + 4, 52, 52), f"+{plan.coins}")


def _draw_points(canvas: Canvas, plot: Box, plan: Plan, room: int, *, reached: bool) -> None:
    """Those for an enclosure with so many free spaces, lit once they are reached."""
    box, points = _sign_boxes(plot)[1 + room], plan.points_one_short if room else plan.points_full
    _draw_figure(canvas, box, points, 46 - 4 * room, reached)


@recorded
def _draw_figure(canvas: Canvas, box: Box, points: int, size: int, is_lit: bool) -> None:
    if is_lit:
        canvas.rect(box, theme.GOOD, 10)
    canvas.text(str(points), box, theme.WHITE if is_lit else INK, size=size)


@lru_cache(maxsize=256)
def _sign_boxes(plot: Box) -> tuple[Box, Box, Box]:
    """For the star, the points when full and the points when one short."""
    star, rest = Box(_number_box(plot).right + 2, plot.y + 9, 146, _SIGN_HEIGHT - 16).cut_left(30)
    return star, *rest.cut_left(58, 12)


def _number_box(plot: Box) -> Box:
    return Box(plot.x + 10, plot.y - 1, _SIGN_HEIGHT + 4, _SIGN_HEIGHT + 4)


def _animal_cells(plan: Plan) -> list[Cell]:
    top = (plan.spaces + 1) // 2
    return [(n, 0) if n < top else (n - top, 1) for n in range(plan.spaces)]


def _stall_cells(plan: Plan) -> list[Cell]:
    """Outside the fence, from the path upwards."""
    return [(plan.spaces // 2, 1 - n) for n in range(plan.stall_spaces)]


@lru_cache(maxsize=256)
def _animal_boxes(plot: Box, plan: Plan) -> Sequence[Box]:
    return [_cell_box(plot, cell).inset(3) for cell in _animal_cells(plan)]


@lru_cache(maxsize=256)
def _stall_boxes(plot: Box, plan: Plan) -> Sequence[Box]:
    return [
        _cell_box(plot, cell).moved(_STALL_STEP - 2, 15).inset(5) for cell in _stall_cells(plan)
    ]


def _cell_box(plot: Box, cell: Cell) -> Box:
    top = plot.bottom - _VERGE - 2 * CELL
    return Box(plot.x + _VERGE + cell[0] * CELL, top + cell[1] * CELL, CELL, CELL)
