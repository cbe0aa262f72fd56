"""Every player's score over a game, or so far, as a chart."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from PIL import Image

from render.art import Box, Canvas, card, drawn_name, label, score_chip, seat_badge, table, theme
from render.art.sprites import rasterised
from render.art.theme import GOLD, INK, PAPER, WHITE
from render.picture import Picture, alt_text
from render.pictures.axes import NIGHT, Plot, draw_axes
from render.scene import Scene
from render.terms import game_title
from render.words import number
from rules import Seat

LETTERS = "ABC"
"""The flags' names, in order."""

_WIDTH, _HEIGHT = 1200, 1000
_DASHES = ("none", "30 22", "1 20", "44 20 1 20", "12 20")
"""By seat, so that no line is told by its colour alone."""
_BADGE = 68
_KEY_ROW = 76

Totals = Sequence[Sequence[int]]


class Flag(NamedTuple):
    """A turn to point out on a seat's line."""

    turn: int
    seat: Seat


def review_chart(scene: Scene[Any, Any], totals: Totals, flags: Sequence[Flag]) -> Picture:
    """`totals` are the seats' scores at the start and after each turn."""
    told = _told(scene, totals, flags)
    return Picture(alt_text(scene.words, told), partial(_draw, scene, totals, flags))


def _told(scene: Scene[Any, Any], totals: Totals, flags: Sequence[Flag]) -> Iterator[str]:
    words, last = scene.words, len(totals) - 1
    yield words("alt-chart", turns=last)
    for seat in scene.seats:
        quarters = (number(totals[last * part // 4][seat - 1]) for part in range(1, 5))
        yield words("alt-chart-line", name=scene.name(seat), scores=words.series(quarters))
    for letter, (turn, seat) in zip(LETTERS, flags, strict=False):
        yield words("alt-chart-flag", letter=letter, turn=turn, name=scene.name(seat))


def _draw(scene: Scene[Any, Any], totals: Totals, flags: Sequence[Flag]) -> Image.Image:
    canvas = table(_WIDTH, _HEIGHT)
    banner, sheet = canvas.box.inset(16).cut_top(96, 14)
    card(canvas, banner, NIGHT)
    title = scene.words("picture-chart", game=game_title(scene.words, scene.game))
    canvas.text(title, banner.inset(24, 8), GOLD, size=58)
    card(canvas, sheet)
    across = 2 if len(scene.seats) in (2, 4) else 3
    down = ceil(len(scene.seats) / across)
    key, field = sheet.inset(24, 14).cut_bottom(_KEY_ROW * down, 88)
    for box, seat in zip(key.grid(across, down, 8), scene.seats, strict=False):
        _draw_key(canvas, box, scene, seat)

    scores = [points for row in totals for points in row]
    box = Box(field.x + 100, field.y + 110, field.w - 350, field.h - 110)
    plot = Plot(box, len(totals) - 1, min(0, *scores), max(1, *scores))
    draw_axes(canvas, plot, scene.words("picture-chart-turn"))
    _draw_flags(canvas, plot, totals, flags)
    # The leader's line lies on top.
    places = scene.game.places(scene.guess)
    ranked = sorted(scene.seats, key=lambda seat: (-totals[-1][seat - 1], places[seat - 1]))
    room = plot.box.inset(-16)
    lines = (
        _line(room, [(plot.x(n), plot.y(row[seat - 1])) for n, row in enumerate(totals)], seat)
        for seat in reversed(ranked)
    )
    # Not as a sprite, since it is large and no other picture has it.
    canvas.paste(rasterised("".join(lines), (room.w, room.h), canvas.pixels(room)), room)
    for turn, seat in flags:
        spot = Box.around(plot.x(turn), plot.y(totals[turn][seat - 1]), 40)
        canvas.pill(spot, INK)
        canvas.pill(spot.inset(9), WHITE)
    _draw_ends(canvas, plot, totals[-1], ranked)
    return canvas.image


def _line(box: Box, path: Sequence[tuple[float, float]], seat: Seat) -> str:
    """Dashes on a paler band, so that the line's course is never broken."""
    colour = theme.seat_colour(seat)
    points = " ".join(f"{x - box.x:.1f},{y - box.y:.1f}" for x, y in path)
    line = f'<polyline points="{points}" fill="none" stroke-linejoin="round" stroke-linecap="round"'
    dashes = f'stroke-dasharray="{_DASHES[seat - 1]}"'
    return (
        f'{line} stroke="{theme.mix(colour, PAPER, 0.45)}" stroke-width="7"/>'
        f'{line} stroke="{theme.mix(colour, INK, 0.45)}" stroke-width="15" {dashes}/>'
        f'{line} stroke="{colour}" stroke-width="10" {dashes}/>'
    )


def _draw_key(canvas: Canvas, box: Box, scene: Scene[Any, Any], seat: Seat) -> None:
    sample, rest = box.cut_left(104, 4)
    canvas.svg(_line(sample, [sample.at(0.08, 0.5), sample.at(0.92, 0.5)], seat), sample)
    badge, name = rest.cut_left(_BADGE - 8, 10)
    seat_badge(canvas, badge, seat)
    canvas.text(drawn_name(scene, seat), name, size=48, align="left")


def _draw_flags(canvas: Canvas, plot: Plot, totals: Totals, flags: Sequence[Flag]) -> None:
    top = plot.box.y - 70
    spread = _apart([plot.x(flag.turn) for flag in flags], _BADGE + 8, plot.box.right)
    for letter, (turn, seat), x in zip(LETTERS, flags, spread, strict=False):
        foot = plot.x(turn), plot.y(totals[turn][seat - 1])
        _draw_thread(canvas, [(x, top), (foot[0], plot.box.y), foot])
        label(canvas, Box.around(x, top, _BADGE + 4), letter, NIGHT)


def _draw_ends(canvas: Canvas, plot: Plot, final: Sequence[int], ranked: Sequence[Seat]) -> None:
    """Each line ends in its seat's number and its final score."""
    heights = [plot.y(final[seat - 1]) for seat in ranked]
    x = plot.box.right + 66
    spread = _apart(heights, _BADGE + 4, plot.box.bottom)
    for seat, height, y in zip(ranked, heights, spread, strict=True):
        _draw_thread(canvas, [(plot.box.right, height), (x - _BADGE / 2 + 4, y)])
        seat_badge(canvas, Box.around(x, y, _BADGE), seat)
        chip = Box(x + _BADGE / 2 + 6, y - _BADGE / 2, 146, _BADGE)
        score_chip(canvas, chip.inset(0, 2), final[seat - 1])


def _draw_thread(canvas: Canvas, path: Sequence[tuple[float, float]]) -> None:
    xs, ys = zip(*path, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-4)
    points = " ".join(f"{x - box.x:.1f},{y - box.y:.1f}" for x, y in path)
    canvas.svg(f'<polyline points="{points}" fill="none" stroke="{NIGHT}" stroke-width="4"/>', box)


def _apart(wanted: Sequence[float], gap: float, limit: float) -> list[float]:
    """Rising positions, moved until they are a gap apart and none is beyond the limit."""
    spread = list(wanted)
    for index in range(1, len(spread)):
        spread[index] = max(spread[index], spread[index - 1] + gap)
    return [min(at, limit - gap * (len(spread) - n)) for n, at in enumerate(spread, 1)]
