"""One person's rating in one game, after each rated game."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor

from PIL import Image

from render.art import Box, Canvas, card, label, table, theme
from render.art.names import drawable_name
from render.art.theme import BAD, GOLD, GOOD, INK, PAPER, WHITE
from render.picture import Picture, alt_text
from render.pictures.axes import NIGHT, Plot, draw_axes, round_step
from render.words import Words, number, signed

_WIDTH, _HEIGHT = 1200, 900
_LINE = theme.seat_colour(2)
_MOST_MARKS = 30
"""More games than this are a line alone."""
_LAST_TOLD = 10


def rating_chart(words: Words, name: str, game: str, ratings: Sequence[int]) -> Picture:
    """`game` is its title. `ratings` begin with the one before the first game."""
    told = words(
        "alt-rating-chart",
        name=name,
        game=game,
        games=len(ratings) - 1,
        first=ratings[0],
        best=max(ratings),
        latest=words.commas(map(number, ratings[1:][-_LAST_TOLD:])),
    )
    return Picture(alt_text(words, [told]), partial(_draw, words, name, game, ratings))


def _draw(words: Words, name: str, game: str, ratings: Sequence[int]) -> Image.Image:
    canvas = table(_WIDTH, _HEIGHT)
    banner, sheet = canvas.box.inset(16).cut_top(170, 14)
    card(canvas, banner, NIGHT)
    figure, titles = banner.inset(28, 12).cut_right(430, 16)
    upper, lower = titles.cut_top(86)
    canvas.text(drawable_name(name) or game, upper, GOLD, size=68, align="left")
    canvas.text(words("picture-rating", game=game), lower, WHITE, size=46, align="left")
    chip, figure = figure.cut_right(160, 16)
    canvas.text(number(ratings[-1]), figure, WHITE, size=104, align="right")
    change = ratings[-1] - ratings[-2]
    label(canvas, chip.inset(0, 38), signed(change), BAD if change < 0 else GOOD)

    card(canvas, sheet)
    step = round_step(max(max(ratings) - min(ratings), 40), 4)
    low, high = floor((min(ratings) - 1) / step) * step, ceil((max(ratings) + 1) / step) * step
    box = Box(sheet.x + 150, sheet.y + 84, sheet.w - 220, sheet.h - 190)
    plot = Plot(box, len(ratings) - 1, low, high)
    path = [(plot.x(index), plot.y(rating)) for index, rating in enumerate(ratings)]
    area = " ".join(f"{x - box.x:.1f},{y - box.y:.1f}" for x, y in path)
    fill = theme.mix(_LINE, WHITE, 0.82)
    canvas.svg(f'<polygon points="0,{box.h} {area} {box.w},{box.h}" fill="{fill}"/>', box)
    draw_axes(canvas, plot, words("picture-rating-games"))
    canvas.svg(
        f'<polyline points="{area}" transform="translate(16 16)" fill="none" stroke="{_LINE}"'
        ' stroke-width="12" stroke-linejoin="round" stroke-linecap="round"/>',
        box.inset(-16),
    )
    for x, y in path if len(path) <= _MOST_MARKS else path[-1:]:
        _draw_mark(canvas, Box.around(x, y, 32), WHITE)
    _draw_best(canvas, words, plot, ratings)
    return canvas.image


def _draw_best(canvas: Canvas, words: Words, plot: Plot, ratings: Sequence[int]) -> None:
    best = max(ratings)
    if best > ratings[0]:
        x, y = plot.x(ratings.index(best)), plot.y(best)
        _draw_mark(canvas, Box.around(x, y, 42), GOLD)
        place = Box.around(min(max(x, plot.box.x + 150), plot.box.right - 110), y - 54, 320, 56)
        text = words("picture-rating-best", rating=number(best))
        canvas.text(text, place, INK, size=46, outline=PAPER)


def _draw_mark(canvas: Canvas, box: Box, colour: str) -> None:
    canvas.pill(box, theme.mix(_LINE, INK, 0.4))
    canvas.pill(box.inset(7), colour)
