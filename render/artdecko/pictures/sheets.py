"""Each picture as a whole: its size, its parts and its alt text."""

from collections.abc import Callable, Iterable
from functools import partial

from PIL import Image

from render.art import Box, Canvas, table
from render.artdecko.pictures import alt, galleries, hands, market, museum, players
from render.artdecko.pictures.salon import salon
from render.artdecko.pictures.status import status
from render.artdecko.pictures.ticker import ticker
from render.artdecko.pictures.turn import turn
from render.artdecko.scene import ArtScene
from render.picture import Picture
from render.presenter import Board
from rules.artdecko.cards import Card

Part = Callable[[Canvas, Box, ArtScene], None]

_SIDE = 1200
"""Square, because a phone limits a picture's width and a desktop its height."""
_GAP = 12


def overview(scene: ArtScene) -> Picture:
    return _picture(alt.overview(scene), _overview, scene)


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
    return _picture(alt.overview(scene), _whole, scene, (3 * _SIDE, 2 * _SIDE), 0.54)


def hand(scene: ArtScene) -> Picture:
    return _picture(alt.holdings(scene), hands.holdings, scene)


def preview(scene: ArtScene) -> Picture:
    return paying(scene, ())


def paying(scene: ArtScene, cards: Iterable[Card]) -> Picture:
    """The preview with these cards chosen: to pay with if a price is due, or else to drop."""
    chosen = tuple(cards)
    return _picture(alt.panel(scene, chosen), partial(turn, chosen=chosen), scene)


def _picture(
    text: str,
    part: Part,
    scene: ArtScene,
    size: tuple[int, int] = (_SIDE, _SIDE),
    scale: float = 1000 / _SIDE,
) -> Picture:
    return Picture(text, partial(_draw, part, scene, size, scale), palette=scene.game.name)


def _draw(part: Part, scene: ArtScene, size: tuple[int, int], scale: float) -> Image.Image:
    canvas = table(*size, scale)
    part(canvas, canvas.box.inset(_GAP), scene)
    return canvas.image


def _overview(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    top, rest = box.cut_top(50, 8)
    halls, rest = rest.cut_top(372, 10)
    shops, rest = rest.cut_top(192, _GAP)
    seats, rest = rest.cut_bottom(172, _GAP + 4)
    vault, chart = rest.cut_right(246, 10)
    status(canvas, top, scene)
    museum.front(canvas, halls, scene)
    galleries.promenade(canvas, shops, scene)
    ticker(canvas, chart, scene)
    galleries.bank(canvas, vault, scene)
    players.summaries(canvas, seats, scene)


def _whole(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    top, rest = box.cut_top(84, 2 * _GAP)
    shared, seats = rest.cut_top(_SIDE - 2 * _GAP, 2 * _GAP)
    status(canvas, top, scene)
    parts = (galleries.close_up, museum.close_up, market.close_up)
    for part, place in zip(parts, shared.columns(len(parts), 2 * _GAP), strict=True):
        part(canvas, place, scene)
    for seat, place in zip(scene.seats, seats.columns(len(scene.seats), 2 * _GAP), strict=True):
        salon(canvas, place, scene, seat)
