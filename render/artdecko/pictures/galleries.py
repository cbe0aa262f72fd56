"""The promenade: four shop windows under striped awnings, and the bank."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from render.art import (
    Box,
    Canvas,
    coin_chip,
    new_mark,
    recorded,
    seat_badge,
    sparkle,
    stamped,
    theme,
)
from render.art.theme import INK, PAPER
from render.artdecko import terms
from render.artdecko.pictures.artworks import Artworks, Shown
from render.artdecko.pictures.cards import ASPECT, CardFace, any_card, face_of, miniature, vacancy
from render.artdecko.pictures.changes import Changes, picked
from render.artdecko.pictures.ornament import (
    BRASS,
    BRONZE,
    MARBLE,
    MIST,
    ONYX,
    heading,
    panel,
    titled,
    within,
)
from render.artdecko.scene import ArtScene
from render.words import Words
from rules import Seat
from rules.artdecko import cards
from rules.artdecko.cards import GOLD5, Card

_AWNINGS = dict(zip(cards.GALLERIES, ("#1f7a74", "#b23a48", "#33508f", "#7a4585"), strict=True))
_STRIPES = 11
_LABEL = theme.mix(ONYX, MIST, 0.24)


class _Shop(NamedTuple):
    """A gallery's places."""

    box: Box
    name: Box
    sale: Box
    window: Box
    awning: Box
    wall: Box
    unit: float
    """The height of its sign."""


class _Ware(NamedTuple):
    """A card that the bank has on sale."""

    face: CardFace
    price: int
    rise: int
    is_new: bool


def street(canvas: Canvas, box: Box, words: Words) -> None:
    """The empty galleries side by side."""
    _shopfronts(canvas, _in_a_row(box), words)


def promenade(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """Fills the `street`."""
    _displays(canvas, _in_a_row(box), scene)


def vault(canvas: Canvas, box: Box, words: Words) -> None:
    """The empty bank."""
    title, _ = _title_and_counter(panel(canvas, box, ONYX))
    heading(canvas, title, words("artdecko-picture-bank"))


def bank(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """Fills the `vault`: the 3-golds over their one price, and the 5-gold beside its own."""
    _counter(canvas, _title_and_counter(within(box))[1], scene.words, _wares(scene))


def _title_and_counter(room: Box) -> tuple[Box, Box]:
    return room.inset(0, -3).cut_top(36, 4)


@recorded
def _counter(canvas: Canvas, box: Box, words: Words, on_sale: Sequence[_Ware | None]) -> None:
    *threes, five = on_sale
    lower, upper = box.cut_bottom(box.h * 0.27, 8)
    price, window = upper.cut_bottom(52, 4)
    for ware, place in zip(threes, window.columns(len(threes), 8), strict=True):
        _bank_card(canvas, place.fit(ASPECT), ware)
    if three := threes[0]:
        _terms_of_sale(canvas, price.fit(2.3), three.price, three.rise)
    canvas.rect(Box(lower.x, lower.y - 5, lower.w, 2), BRONZE)
    place, price = lower.inset(8, 2).cut_left(lower.h * ASPECT, 8)
    if five:
        _bank_card(canvas, place.fit(ASPECT), five)
        _terms_of_sale(canvas, Box.around(*price.centre, 120, 52), five.price, five.rise)
    if not any(on_sale):
        _sold_out(canvas, box, words)


def close_up(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words = scene.view.position, scene.words
    foot, rest = box.cut_bottom(400, 12)
    reserve, rest = rest.cut_bottom(76, 12)
    shops = [_shop(front, 72) for front in rest.grid(2, 2, 12)]
    _shopfronts(canvas, shops, words)
    _displays(canvas, shops, scene)
    label, tokens = panel(canvas, reserve, ONYX).inset(4, -4).cut_left(290, 10)
    canvas.text(words("artdecko-picture-reserve"), label, BRASS, size=38, align="left")
    places = tokens.pack(len(position.reserve), 48, 4)
    for price, place in zip(position.reserve, places, strict=True):
        coin_chip(canvas, place, price)
    counter = titled(canvas, foot, ONYX, words("artdecko-picture-bank"))
    # The 3-golds share one pile, so it is counted only once.
    stocks = (
        "",
        words("artdecko-picture-face-down", count=scene.view.threes_left),
        words("artdecko-picture-left", count=position.fives),
    )
    on_sale, columns = _wares(scene), counter.inset(8, 0).columns(3, 20)
    for ware, stock, column in zip(on_sale, stocks, columns, strict=True):
        _bank_offer(canvas, column, scene, ware, stock)
    if not any(on_sale):
        _sold_out(canvas, counter, words)


def _wares(scene: ArtScene) -> tuple[_Ware | None, ...]:
    """The 3-golds and then the 5-gold, with None for what has sold out."""
    position, new = scene.view.position, Changes(scene.events).turned_up

    def ware(card: Card, price: int, rise: int) -> _Ware:
        return _Ware(face_of(scene, Shown(card)), price, rise, card in new)

    edition = position.edition
    threes = [ware(card, cards.THREE_PRICE, edition.gold3_rise) for card in position.threes]
    five = ware(GOLD5, cards.FIVE_PRICE, edition.gold5_rise) if position.fives else None
    return (*threes, *[None] * (cards.THREES_ON_SHOW - len(threes)), five)


@cache
def _in_a_row(box: Box) -> tuple[_Shop, ...]:
    return tuple(_shop(front, 54) for front in box.columns(len(cards.GALLERIES), 10))


def _shop(box: Box, unit: float) -> _Shop:
    fascia, window = box.cut_top(unit)
    awning, wall = window.cut_top(unit * 0.46)
    sale, name = fascia.inset(unit * 0.14, unit * 0.04).cut_right(unit * 2.05, 4)
    return _Shop(box, name, sale, window, awning, wall, unit)


def _shopfronts(canvas: Canvas, shops: Sequence[_Shop], words: Words) -> None:
    for name, shop in zip(cards.GALLERIES, shops, strict=True):
        canvas.rect(shop.box.cut_bottom(12)[0].moved(0, 5), theme.SHADOW, 6)
        canvas.rect(shop.box, ONYX, 6)
        canvas.rect(shop.window.inset(4, 0)._replace(h=shop.window.h - 4), MARBLE)
        canvas.svg(_awning(_AWNINGS[name]), shop.awning, (_STRIPES * 20, 22))
        title = terms.place_name(words, name)
        canvas.text(title, shop.name, BRASS, size=shop.unit * 0.56, align="left")


def _displays(canvas: Canvas, shops: Sequence[_Shop], scene: ArtScene) -> None:
    position, changes = scene.view.position, Changes(scene.events)
    size, artworks = position.edition.gallery_size(len(position.players)), Artworks(position)
    for gallery, shop in zip(position.galleries, shops, strict=True):
        _terms_of_sale(canvas, shop.sale, gallery.price, gallery.rise)
        if gallery.name in changes.dearer:
            coin, _ = shop.sale.cut_right(shop.sale.h)
            new_mark(canvas, coin.inset(1), coin.h / 2)
        shown, places = artworks.galleries[gallery.name], _places(shop.wall, shop.unit, size)
        for place in places[len(shown) :]:
            vacancy(canvas, place, theme.mix(MARBLE, INK, 0.2))
        for one, place in zip(shown, places, strict=False):
            miniature(canvas, place, one)
        for index in picked(gallery.paintings, changes.stocked[gallery.name]):
            sparkle(canvas, Box.around(*places[index].at(0.1, 0.1), shop.unit * 0.7))
        for seat, place in zip(changes.buyers[gallery.name], places[len(shown) :], strict=False):
            _sold(canvas, place, scene.words("artdecko-picture-sold"), seat)


@cache
def _places(wall: Box, unit: float, count: int) -> Sequence[Box]:
    return (
        wall.inset(unit * 0.2, unit * 0.14).moved(-1, -3).pack(count, wall.h, unit * 0.14, ASPECT)
    )


@cache
def _awning(colour: theme.Colour) -> str:
    return "".join(
        f'<path d="M{20 * n} 3h20v11a10 8 0 0 1-20 0Z" fill="{theme.SHADOW}"/>'
        f'<path d="M{20 * n} 0h20v11a10 8 0 0 1-20 0Z" fill="{theme.WHITE if n % 2 else colour}"/>'
        for n in range(_STRIPES)
    )


@stamped
def _terms_of_sale(canvas: Canvas, box: Box, price: int, rise: int) -> None:
    """A label with how far the rating rises, and the price."""
    canvas.pill(box.inset(0, box.h * 0.09), _LABEL)
    coin, rest = box.cut_right(box.h)
    coin_chip(canvas, coin, price)
    arrow, figure = rest.cut_left(rest.w * 0.52, 1)
    shape = f'<path d="M52 8 84 48H64V92H40V48H20Z" fill="{PAPER}"/>'
    canvas.svg(shape, arrow.fit(0.84), (84, 100))
    canvas.text(str(rise), figure, PAPER, size=box.h * 0.64, align="left")


@stamped
def _sold(canvas: Canvas, box: Box, text: str, seat: Seat) -> None:
    """A band in the buyer's colour across the empty frame. It shows no style, as stock does."""
    colour, band = theme.seat_colour(seat), Canvas(box.w * 1.25, box.w * 0.44, canvas.scale)
    band.rect(band.box.inset(1), INK, 4)
    band.rect(band.box.inset(3), colour, 3)
    band.text(text, band.box.inset(6, 2), theme.ink_on(colour))
    canvas.paste(band.image.rotate(40, Image.Resampling.BICUBIC, expand=True), box)
    seat_badge(canvas, box.part(0.58, 0.66, 0.44, 0.36), seat)
    sparkle(canvas, Box.around(*box.at(0.14, 0.12), box.w * 0.42))


def _sold_out(canvas: Canvas, counter: Box, words: Words) -> None:
    canvas.text(words("artdecko-picture-sold-out"), counter.cut_bottom(50)[0], MIST, size=36)


def _bank_card(canvas: Canvas, box: Box, ware: _Ware | None) -> None:
    if ware is None:
        vacancy(canvas, box, theme.FAINT_INK)
    else:
        any_card(canvas, box, ware.face, new=ware.is_new)


def _bank_offer(canvas: Canvas, box: Box, scene: ArtScene, ware: _Ware | None, left: str) -> None:
    view, words = scene.view, scene.words
    top, caption = box.cut_top(200, 8)
    place, side = top.cut_left(top.h * ASPECT, 18)
    _bank_card(canvas, place, ware)
    if ware is None:
        return
    sale, stock = side.inset(0, 20).cut_top(72, 10)
    _terms_of_sale(canvas, sale._replace(w=160), ware.price, ware.rise)
    if (card := ware.face.shown.card) == GOLD5:
        text = words("artdecko-picture-no-ability")
    else:
        text = terms.ability_text(words, view.position.edition, card)
    canvas.text(left, stock, MIST, size=32, align="left", lines=2)
    canvas.text(text, caption, PAPER, size=36, align="left", lines=3)
