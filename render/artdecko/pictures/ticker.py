"""The market in brief: a bar for each rating, what has moved, and how far the next steps are."""

from render.art import Box, Canvas, coin_chip, recorded, sparkle, stamped, theme
from render.art.theme import INK, PAPER, Colour
from render.artdecko import terms
from render.artdecko.pictures import skyline
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import BRASS, BRONZE, MIDNIGHT, MIST, meter, panel, star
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


def ticker(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words = scene.view.position, scene.words
    titles, rows = panel(canvas, box, MIDNIGHT).inset(0, -3).cut_top(36, 2)
    for key, place in zip(("rating", "pays", "scores"), _cells(titles), strict=True):
        canvas.text(words(f"artdecko-picture-{key}"), place.inset(6, 0), BRASS, align="left")
    moved = Changes(scene.events).moved
    # The bars share a scale that ends at the highest rating, once that is halfway to the top.
    longest = max(TOP_RATING / 2, *position.ratings)
    for market, row in zip(MARKETS, rows.rows(len(MARKETS), 5), strict=True):
        rating = position.rating(market)
        _lane(canvas, _cells(row)[0], words, market, rating, longest, moved[market])
        _steps(canvas, row, words, position.edition, market == GOLD, rating, moved[market])


@recorded
def _steps(
    canvas: Canvas, row: Box, words: Words, edition: Edition, is_gold: bool, now: int, moved: int
) -> None:
    def step(box: Box, steps: Steps, width: float) -> Box:
        """Returns the place of this step's figure, which glows if it has just been reached."""
        figure, rest = box.cut_left(width, 8)
        to_go(canvas, rest.inset(0, 1), words, steps, now, is_gold and gold_falls(edition, now))
        if next_step(steps, now) != next_step(steps, now - moved):
            canvas.pill(figure.inset(-6, -3), theme.NEW)
            sparkle(canvas, Box.around(figure.x + 2, figure.y + 2, 26))
        return figure

    _, pays, scores = _cells(row)
    if is_gold:
        wide = scores._replace(x=scores.x - 36, w=scores.w + 36)
        _tally(canvas, step(wide, edition.gold_steps, 112), ratio(words, edition, now))
    else:
        coin_chip(canvas, step(pays, edition.pay_steps, row.h).scaled(1.08), edition.pays(now))
        _tally(canvas, step(scores, edition.score_steps, 76), str(edition.scores(now)))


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


def _cells(row: Box) -> tuple[Box, Box, Box]:
    scores, rest = row.cut_right(_SCORES, _GAP)
    pays, lane = rest.cut_right(_PAYS, _GAP)
    return lane, pays, scores


@recorded
def _lane(
    canvas: Canvas, box: Box, words: Words, market: Market, rating: int, longest: float, moved: int
) -> None:
    bar = box._replace(w=_NAMEPLATE + (box.w - _NAMEPLATE - _NEWS) * rating / longest)
    canvas.rect(box, _TROUGH, 5)
    _streamliner(canvas, bar, COLOURS[market])
    emblem, rest = bar.inset(3, 2).cut_left(box.h - 4, 2)
    sign(canvas, emblem, market)
    figure, name = rest.cut_right(box.h * 0.4)[1].cut_right(46, 4)
    style = capitalised(terms.style_name(words, market))
    canvas.text(style, name, INK, size=33, align="left")
    canvas.text(str(rating), figure.inset(0, -3), INK, align="right")
    skyline.news(canvas, Box(bar.right + 8, box.y + 1, _NEWS - 10, box.h - 2), moved)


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
