"""The market as a skyline: a tower for each rating, over what it pays and scores."""

from render.art import Box, Canvas, coin_chip, score_chip, sparkle, theme
from render.art.theme import INK, PAPER
from render.artdecko import terms
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import (
    BRASS,
    MIDNIGHT,
    heading,
    meter,
    panel,
    path,
    tag,
)
from render.artdecko.pictures.symbols import COLOURS, symbol
from render.artdecko.scene import ArtScene
from render.words import capitalised, signed
from rules.artdecko.cards import GOLD, MARKETS, TOP_RATING, Market
from rules.artdecko.edition import Steps, next_step

_SKY = TOP_RATING + 7
"""The rating at a chart's upper edge, which leaves room for a step that begins at the top."""
_PROGRESS = theme.mix(MIDNIGHT, "#8fb4ff", 0.5)


def summary(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """The figures, and above them as much skyline as there is room for."""
    inside = panel(canvas, box, MIDNIGHT, rays=True)
    labels, city = inside.cut_left(104, 4)
    for index, column in enumerate([labels, *city.columns(len(MARKETS), 8)]):
        foot, sky = column.cut_bottom(154)
        rows = foot.rows(3, 4)
        if not index:
            _legend(canvas, rows, scene, 31)
            continue
        market = MARKETS[index - 1]
        if sky.h > 40:
            _tower(canvas, sky, scene, market, 34)
        _plinth(canvas, rows[0], scene, market)
        if sky.h <= 40 and Changes(scene.events).moved[market]:
            sparkle(canvas, Box.around(rows[0].x + 4, rows[0].y + 4, 34))
        _figures(canvas, rows[1], rows[2], scene, market)


def close_up(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words = scene.view.position, scene.words
    edition = position.edition
    title, inside = panel(canvas, box, MIDNIGHT, rays=True).cut_top(60, 4)
    heading(canvas, title, words("artdecko-picture-market"))
    axes, rest = inside.cut_left(170, 10)
    gold_axis, city = rest.cut_right(84, 8)
    columns = city.columns(len(MARKETS), 10)

    def parts(column: Box) -> tuple[Box, Box, Box, Box, Box]:
        foot, sky = column.cut_bottom(372)
        plinth, foot = foot.cut_top(72, 2)
        name, foot = foot.cut_top(42, 4)
        pays, scores = foot.rows(2, 8)
        return sky, plinth, name, pays, scores

    sky, plinth, _, pays, scores = parts(axes)
    _legend(canvas, [plinth, pays, scores], scene, 44)
    coins, stars = sky.cut_left(72, 6)
    for step, band in enumerate(_bands(canvas, coins, edition.pay_steps), 1):
        coin_chip(canvas, band.fit().scaled(0.9) if band.h < 58 else band.inset(8).fit(), step)
    for step, band in enumerate(_bands(canvas, stars, edition.score_steps), 1):
        score_chip(canvas, band.inset(5, 2).fit(1.8), step)
    bands = _bands(canvas, parts(gold_axis)[0], edition.gold_steps)
    for rating, band in zip(edition.gold_steps, bands, strict=True):
        canvas.text(_ratio(scene, rating), band, PAPER, size=min(38, band.h))
    styles = Box(city.x - 10, sky.y, columns[-2].right - city.x + 10, sky.h)
    _rule(canvas, styles, edition.pay_steps, BRASS, "none")
    _rule(canvas, styles, edition.score_steps, PAPER, "2 9")
    _rule(
        canvas,
        Box(columns[-1].x, sky.y, columns[-1].w + 8, sky.h),
        edition.gold_steps,
        PAPER,
        "2 9",
    )

    for market, column in zip(MARKETS, columns, strict=True):
        sky, plinth, name, pays, scores = parts(column)
        _tower(canvas, sky, scene, market, 48)
        _plinth(canvas, plinth, scene, market)
        style = capitalised(terms.style_name(words, market))
        canvas.text(style, name.inset(-3, 0), COLOURS[market], size=26)
        _figures(canvas, pays, scores, scene, market)


def _legend(canvas: Canvas, rows: list[Box], scene: ArtScene, size: float) -> None:
    for key, row in zip(("rating", "pays", "scores"), rows, strict=True):
        canvas.text(scene.words(f"artdecko-picture-{key}"), row, BRASS, size=size, align="left")


def _level(sky: Box, rating: float) -> float:
    return sky.bottom - sky.h * rating / _SKY


def _bands(canvas: Canvas, box: Box, steps: Steps) -> list[Box]:
    """Draws an axis with a band for each step, and returns the bands."""
    bands = []
    for low, high in zip(steps, (*steps[1:], _SKY), strict=True):
        top = _level(box, high)
        bands.append(Box(box.x, top, box.w, _level(box, low) - top))
        canvas.rect(bands[-1].inset(0, 2), theme.mix(MIDNIGHT, PAPER, 0.16), 6)
    return bands


def _rule(canvas: Canvas, sky: Box, steps: Steps, colour: theme.Colour, dashes: str) -> None:
    lines = "".join(f"M0 {_level(sky, step) - sky.y:.0f}H{sky.w}" for step in steps[1:])
    style = f'stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}" opacity=".7"'
    canvas.svg(f'<path d="{lines}" {style}/>', sky)


def _tower(canvas: Canvas, sky: Box, scene: ArtScene, market: Market, tag_height: float) -> None:
    """A skyscraper with setbacks, whose roof is at the rating."""
    rating, colour = scene.view.position.rating(market), COLOURS[market]
    top = _level(sky, rating)
    if rating:
        box = Box(sky.x, top, sky.w, sky.bottom - top + 1).inset(sky.w * 0.1, 0)
        canvas.svg(_skyscraper(box.w, box.h, colour), box)
    if moved := Changes(scene.events).moved[market]:
        y = max(sky.y + tag_height * 0.3, top - tag_height * 0.6)
        label = Box.around(sky.centre[0], y, tag_height * 2, tag_height)
        tag(canvas, label, signed(moved), theme.NEW)
        sparkle(canvas, Box.around(label.x, label.y + 6, tag_height * 0.8))


def _skyscraper(width: float, height: float, colour: theme.Colour) -> str:
    drop, markup = min(width * 0.2, height / 3), ""
    for tier, (inset, shade) in enumerate(((0, 0.3), (0.13, 0.15), (0.28, 0))):
        left, right, top = width * inset, width * (1 - inset), drop * (2 - tier)
        block = path([(left, top), (right, top), (right, height), (left, height)])
        markup += f'<path d="{block}" fill="{theme.mix(colour, MIDNIGHT, shade)}"/>'
    windows = "".join(f"M{width * at:.0f} {height - 5}V{drop}" for at in (0.39, 0.5, 0.61))
    return markup + (
        f'<path d="{windows}" stroke="{theme.mix(colour, MIDNIGHT, 0.55)}" stroke-linecap="butt" '
        f'stroke-width="{width * 0.05}" stroke-dasharray="{width * 0.12} {width * 0.05}"/>'
    )


def _plinth(canvas: Canvas, box: Box, scene: ArtScene, market: Market) -> None:
    canvas.rect(box, COLOURS[market], 5)
    medallion, figure = box.inset(3).cut_left(box.h - 6)
    symbol(canvas, medallion, market)
    canvas.text(str(scene.view.position.rating(market)), figure, INK)


def _figures(canvas: Canvas, pays: Box, scores: Box, scene: ArtScene, market: Market) -> None:
    position = scene.view.position
    edition, rating = position.edition, position.rating(market)
    if market == GOLD:
        place = _step(canvas, scores, scene, edition.gold_steps, rating)
        score_chip(canvas, place.fit(2.2), _ratio(scene, rating))
    else:
        coin_chip(
            canvas, _step(canvas, pays, scene, edition.pay_steps, rating), edition.pays(rating)
        )
        place = _step(canvas, scores, scene, edition.score_steps, rating)
        score_chip(canvas, place.fit(1.7), edition.scores(rating))


def _step(canvas: Canvas, box: Box, scene: ArtScene, steps: Steps, rating: int) -> Box:
    """Shows how far the next step is, and returns the room that is left for this one's figure."""
    begun, coming = max(step for step in steps if step <= rating), next_step(steps, rating)
    share = (rating - begun) / (coming - begun) if coming else 1
    if box.h < 90:
        meter(canvas, box, share, _PROGRESS)
        return box.inset(2)
    trough, figure = box.cut_bottom(48, 6)
    meter(canvas, trough, share, _PROGRESS)
    words = scene.words
    far = (
        words("artdecko-picture-to-go", count=coming - rating)
        if coming
        else words("artdecko-picture-top")
    )
    canvas.text(far, trough.inset(4), PAPER, size=34)
    return figure.inset(0, 2)


def _ratio(scene: ArtScene, rating: int) -> str:
    return scene.words("artdecko-picture-ratio", gold=scene.view.position.edition.ratio(rating))
