"""The final standings of any game: a podium, and the score sheet under it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PIL import Image

from render.art import Box, Canvas, card, drawn_name, label, shortened, table, theme, width_of
from render.art.theme import FAINT_INK, GOLD, INK, PAPER, WHITE
from render.picture import Picture, alt_text
from render.presenter import Term
from render.scene import Scene
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import number
from rules import Chance, Score, Seat

_WIDTH = 1200
_ROW, _SUM_ROW, _SUM_LINE = 84, 66, 38
"""The heights of a row of the sheet, of its figure over a sum, and of a line of that sum."""
_TALLEST_SHEET = 600
_LOW_PODIUM = 420
"""Below this height a step's medal stands beside its total."""
MEDALS = {1: GOLD, 2: "#cfd6de", 3: "#dd9a5f"}
NIGHT = "#23305c"
_PARTY = (*map(theme.seat_colour, range(1, 6)), "#4cc38a", WHITE)


class _Standing(NamedTuple):
    place: int
    seat: Seat
    score: Score


def result_picture(scene: Scene[Any, Any]) -> Picture:
    places, scores = scene.game.places(scene.guess), scene.scores
    standings = sorted(map(_Standing, places, scene.seats, scores))
    return Picture(alt_text(scene.words, _told(scene, standings)), partial(_draw, scene, standings))


def _told(scene: Scene[Any, Any], standings: Sequence[_Standing]) -> Iterator[str]:
    words = scene.words
    game = game_title(words, scene.game)
    winners = [scene.name(seat) for place, seat, _ in standings if place == 1]
    if len(winners) == 1:
        yield words("alt-winner", game=game, name=winners[0])
    else:
        yield words("alt-winners", game=game, names=words.series(winners))
    for place, seat, score in standings:
        total = points(words, score.total)
        yield words("alt-place", place=place, name=scene.name(seat), points=total)
    for _, seat, score in standings:
        parts = (
            words("alt-part", part=words(f"score-{part}"), points=number(value))
            for part, value in score.parts
        )
        yield words("alt-breakdown", name=scene.name(seat), parts=words.commas(parts))


def _draw(scene: Scene[Any, Any], standings: Sequence[_Standing]) -> Image.Image:
    parts = [part for part, _ in standings[0].score.parts]
    workings = [presenter_for(scene.game).workings(scene, one.seat) for one in standings]
    # Rows with sums need the room that long titles would take.
    margin = 200 if any(workings) else 250
    width = (_WIDTH - 56 - margin + 10) / len(standings) - 10
    sums = [[_wrapped(one.get(part, ()), width) for one in workings] for part in parts]
    heights = [max(_ROW, _SUM_ROW + _SUM_LINE * max(map(len, row))) for row in sums]
    squeeze = min(1, (_TALLEST_SHEET if any(workings) else 520) / sum(heights))
    sheet_height = sum(heights) * squeeze + 24
    canvas = table(_WIDTH, min(_WIDTH, round(sheet_height) + 720))
    sheet, stage = canvas.box.inset(16).cut_bottom(sheet_height, 14)
    rest = sheet.inset(12)
    columns = rest.cut_left(margin)[1].columns(len(standings), 10)
    _draw_stage(canvas, stage, scene, standings)
    cup = margin - 36
    canvas.emoji("🏆", Box(stage.x + 26, stage.bottom - cup, cup, cup))
    for column, standing in zip(columns, standings, strict=True):
        _draw_step(canvas, Box(column.x, stage.y + 200, column.w, stage.h - 200), scene, standing)
    card(canvas, sheet)
    for index, part in enumerate(parts):
        row, rest = rest.cut_top(heights[index] * squeeze)
        if index % 2 == 0:
            canvas.rect(row, theme.mix(PAPER, FAINT_INK, 0.12), 12)
        title = row._replace(w=margin).inset(10, 0)
        canvas.text(scene.words(f"score-{part}"), title, size=42, align="left", lines=2)
        figures = [standing.score.parts[index][1] for standing in standings]
        for column, figure, lines in zip(columns, figures, sums[index], strict=True):
            cell = Box(column.x, row.y, column.w, row.h)
            top, below = cell.cut_top(_SUM_ROW * squeeze - 4 if any(sums[index]) else row.h)
            _draw_figure(canvas, top, figure, figures)
            for line in lines:
                place, below = below.cut_top(_SUM_LINE * squeeze)
                _draw_terms(canvas, place, line)
    for column in columns if any(workings) else ():
        canvas.rect(Box(column.x - 6, column.y, 2, column.h), theme.mix(PAPER, FAINT_INK, 0.4))
    return canvas.image


def _wrapped(terms: Sequence[Term], width: float) -> list[list[Term]]:
    lines: list[list[Term]] = []
    for term in terms:
        if not lines or sum(_width(one, _SUM_LINE) for one in (*lines[-1], term)) > width:
            lines.append([])
        lines[-1].append(term)
    return lines


def _written(term: Term) -> str:
    return term.figures if term.icon else f"{term.label}: {term.figures}"


def _width(term: Term, height: float) -> float:
    return width_of(_written(term), height * 0.82) + height * (1.2 if term.icon else 0.3)


def _draw_terms(canvas: Canvas, box: Box, terms: Sequence[Term]) -> None:
    widths = [min(box.w, _width(term, box.h)) for term in terms]
    rest = box.inset((box.w - sum(widths)) / 2, 0)
    for term, width in zip(terms, widths, strict=True):
        place, rest = rest.cut_left(width)
        if term.icon:
            icon, place = place.cut_left(box.h * 0.9)
            term.icon(canvas, icon)
        canvas.text(_written(term), place, size=box.h * 0.82)


def _draw_stage(
    canvas: Canvas, box: Box, scene: Scene[Any, Any], standings: Sequence[_Standing]
) -> None:
    words = scene.words
    card(canvas, box, NIGHT)
    draw_confetti(canvas, box, Box(box.x + box.w * 0.2, box.y + 50, box.w * 0.6, 146))
    first, second, *_ = standings
    if second.place == 1:
        headline = words("picture-winners")
    else:
        key = (
            "picture-winner-on-tie" if first.score.total == second.score.total else "picture-winner"
        )
        # Cut here, or a long name would push the rest of the sentence out.
        headline = words(key, name=shortened(drawn_name(scene, first.seat), ems=10))
    title = words("picture-final-score", game=game_title(words, scene.game))
    canvas.text(headline, Box(box.x + 30, box.y + 50, box.w - 60, 100), GOLD, outline=NIGHT)
    canvas.text(title, Box(box.x + 30, box.y + 146, box.w - 60, 46), WHITE, outline=NIGHT)


def _draw_step(canvas: Canvas, box: Box, scene: Scene[Any, Any], standing: _Standing) -> None:
    """A player's step of the podium, with the total on it and the name above."""
    place, seat, score = standing
    colour = theme.seat_colour(seat)
    step, air = box.cut_bottom((box.h - 170) * (1.1 - 0.1 * place))
    canvas.rect(step, colour, 18)
    canvas.rect(step.cut_bottom(20)[0], theme.mix(colour, INK, 0.3))
    face = step.cut_bottom(20)[1].inset(8, 2)
    if box.h < _LOW_PODIUM:
        medal, total = face.cut_left(min(68, face.w * 0.3), 4)
        medal, rank = medal.fit(1), str(place)
    else:
        medal, total = face.inset(0, 8).cut_top(68)
        medal, rank = medal.fit(1.8), scene.words("picture-place", place=place)
    label(canvas, medal, rank, MEDALS.get(place, PAPER))
    size = min(120, total.h, total.w / 1.8)
    canvas.text(number(score.total), total, theme.ink_on(colour), size=size)
    name, air = air.cut_bottom(96)
    taken = canvas.text(
        drawn_name(scene, seat), name, WHITE, size=min(52, box.w / 4.3), outline=NIGHT, lines=2
    )
    if place == 1:
        canvas.emoji("👑", Box.around(name.centre[0], taken.y - 40, 76))


def _draw_figure(canvas: Canvas, box: Box, points: int, row: Sequence[int]) -> None:
    """The best of a row stands on gold."""
    if points == max(row) > min(row):
        canvas.pill(Box.around(*box.centre, 116, box.h - 12), theme.mix(GOLD, PAPER, 0.4))
    colour = theme.BAD if points < 0 else INK if points else FAINT_INK
    canvas.text(number(points), box, colour, size=52)


def draw_confetti(canvas: Canvas, box: Box, *clear: Box, scraps: int = 110) -> None:
    """Scrap by scrap, since one large drawing would take longer than ten posts."""
    chance = Chance("confetti")
    for _ in range(scraps):
        scrap = (
            f'<rect x="3" y="7.5" width="{chance.pick((12, 18))}" height="9" rx="2" opacity=".75" '
            f'fill="{chance.pick(_PARTY)}" transform="rotate({20 + 45 * chance.below(4)} 12 12)"/>'
        )
        x, y = 24 + chance.below(int(box.w) - 48), 56 + chance.below(int(box.h) - 76)
        spot = Box.around(box.x + x, box.y + y, 24)
        if not any(spot.overlaps(taken) for taken in clear):
            canvas.svg(scrap, spot)
    for n, flag in enumerate(box.inset(20, 0)._replace(h=44).columns(21, 4)):
        canvas.svg(f'<path d="M0 0h2L1 1Z" fill="{_PARTY[n % 7]}"/>', flag, (2, 1))
