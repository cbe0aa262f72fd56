"""The final standings of any game: a podium, and the score sheet under it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PIL import Image

from render.art import Box, Canvas, card, drawn_name, label, shortened, table, theme
from render.art.theme import FAINT_INK, GOLD, INK, PAPER, WHITE
from render.picture import Picture, alt_text
from render.scene import Scene
from render.terms import game_title, points
from render.words import number
from rules import Chance, Score, Seat

_WIDTH = 1200
_MEDALS = {1: GOLD, 2: "#cfd6de", 3: "#dd9a5f"}
_NIGHT = "#23305c"
_PARTY = (*map(theme.seat_colour, range(1, 6)), "#4cc38a", WHITE)


class _Standing(NamedTuple):
    place: int
    seat: Seat
    score: Score


def result_picture(scene: Scene[Any, Any]) -> Picture:
    places, scores = scene.game.places(scene.guess), scene.game.seen_scores(scene.view)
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
    sheet_height = min(84 * len(parts), 520) + 24
    canvas = table(_WIDTH, min(_WIDTH, sheet_height + 720))
    sheet, stage = canvas.box.inset(16).cut_bottom(sheet_height, 14)
    _, field = sheet.inset(12).cut_left(250)
    columns = field.columns(len(standings), 10)
    _draw_stage(canvas, stage, scene, standings)
    for column, standing in zip(columns, standings, strict=True):
        _draw_step(canvas, Box(column.x, stage.y + 200, column.w, stage.h - 200), scene, standing)
    card(canvas, sheet)
    for index, row in enumerate(sheet.inset(12).rows(len(parts))):
        if index % 2 == 0:
            canvas.rect(row, theme.mix(PAPER, FAINT_INK, 0.12), 12)
        title = scene.words(f"score-{parts[index]}")
        canvas.text(title, row._replace(w=250).inset(10, 0), size=42, align="left", lines=2)
        figures = [standing.score.parts[index][1] for standing in standings]
        for column, figure in zip(columns, figures, strict=True):
            _draw_figure(canvas, Box(column.x, row.y, column.w, row.h), figure, figures)
    return canvas.image


def _draw_stage(
    canvas: Canvas, box: Box, scene: Scene[Any, Any], standings: Sequence[_Standing]
) -> None:
    words = scene.words
    card(canvas, box, _NIGHT)
    canvas.svg(_confetti(box.w, box.h), box)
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
    canvas.rect(Box(box.x + box.w * 0.2, box.y + 50, box.w * 0.6, 146), _NIGHT)
    canvas.text(headline, Box(box.x + 30, box.y + 50, box.w - 60, 100), GOLD, outline=_NIGHT)
    canvas.text(title, Box(box.x + 30, box.y + 146, box.w - 60, 46), WHITE, outline=_NIGHT)
    canvas.emoji("🏆", Box(box.x + 26, box.bottom - 214, 214, 214))


def _draw_step(canvas: Canvas, box: Box, scene: Scene[Any, Any], standing: _Standing) -> None:
    """A player's step of the podium, with the total on it and the name above."""
    place, seat, score = standing
    colour = theme.seat_colour(seat)
    step, air = box.cut_bottom((box.h - 170) * (1.1 - 0.1 * place))
    canvas.rect(step, colour, 18)
    canvas.rect(step.cut_bottom(20)[0], theme.mix(colour, INK, 0.3))
    medal, total = step.inset(8, 12).cut_top(68)
    rank = scene.words("picture-place", place=place)
    label(canvas, medal.fit(1.8), rank, _MEDALS.get(place, PAPER))
    canvas.text(
        number(score.total), total.cut_bottom(10)[1], theme.ink_on(colour), size=min(120, total.h)
    )
    name, air = air.cut_bottom(96)
    taken = canvas.text(
        drawn_name(scene, seat), name, WHITE, size=min(52, box.w / 4.3), outline=_NIGHT, lines=2
    )
    if place == 1:
        canvas.emoji("👑", Box.around(name.centre[0], taken.y - 40, 76))


def _draw_figure(canvas: Canvas, box: Box, points: int, row: Sequence[int]) -> None:
    """The best of a row stands on gold."""
    if points == max(row) > min(row):
        canvas.pill(Box.around(*box.centre, 116, box.h - 12), theme.mix(GOLD, PAPER, 0.4))
    colour = theme.BAD if points < 0 else INK if points else FAINT_INK
    canvas.text(number(points), box, colour, size=52)


def _confetti(width: float, height: float) -> str:
    chance = Chance("confetti")
    scraps = (
        f'<rect width="{10 + chance.below(12)}" height="9" rx="2" fill="{chance.pick(_PARTY)}" '
        f'opacity=".75" transform="translate({20 + chance.below(int(width) - 40)} '
        f'{50 + chance.below(int(height) - 70)}) rotate({chance.below(180)})"/>'
        for _ in range(110)
    )
    step = (width - 36) / 21
    flags = (
        f'<path d="M{20 + n * step} 0h{step - 4}l{2 - step / 2} 44Z" fill="{_PARTY[n % 7]}"/>'
        for n in range(21)
    )
    return "".join((*scraps, *flags))
