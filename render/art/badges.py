"""The furniture that all games share: cards, name plates, chips and marks."""

from functools import lru_cache
from typing import NamedTuple

from render.art import theme
from render.art.box import Box
from render.art.canvas import Canvas, backdrop, recorded, stamped
from render.art.theme import INK, PAPER, WHITE, Colour
from render.words import number
from rules import Seat

_COIN = (
    '<circle cx="50" cy="50" r="50" fill="#8f5a06"/><circle cx="50" cy="48" r="45" fill="#ffc531"/>'
    '<circle cx="50" cy="48" r="37" fill="#ffe27f" stroke="#eeab1c" stroke-width="3"/>'
)
_STAR = (
    '<path d="M50 10 62 36 91 40 70 60 75 89 50 75 25 89 30 60 9 40 38 36Z" '
    f'fill="{theme.GOLD}" stroke="{theme.GOLD}" stroke-width="10"/>'
)
_SPARKLE = (
    '<path d="M50 5Q58 42 95 50 58 58 50 95 42 58 5 50 42 42 50 5Z" paint-order="stroke" '
    f'fill="{theme.NEW}" stroke="{INK}" stroke-width="10"/>'
)


@recorded
def card(canvas: Canvas, box: Box, colour: Colour = PAPER, radius: float = 18) -> None:
    """A piece of cardboard, with its shadow."""
    drop = min(6, box.h / 14)
    foot, _ = box.cut_bottom(min(box.h, 2 * radius))
    canvas.rect(foot.moved(0, drop), theme.SHADOW, radius)
    canvas.rect(box, colour, radius)


def seat_badge(canvas: Canvas, box: Box, seat: Seat) -> None:
    """A disc in the seat's colour, with its number."""
    label(canvas, box.fit(), str(seat), theme.seat_colour(seat))


def name_plate(
    canvas: Canvas,
    box: Box,
    seat: Seat,
    name: str,
    *,
    coins: int | None = None,
    score: int | str | None = None,
    to_move: bool = False,
    framed: bool = True,
    barred: bool = True,
) -> None:
    """A bar in the seat's colour. `name` comes from `drawn_name`.

    The mover's has an arrow and a white frame, unless it is part of something larger to frame.
    On something that has the seat's colour already, it need not be `barred`.
    """
    shape = _Plate(to_move, coins is not None, 0 if score is None else max(3.2, len(str(score))))
    _blank_plate(canvas, box, seat, shape, framed, barred)
    _, _, rest, purse, chip = _plate_parts(box, shape)
    if score is not None:
        _score(canvas, chip, score)
    if coins is not None:
        coin_chip(canvas, purse, coins)
    if name:
        ink = theme.ink_on(theme.seat_colour(seat))
        canvas.text(name, rest, ink, size=box.h * 0.64, align="left")


class _Plate(NamedTuple):
    to_move: bool
    has_coins: bool
    figures: float
    """How many the score has room for."""


@lru_cache(maxsize=256)
def _plate_parts(box: Box, shape: _Plate) -> tuple[Box, Box, Box, Box, Box]:
    """For the arrow, the badge, the name, the coins and the score."""
    unit = box.h
    arrow = purse = chip = rest = box.inset(unit * 0.1)
    if shape.to_move:
        arrow, rest = rest.cut_left(unit * 0.6, unit * 0.05)
    badge, rest = rest.cut_left(rest.h, unit * 0.14)
    if shape.figures:
        chip, rest = rest.cut_right(unit * shape.figures * 0.5, unit * 0.08)
    if shape.has_coins:
        purse, rest = rest.cut_right(unit * 0.9, unit * 0.08)
    return arrow, badge, rest, purse.scaled(1.12), chip


@backdrop
def _blank_plate(
    canvas: Canvas, box: Box, seat: Seat, shape: _Plate, framed: bool, barred: bool
) -> None:
    colour, unit = theme.seat_colour(seat), box.h
    arrow, badge, _, _, chip = _plate_parts(box, shape)
    if shape.to_move and framed:
        canvas.rect(box.inset(-unit / 14), WHITE, unit * 0.33)
    if barred:
        canvas.rect(box, colour, unit * 0.26)
    if shape.to_move:
        ink = theme.ink_on(colour)
        tip = f'<path d="M16 24 52 50 16 76Z" fill="{ink}" stroke="{ink}" stroke-width="14"/>'
        canvas.svg(tip, arrow, (70, 100))
    seat_badge(canvas, badge, seat)
    if shape.figures:
        _starred_pill(canvas, chip)


@stamped
def coin_chip(canvas: Canvas, box: Box, coins: int | str) -> None:
    """A gold coin with an amount on it."""
    coin = box.fit()
    canvas.svg(_COIN, coin, (100, 100))
    size = coin.h * (0.86 if len(str(coins)) == 1 else 0.7)
    canvas.text(str(coins), coin.part(0.12, 0.08, 0.76, 0.8), size=size)


def score_chip(canvas: Canvas, box: Box, points: int | str) -> None:
    """A star and a score, in a box about twice as wide as high."""
    _starred_pill(canvas, box)
    _score(canvas, box, points)


def _score(canvas: Canvas, chip: Box, points: int | str) -> None:
    figure = _star_and_figure(chip)[1]
    canvas.text(number(points) if isinstance(points, int) else points, figure, WHITE)


@stamped
def label(canvas: Canvas, box: Box, text: str, colour: Colour = theme.CHOICE) -> None:
    """A letter or number that a button also carries."""
    canvas.pill(box, WHITE)
    canvas.pill(box.inset(box.h * 0.07), colour)
    canvas.text(text, box.inset(box.h * 0.13, box.h * 0.08), theme.ink_on(colour))


@recorded
def new_mark(canvas: Canvas, box: Box, radius: float | None = None) -> None:
    """A bright frame with a sparkle, round something that has changed."""
    side = min(box.w, box.h)
    line = min(8, max(3.5, side / 14))
    radius = min(side / 5, 22) if radius is None else radius
    canvas.rect(box.inset(-line * 1.1), INK, radius + line * 1.1, line * 1.7)
    canvas.rect(box.inset(-line * 0.75), theme.NEW, radius + line * 0.75, line)
    sparkle(canvas, Box.around(box.x + line * 2.4, box.y, line * 6.5))


def sparkle(canvas: Canvas, box: Box) -> None:
    """The sign for "new", where there is no room for a frame."""
    canvas.svg(_SPARKLE, box.fit(), (100, 100))


@stamped
def _starred_pill(canvas: Canvas, box: Box) -> None:
    canvas.pill(box, INK)
    canvas.svg(_STAR, _star_and_figure(box)[0].fit(), (100, 100))


@lru_cache(maxsize=256)
def _star_and_figure(chip: Box) -> tuple[Box, Box]:
    return chip.inset(chip.h * 0.16, 0).cut_left(chip.h * 0.54)
