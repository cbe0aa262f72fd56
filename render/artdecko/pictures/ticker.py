"""The market in brief: a bar for each rating, what has moved, and how far the next steps are."""

from functools import cache
from typing import NamedTuple, Self

from render.art import Box, Canvas, backdrop, coin_chip, recorded, sparkle, stamped, theme, width_of
from render.art.theme import INK, PAPER, Colour
from render.artdecko import terms
from render.artdecko.pictures import skyline
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import (
    BRASS,
    BRONZE,
    MIDNIGHT,
    MIST,
    meter,
    panel,
    star,
    within,
)
from render.artdecko.pictures.symbols import COLOURS, sign
from render.artdecko.scene import ArtScene
from render.words import Words, capitalised
from rules.artdecko.cards import GOLD, MARKETS, TOP_RATING, Market
from rules.artdecko.edition import Edition, Steps, next_step

_TROUGH = theme.mix(MIDNIGHT, "#000000", 0.45)
_PROGRESS, _DECLINE = "#8fb0f5", "#ff9c8f"
_NAMEPLATE, _NEWS = 330, 84
"""A bar's length at a rating of 0, and the room after the longest for how far it has moved."""
_PAYS, _SCORES, _GAP = 156, 190, 12
_NAME_SIZE = 33


class _Row(NamedTuple):
    lane: Box
    pays: Box
    scores: Box


class _Step(NamedTuple):
    """Where a rating stands among some steps."""

    steps: Steps
    rating: int
    is_new: bool
    falls: bool

    @classmethod
    def of(cls, steps: Steps, before: int, now: int, falls: bool = False) -> Self:
        is_new = now != before and next_step(steps, now) != next_step(steps, before)
        return cls(steps, now, is_new, falls)


def chart(canvas: Canvas, box: Box, words: Words) -> None:
    """The panel with its titles and its empty lanes."""
    panel(canvas, box, MIDNIGHT)
    titles, *rows = _rows(box)
    for key, place in zip(("rating", "pays", "scores"), titles, strict=True):
        canvas.text(words(f"artdecko-picture-{key}"), place.inset(6, 0), BRASS, align="left")
    for row in rows:
        canvas.rect(row.lane, _TROUGH, 5)


def ticker(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """Fills the `chart`."""
    position, words, moved = scene.view.position, scene.words, Changes(scene.events).moved
    edition = position.edition
    # The bars share a scale that ends at the highest rating, once that is halfway to the top.
    longest = max(TOP_RATING / 2, *position.ratings)
    for market, now, row in zip(MARKETS, position.ratings, _rows(box)[1:], strict=True):
        lane, before = row.lane, now - moved[market]
        length = _NAMEPLATE + (lane.w - _NAMEPLATE - _NEWS) * now / longest
        _bar(canvas, lane._replace(w=length), words, market, now)
        news = Box(lane.x + length + 8, lane.y + 1, _NEWS - 10, lane.h - 2)
        skyline.news(canvas, news, moved[market])
        if market == GOLD:
            wide = row.scores._replace(x=row.scores.x - 36, w=row.scores.w + 36)
            step = _Step.of(edition.gold_steps, before, now, gold_falls(edition, now))
            _scores(canvas, wide, words, step, ratio(words, edition, now), 112)
        else:
            step = _Step.of(edition.pay_steps, before, now)
            _pays(canvas, row.pays, words, step, edition.pays(now))
            step = _Step.of(edition.score_steps, before, now)
            _scores(canvas, row.scores, words, step, str(edition.scores(now)), 76)


@backdrop
def _pays(canvas: Canvas, box: Box, words: Words, step: _Step, coins: int) -> None:
    coin_chip(canvas, _progress(canvas, box, words, step, box.h).scaled(1.08), coins)


@backdrop
def _scores(canvas: Canvas, box: Box, words: Words, step: _Step, points: str, width: int) -> None:
    _tally(canvas, _progress(canvas, box, words, step, width), points)


def _progress(canvas: Canvas, box: Box, words: Words, step: _Step, width: float) -> Box:
    """Returns the place of the step's figure, which glows if it has just been reached."""
    figure, rest = box.cut_left(width, 8)
    to_go(canvas, rest.inset(0, 1), words, step.steps, step.rating, step.falls)
    if step.is_new:
        canvas.pill(figure.inset(-6, -3), theme.NEW)
        sparkle(canvas, Box.around(figure.x + 2, figure.y + 2, 26))
    return figure


def ratio(words: Words, edition: Edition, rating: int) -> str:
    return words("artdecko-picture-ratio", gold=edition.ratio(rating))


def to_go(canvas: Canvas, box: Box, words: Words, steps: Steps, rating: int, falls: bool) -> None:
    """How far the next step is, in words over a meter."""
    key, tint, ink = ("to-fall", _DECLINE, _DECLINE) if falls else ("to-go", _PROGRESS, MIST)
    begun, coming = max(step for step in steps if step <= rating), next_step(steps, rating)
    trough, text = box.cut_bottom(box.h * 0.18, 1)
    meter(canvas, trough, (rating - begun) / (coming - begun) if coming else 1, tint, _TROUGH)
    far = words(f"artdecko-picture-{key}", count=coming - rating if coming else 0)
    canvas.text(far, text, ink, size=box.h * 0.64)


def gold_falls(edition: Edition, rating: int) -> bool:
    """Whether the next step is worse, or on the last step, whether an earlier one was better."""
    if coming := next_step(edition.gold_steps, rating):
        return edition.ratio(coming) > edition.ratio(rating)
    return edition.ratio(rating) > min(edition.gold_ratios)


@cache
def _rows(box: Box) -> tuple[_Row, ...]:
    """The titles', and then each market's."""

    def cells(row: Box) -> _Row:
        scores, rest = row.cut_right(_SCORES, _GAP)
        pays, lane = rest.cut_right(_PAYS, _GAP)
        return _Row(lane, pays, scores)

    titles, rest = within(box).inset(0, -3).cut_top(36, 2)
    return tuple(map(cells, (titles, *rest.rows(len(MARKETS), 5))))


@recorded
def _bar(canvas: Canvas, box: Box, words: Words, market: Market, rating: int) -> None:
    _streamliner(canvas, box, COLOURS[market])
    figure, plate = box.inset(3, 2).cut_right(box.h * 0.4)[1].cut_right(46, 4)
    name = capitalised(terms.style_name(words, market))
    # No wider than it needs, so that it is the same on every bar that has room for it.
    width = min(plate.w, box.h + width_of(name, _NAME_SIZE + 1))
    _nameplate(canvas, plate._replace(w=width), market, name)
    canvas.text(str(rating), figure.inset(0, -3), INK, align="right")


@backdrop
def _nameplate(canvas: Canvas, box: Box, market: Market, name: str) -> None:
    emblem, rest = box.cut_left(box.h, 2)
    sign(canvas, emblem, market)
    canvas.text(name, rest, INK, size=_NAME_SIZE, align="left")


def _streamliner(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A skyscraper on its side, with its setbacks to the right."""
    step = box.h * 0.16
    for tier, shade in enumerate((0.3, 0.15, 0)):
        block = box._replace(w=box.w - tier * step).inset(0, (2 - tier) * step)
        canvas.rect(block, theme.mix(colour, MIDNIGHT, shade))


@stamped
def _tally(canvas: Canvas, box: Box, points: str) -> None:
    """Points on a light ground, which keeps them apart from the figure beside them."""
    canvas.pill(box.inset(0, 1), PAPER)
    icon, figure = box.inset(7, 0).cut_left(box.h * 0.68, 1)
    star(canvas, icon, BRONZE)
    canvas.text(points, figure, INK)
