"""Each truck in a lane of its own, driving up to what it would do for each player."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PIL import Image

from render.art import Box, Canvas, card, coin_chip, drawn_name, seat_badge, table, theme
from render.art.theme import BAD, WHITE
from render.picture import Picture, alt_text
from render.reading import Passage
from render.trucks.deliveries import Delivery, Offer
from render.trucks.pictures.pieces import TRAINER, draw_coworker, draw_marker, draw_sticker
from render.trucks.pictures.plots import draw_ground, draw_roof
from render.trucks.pictures.road import draw_lane
from render.trucks.pictures.table import SCALE, SIDE
from render.trucks.room import Fit
from render.trucks.scene import TruckScene
from render.words import signed
from rules import Seat
from rules.trucks.tiles import KIND, SORT, ZOO, Tile

_LANE, _HEAD, _GAP = 204, 104, 8
_ROAD = 388
_LOWEST = 800
"""Discord crops a picture that is wider than 3:2."""
_SIGN = 64

_Sign = Callable[[Canvas, Box], None]


def comparison(scene: TruckScene, offers: Sequence[Offer], said: Sequence[Passage]) -> Picture:
    words = scene.words
    told = (
        words("alt-outlook", truck=each.title, facts=words.sentences(each.sentences))
        for each in said
    )
    return Picture(alt_text(words, told), partial(_draw, scene, offers), palette=scene.game.name)


def _draw(scene: TruckScene, offers: Sequence[Offer]) -> Image.Image:
    height = _HEAD + len(offers) * (_LANE + _GAP) + 28
    canvas = table(SIDE, max(_LOWEST, height), SCALE, indexed=True)
    room = Box.around(*canvas.box.centre, SIDE - 24, height - 28)
    road, mats = room.cut_left(_ROAD, _GAP)
    seats = list(offers[0].deliveries)
    for lane, offer in zip(_lanes(road, len(offers)), offers, strict=True):
        draw_lane(canvas, lane, scene, offer.number, with_drawn=offer.with_drawn)
    for mat, seat in zip(mats.columns(len(seats), _GAP), seats, strict=True):
        card(canvas, mat, theme.seat_colour(seat))
        _draw_head(canvas, mat.cut_top(_HEAD)[0].inset(6, 4), scene, seat)
        for lane, offer in zip(_lanes(mat.inset(5, 0), len(offers)), offers, strict=True):
            _draw_delivery(canvas, lane, offer.deliveries[seat])
    return canvas.image


def _lanes(column: Box, count: int) -> list[Box]:
    return Box(column.x, column.y + _HEAD, column.w, column.h - _HEAD - _GAP).rows(count, _GAP)


def _draw_head(canvas: Canvas, box: Box, scene: TruckScene, seat: Seat) -> None:
    badge, name = box.rows(2)
    seat_badge(canvas, badge, seat)
    canvas.text(drawn_name(scene, seat), name, theme.ink_on(theme.seat_colour(seat)), size=42)


def _draw_delivery(canvas: Canvas, box: Box, delivery: Delivery) -> None:
    """Above, each tile in a pen, a pool or under a roof. Below, what that costs and brings."""
    canvas.rect(box, "#fbd3cc" if delivery.cost else theme.PAPER, 14)
    tiles = [(tile, False) for tile in delivery.shown] + [(tile, True) for tile in delivery.stored]
    signs = list(_signs(delivery))
    top = foot = box.inset(4)
    if tiles and signs:
        foot, top = top.cut_bottom(_SIGN if len(tiles) < 3 or box.w > 240 else 52, 2)
    for spot, (tile, is_stored) in zip(top.pack(len(tiles), 110, 2), tiles, strict=True):
        _draw_housed(canvas, spot, tile, is_stored=is_stored)
    for spot, sign in zip(foot.pack(len(signs), _SIGN + 12, 2), signs, strict=True):
        sign(canvas, spot)


def _draw_housed(canvas: Canvas, box: Box, tile: Tile, *, is_stored: bool) -> None:
    draw_ground(canvas, box, Fit.HARMLESS if is_stored else Fit.HELPS, SORT[tile])
    draw_sticker(canvas, box.scaled(0.78).moved(0, box.h * 0.06 * is_stored), KIND[tile])
    if is_stored:
        draw_roof(canvas, box._replace(h=box.h * 0.3), SORT[tile], on_top=False)


def _signs(delivery: Delivery) -> Iterator[_Sign]:
    if delivery.cost:
        yield partial(_draw_cost, cost=delivery.cost)
    yield from [partial(draw_marker, mark="young")] * delivery.babies
    yield from [_draw_star] * delivery.filled
    if delivery.coins:
        yield partial(coin_chip, coins=signed(delivery.coins))
    yield from [partial(draw_coworker, post=TRAINER)] * delivery.coworkers


def _draw_cost(canvas: Canvas, box: Box, cost: int) -> None:
    canvas.rect(box, BAD, box.h / 4)
    canvas.text(signed(-cost), box.inset(2, 0), WHITE, size=box.h * 0.8)


def _draw_star(canvas: Canvas, box: Box) -> None:
    """For an enclosure that is filled."""
    draw_ground(canvas, box, Fit.HELPS, ZOO)
    canvas.emoji("⭐", box.scaled(0.74))
