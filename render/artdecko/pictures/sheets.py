"""Each picture as a whole: its size, its parts and its alt text."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from PIL import Image

from render.art import Box, Canvas, laid_table, table
from render.artdecko.pictures import alt, galleries, hands, market, museum, players
from render.artdecko.pictures.ornament import GAP, SCALE, SHEET, SIDE
from render.artdecko.pictures.quarter import Quarter
from render.artdecko.pictures.salon import salon
from render.artdecko.pictures.status import status
from render.artdecko.pictures.turn import turn
from render.artdecko.scene import ArtScene
from render.picture import Picture
from render.presenter import Board
from render.words import Words
from rules.artdecko.cards import Card

Part = Callable[[Canvas, Box, ArtScene], None]


def overview(scene: ArtScene) -> Picture:
    return Picture(alt.overview(scene), partial(_overview, scene), palette=scene.game.name)


def boards(scene: ArtScene) -> list[Board]:
    shared = (
        ("market", alt.market, market.close_up),
        ("galleries", alt.galleries, galleries.close_up),
        ("museum", alt.museum, museum.close_up),
    )
    return [
        *(
            Board(key, scene.words(f"artdecko-board-{key}"), _picture(text(scene), part, scene))
            for key, text, part in shared
        ),
        *(
            Board(
                str(seat),
                scene.name(seat),
                _picture(alt.salon(scene, seat), partial(salon, seat=seat), scene),
                seat,
            )
            for seat in scene.seats
        ),
    ]


def whole(scene: ArtScene) -> Picture:
    return _picture(alt.overview(scene), _whole, scene, (3 * SIDE, 2 * SIDE), 0.54)


def hand(scene: ArtScene) -> Picture:
    return _picture(alt.holdings(scene), hands.holdings, scene)


def preview(scene: ArtScene) -> Picture:
    return paying(scene, ())


def paying(scene: ArtScene, cards: Iterable[Card]) -> Picture:
    """The preview with these cards chosen: to pay with if a price is due, or else to drop."""
    chosen = tuple(cards)
    return Picture(alt.panel(scene, chosen), partial(turn, scene, chosen), palette=scene.game.name)


def _picture(
    text: str,
    part: Part,
    scene: ArtScene,
    size: tuple[int, int] = (SIDE, SIDE),
    scale: float = SCALE,
) -> Picture:
    return Picture(text, partial(_draw, part, scene, size, scale), palette=scene.game.name)


def _draw(part: Part, scene: ArtScene, size: tuple[int, int], scale: float) -> Image.Image:
    canvas = table(*size, scale, indexed=True)
    part(canvas, canvas.box.inset(GAP), scene)
    return canvas.image


def _overview(scene: ArtScene) -> Image.Image:
    top, quarter, seats = _overview_places()
    canvas = _overview_table(SIDE, SIDE, SCALE, scene.words)
    status(canvas, top, scene)
    quarter.fill(canvas, scene, walls=True)
    players.summaries(canvas, seats, scene)
    return canvas.image


@laid_table
def _overview_table(canvas: Canvas, words: Words) -> None:
    _overview_places()[1].build(canvas, words)


@cache
def _overview_places() -> tuple[Box, Quarter, Box]:
    top, rest = SHEET.cut_top(50, 8)
    halls, rest = rest.cut_top(372, 10)
    shops, rest = rest.cut_top(192, GAP)
    seats, rest = rest.cut_bottom(172, GAP + 4)
    return top, Quarter.of(halls, shops, rest), seats


def _whole(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    top, rest = box.cut_top(84, 2 * GAP)
    shared, seats = rest.cut_top(SIDE - 2 * GAP, 2 * GAP)
    status(canvas, top, scene)
    parts = (galleries.close_up, museum.close_up, market.close_up)
    for part, place in zip(parts, shared.columns(len(parts), 2 * GAP), strict=True):
        part(canvas, place, scene)
    for seat, place in zip(scene.seats, seats.columns(len(scene.seats), 2 * GAP), strict=True):
        salon(canvas, place, scene, seat)
