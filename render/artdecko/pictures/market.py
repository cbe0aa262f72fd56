"""The market: each rating as a tower, over what it pays and scores and how far the next step is."""

from PIL import Image

from render.art import Box, Canvas, coin_chip, theme
from render.art.theme import INK, PAPER, Colour
from render.artdecko import terms
from render.artdecko.pictures import skyline
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import BRASS, MIDNIGHT, heading, panel, starred
from render.artdecko.pictures.symbols import COLOURS, symbol
from render.artdecko.pictures.ticker import gold_falls, ratio, to_go
from render.artdecko.scene import ArtScene
from render.words import capitalised
from rules.artdecko.cards import GOLD, MARKETS, TOP_RATING, Market
from rules.artdecko.edition import Steps

_SKY = TOP_RATING + 7
"""The rating at the chart's upper edge, which leaves room for a step that begins at the top."""
_DOTTED = 'stroke-dasharray="1 10" stroke-width="3"'


def close_up(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words, moved = scene.view.position, scene.words, Changes(scene.events).moved
    title, inside = panel(canvas, box, MIDNIGHT).cut_top(60, 4)
    heading(canvas, title, words("artdecko-picture-market"))
    foot, sky = inside.cut_bottom(340)
    labels, city = foot.cut_left(170, 10)
    columns = city._replace(w=city.w - 88).columns(len(MARKETS), 10)
    _legend(canvas, _storeys(labels), scene)
    skyline.horizon(canvas, Box(city.x, sky.bottom - 150, city.w - 88, 150))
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


def _legend(canvas: Canvas, rows: list[Box], scene: ArtScene) -> None:
    for key, row in zip(("rating", "pays", "scores"), rows, strict=True):
        canvas.text(scene.words(f"artdecko-picture-{key}"), row, BRASS, size=46, align="left")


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
        canvas.text(ratio(scene.words, edition, rating), band, PAPER, size=min(40, band.h))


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

    def step(box: Box, steps: Steps) -> Box:
        trough, figure = box.cut_bottom(52, 4)
        to_go(
            canvas,
            trough,
            scene.words,
            steps,
            rating,
            market == GOLD and gold_falls(edition, rating),
        )
        return figure

    if market == GOLD:
        starred(
            canvas, step(scores, edition.gold_steps).fit(2.1), ratio(scene.words, edition, rating)
        )
        return
    coin_chip(canvas, step(pays, edition.pay_steps), edition.pays(rating))
    starred(canvas, step(scores, edition.score_steps).fit(1.4), str(edition.scores(rating)))
