"""The market: each rating as a tower, over what it pays and scores and how far the next step is."""

from PIL import Image

from render.art import Box, Canvas, coin_chip, sparkle, theme
from render.art.theme import INK, PAPER, Colour
from render.artdecko import terms
from render.artdecko.pictures import skyline
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import BRASS, MIDNIGHT, heading, meter, panel, starred
from render.artdecko.pictures.symbols import COLOURS, symbol
from render.artdecko.scene import ArtScene
from render.words import capitalised
from rules.artdecko.cards import GOLD, MARKETS, TOP_RATING, Market
from rules.artdecko.edition import Steps, next_step

_SKY = TOP_RATING + 7
"""The rating at the chart's upper edge, which leaves room for a step that begins at the top."""
_TROUGH = theme.mix(MIDNIGHT, "#000000", 0.45)
_PROGRESS = "#4a69ab"
_DOTTED = 'stroke-dasharray="1 10" stroke-width="3"'


def summary(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """The figures, under as much skyline as there is room for. It has no scale of its own."""
    position, moved = scene.view.position, Changes(scene.events).moved
    foot, sky = panel(canvas, box, MIDNIGHT).cut_bottom(150)
    labels, city = foot.cut_left(120, 4)
    _legend(canvas, labels.rows(3, 4), scene, 31)
    if roomy := sky.h > 50:
        skyline.backdrop(canvas, sky)
        title = scene.words("artdecko-picture-market")
        canvas.text(title, Box(sky.x, sky.y, 116, 40), PAPER, size=33, align="left")
    for market, column in zip(MARKETS, city.columns(len(MARKETS), 8), strict=True):
        plinth, pays, scores = column.rows(3, 4)
        _plinth(canvas, plinth, scene, market)
        _figures(canvas, pays, scores, scene, market)
        if roomy:
            height = sky.h * position.rating(market) / max(20, *position.ratings)
            plot = Box(column.x, sky.y, column.w, sky.h)
            skyline.tower(canvas, plot.inset(column.w * 0.16, 0), height, COLOURS[market])
            label = Box.around(plot.centre[0], plot.bottom - 20, 74, 36)
            label = label.moved(0, -height if height + label.h < sky.h else 0)
            skyline.news(canvas, label, moved[market])
        elif moved[market]:
            sparkle(canvas, Box.around(plinth.x + 4, plinth.y + 4, 36))


def close_up(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words, moved = scene.view.position, scene.words, Changes(scene.events).moved
    title, inside = panel(canvas, box, MIDNIGHT).cut_top(60, 4)
    heading(canvas, title, words("artdecko-picture-market"))
    foot, sky = inside.cut_bottom(340)
    labels, city = foot.cut_left(170, 10)
    columns = city._replace(w=city.w - 88).columns(len(MARKETS), 10)
    _legend(canvas, _storeys(labels), scene, 46)
    skyline.backdrop(canvas, Box(city.x, sky.bottom - 150, city.w - 88, 150))
    _axes(canvas, sky, scene, columns[-1].x)
    for market, column in zip(MARKETS, columns, strict=True):
        plinth, pays, scores = _storeys(column)
        name, plot = Box(column.x, sky.y, column.w, sky.h).cut_left(44)
        roof = _level(sky, position.rating(market))
        style = capitalised(terms.style_name(words, market))
        _upright(canvas, name.inset(0, 10), style, COLOURS[market])
        skyline.tower(canvas, plot, sky.bottom - roof, COLOURS[market])
        skyline.news(canvas, Box.around(plot.centre[0] + 4, roof - 30, 88, 46), moved[market])
        _plinth(canvas, plinth, scene, market)
        _figures(canvas, pays, scores, scene, market)


def _storeys(column: Box) -> list[Box]:
    plinth, figures = column.cut_top(72, 14)
    return [plinth, *figures.rows(2, 12)]


def _legend(canvas: Canvas, rows: list[Box], scene: ArtScene, size: float) -> None:
    for key, row in zip(("rating", "pays", "scores"), rows, strict=True):
        canvas.text(scene.words(f"artdecko-picture-{key}"), row, BRASS, size=size, align="left")


def _axes(canvas: Canvas, sky: Box, scene: ArtScene, gold_begins: float) -> None:
    """The styles' steps on the left and gold's on the right, each ruled across its towers."""
    edition = scene.view.position.edition
    styles, gold = sky.cut_left(gold_begins - sky.x)
    _rule(canvas, styles, edition.pay_steps, f'stroke="{BRASS}" stroke-width="2"')
    _rule(canvas, styles, edition.score_steps, f'stroke="{PAPER}" {_DOTTED}')
    _rule(canvas, gold, edition.gold_steps, f'stroke="{PAPER}" {_DOTTED}')
    coins, stars = styles._replace(w=170).cut_left(72, 6)
    for step, band in enumerate(_bands(canvas, coins, edition.pay_steps, BRASS), 1):
        coin_chip(canvas, band.inset(8, 2), step)
    for step, band in enumerate(_bands(canvas, stars, edition.score_steps, PAPER), 1):
        starred(canvas, band.inset(6, 2).fit(1.5), str(step))
    bands = _bands(canvas, gold.cut_right(80)[0], edition.gold_steps, PAPER)
    for rating, band in zip(edition.gold_steps, bands, strict=True):
        canvas.text(_ratio(scene, rating), band, PAPER, size=min(40, band.h))


def _level(sky: Box, rating: float) -> float:
    return sky.bottom - sky.h * rating / _SKY


def _bands(canvas: Canvas, box: Box, steps: Steps, tint: Colour) -> list[Box]:
    """Draws an axis with a band for each step, and returns the bands."""
    bands = []
    for low, high in zip(steps, (*steps[1:], _SKY), strict=True):
        top = _level(box, high)
        bands.append(Box(box.x, top, box.w, _level(box, low) - top))
        canvas.rect(bands[-1].inset(0, 2), theme.mix(MIDNIGHT, tint, 0.2), 6)
    return bands


def _rule(canvas: Canvas, sky: Box, steps: Steps, pen: str) -> None:
    for step in steps[1:]:
        line = Box(sky.x, _level(sky, step) - 2, sky.w, 4)
        canvas.svg(f'<path d="M0 2H{sky.w}" {pen} opacity=".7"/>', line)


def _upright(canvas: Canvas, box: Box, text: str, colour: Colour) -> None:
    """Lettered from the foot upwards, like a sign on a building."""
    strip = Canvas(box.h, box.w + 8, canvas.scale)
    strip.text(text, strip.box.inset(4), colour, size=38, align="left", outline=MIDNIGHT)
    canvas.paste(strip.image.transpose(Image.Transpose.ROTATE_90), box)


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
        starred(canvas, place.fit(2.1), _ratio(scene, rating))
        return
    place = _step(canvas, pays, scene, edition.pay_steps, rating)
    coin_chip(canvas, place, edition.pays(rating))
    place = _step(canvas, scores, scene, edition.score_steps, rating)
    starred(canvas, place.fit(1.4), str(edition.scores(rating)))


def _step(canvas: Canvas, box: Box, scene: ArtScene, steps: Steps, rating: int) -> Box:
    """Shows how far the next step is, and returns the room that is left for this one's figure."""
    begun, coming = max(step for step in steps if step <= rating), next_step(steps, rating)
    share = (rating - begun) / (coming - begun) if coming else 1
    if box.h < 90:
        meter(canvas, box, share, _PROGRESS, _TROUGH)
        return box.inset(1)
    trough, figure = box.cut_bottom(48, 4)
    meter(canvas, trough, share, _PROGRESS, _TROUGH)
    far = scene.words("artdecko-picture-to-go", count=coming - rating if coming else 0)
    canvas.text(far, trough.inset(4), PAPER, size=34)
    return figure


def _ratio(scene: ArtScene, rating: int) -> str:
    return scene.words("artdecko-picture-ratio", gold=scene.view.position.edition.ratio(rating))
