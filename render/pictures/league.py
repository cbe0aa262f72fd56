"""A league's standings, and its winner."""

from collections.abc import Sequence
from math import ceil, cos, sin, tau
from typing import NamedTuple

from PIL import Image

from render.art import Box, Canvas, card, label, table, theme
from render.art.theme import FAINT_INK, GOLD, GOOD, INK, PAPER, WHITE
from render.pictures.result import MEDALS, NIGHT, draw_confetti

MOST_LINES = 16
_WIDTH = 1200
_ONE_COLUMN = 8
_ROW = 104


class Heading(NamedTuple):
    emoji: str
    title: str
    subtitle: str
    footnote: str = ""


class Line(NamedTuple):
    rank: int
    name: str
    points: str
    played: int = 0
    to_play: int = 0
    withdrawn: bool = False


def draw_standings(heading: Heading, lines: Sequence[Line]) -> Image.Image:
    columns = 1 if len(lines) <= _ONE_COLUMN else 2
    rows = ceil(len(lines) / columns)
    canvas = table(_WIDTH, max(800, rows * _ROW + 330))
    top, rest = canvas.box.inset(16).cut_top(190, 14)
    card(canvas, top, NIGHT)
    emoji, words = top.inset(24, 16).cut_left(140, 20)
    canvas.emoji(heading.emoji, emoji.fit())
    title, subtitle = words.cut_top(98)
    canvas.text(heading.title, title, GOLD, size=76, align="left")
    canvas.text(heading.subtitle, subtitle, WHITE, size=46, align="left")
    card(canvas, rest)
    foot, sheet = rest.inset(12).cut_bottom(64, 4)
    canvas.text(heading.footnote, foot.inset(12, 0), FAINT_INK, size=40)
    # Before any result everyone is first, and nobody has earned a medal.
    has_medals = len({line.rank for line in lines if not line.withdrawn}) > 1
    for index, column in enumerate(sheet.columns(columns, 16)):
        own = lines[index * rows : (index + 1) * rows]
        for row, (box, line) in enumerate(zip(column.rows(rows), own, strict=False)):
            medal = MEDALS.get(line.rank) if has_medals and not line.withdrawn else None
            _draw_line(canvas, box, line, medal, striped=row % 2 == 0)
    return canvas.image


def _draw_line(canvas: Canvas, box: Box, line: Line, medal: str | None, *, striped: bool) -> None:
    if medal or striped:
        ground = theme.mix(PAPER, medal or FAINT_INK, 0.35 if medal else 0.12)
        canvas.rect(box.inset(0, 3), ground, 16)
    ink = FAINT_INK if line.withdrawn else INK
    rank, rest = box.inset(10, (box.h - _ROW) / 2 + 6).cut_left(78, 12)
    if medal:
        label(canvas, rank.fit(), str(line.rank), medal)
    else:
        canvas.text("–" if line.withdrawn else str(line.rank), rank, FAINT_INK, size=50)
    points, rest = rest.cut_right(126, 8)
    canvas.text(line.points, points.inset(6, 0), ink, size=58, align="right")
    name, pips = rest.cut_top(68, 2)
    canvas.text(line.name, name, ink, size=52, align="left")
    for game in range(line.played + line.to_play):
        pip, is_played = Box(pips.x + 2 + game * 27, pips.y, 19, 19), game < line.played
        canvas.pill(pip, GOOD if is_played else FAINT_INK, 0 if is_played else 3)


def draw_winner(heading: Heading, best: Sequence[Line]) -> Image.Image:
    """`best` are the first three. The heading's title names whoever has won."""
    canvas = table(_WIDTH, 1100)
    stage = canvas.box.inset(16)
    card(canvas, stage, NIGHT)
    canvas.svg(_rays(stage.w, stage.h), stage)
    trophy, ribbon = Box.around(_WIDTH / 2, 235, 290), Box(70, 400, _WIDTH - 140, 160)
    mascots = [Box.around(x, 260, 170) for x in (250, _WIDTH - 250)]
    subtitle, podium = Box(50, 578, _WIDTH - 100, 84), stage.cut_bottom(390)[0]
    draw_confetti(canvas, stage, trophy, *mascots, ribbon.inset(-8), subtitle, podium, scraps=300)
    canvas.emoji("🏆", trophy)
    for mascot in mascots:
        canvas.emoji(heading.emoji, mascot)
    card(canvas, ribbon, GOLD)
    canvas.text(heading.title, ribbon.inset(30, 8), INK, size=116)
    canvas.text(heading.subtitle, subtitle, WHITE, size=64, outline=NIGHT)
    foot, rest = stage.inset(20, 0).cut_bottom(78)
    canvas.rect(foot.inset(0, 8), NIGHT)
    canvas.text(heading.footnote, foot, WHITE, size=40)
    second, first, third = rest.cut_bottom(330)[0].columns(3, 14)
    for box, line in zip((first, second, third), best, strict=False):
        colour = MEDALS.get(line.rank, PAPER)
        step, air = box.cut_bottom(270 - 36 * line.rank)
        canvas.rect(step, colour, 18)
        rank, points = step.inset(10, 8).cut_bottom(58)[::-1]
        canvas.text(str(line.rank), rank, INK, size=84)
        canvas.text(line.points, points, INK, size=46)
        canvas.text(line.name, air.cut_bottom(76)[0], WHITE, size=54, outline=NIGHT)
    return canvas.image


def _rays(width: float, height: float) -> str:
    x, y, reach, count = width / 2, 220, width + height, 36
    ends = [
        f"{x + reach * cos(tau * n / count):.0f} {y + reach * sin(tau * n / count):.0f}"
        for n in range(count)
    ]
    wedges = "".join(f"M{x} {y}L{ends[n]}L{ends[n + 1]}Z" for n in range(0, count, 2))
    return (
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{x}">'
        f'<stop stop-color="{GOLD}" stop-opacity=".55"/>'
        f'<stop offset="1" stop-color="{GOLD}" stop-opacity="0"/></radialGradient>'
        f'<path d="{wedges}" fill="url(#g)"/>'
    )
