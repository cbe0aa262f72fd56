"""The promenade: four shop windows under striped awnings, and the bank."""

from functools import cache

from render.art import Box, Canvas, coin_chip, new_mark, sparkle, stamped, theme
from render.art.theme import INK, PAPER
from render.artdecko import terms
from render.artdecko.pictures.artworks import Artworks, Shown
from render.artdecko.pictures.cards import ASPECT, any_card, framed, vacancy
from render.artdecko.pictures.changes import Changes, picked
from render.artdecko.pictures.ornament import (
    BRASS,
    MARBLE,
    MIST,
    ONYX,
    heading,
    panel,
    ribbon,
    titled,
)
from render.artdecko.pictures.symbols import symbol
from render.artdecko.scene import ArtScene
from rules import Seat
from rules.artdecko import cards
from rules.artdecko.cards import BANK, GOLD5, Card, Market, market_of
from rules.artdecko.position import Gallery

_AWNINGS = dict(zip(cards.GALLERIES, ("#1f7a74", "#b23a48", "#33508f", "#7a4585"), strict=True))
_STRIPES = 11
_LABEL = theme.mix(ONYX, MIST, 0.24)


def promenade(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """The galleries side by side."""
    galleries, stock = scene.view.position.galleries, Artworks(scene.view.position).galleries
    for gallery, front in zip(galleries, box.columns(len(galleries), 10), strict=True):
        _shop(canvas, front, scene, gallery, stock[gallery.name], 56)


def bank(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """The bank in brief: its cards, each over its price."""
    inside = panel(canvas, box, ONYX)
    title = inside._replace(h=42)
    if inside.h > 210:
        inside = inside.cut_top(title.h, 2)[1]
        sold = sum(sale.source == BANK for sale in Changes(scene.events).sales)
        heading(canvas, title.cut_right(min(2, sold) * 96)[1], scene.words("artdecko-picture-bank"))
    for card, column in zip(_on_sale(scene), inside.columns(3, 8), strict=True):
        price, place = column.cut_bottom(50, 4)
        _bank_card(canvas, place.fit(ASPECT), scene, card)
        if card:
            _terms_of_sale(canvas, price.inset(2, 1).fit(2.2), *_price_and_rise(scene, card))
    _sold_out(canvas, inside, scene)
    _receipts(canvas, title.cut_right(210)[0].moved(0, -10), scene, BANK)


def close_up(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words = scene.view.position, scene.words
    vault, street = box.cut_bottom(400, 12)
    reserve, street = street.cut_bottom(76, 12)
    shown = Artworks(position).galleries
    for gallery, front in zip(position.galleries, street.grid(2, 2, 12), strict=True):
        _shop(canvas, front, scene, gallery, shown[gallery.name], 72)
    label, tokens = panel(canvas, reserve, ONYX).inset(4, -4).cut_left(290, 10)
    canvas.text(words("artdecko-picture-reserve"), label, BRASS, size=38, align="left")
    places = tokens.pack(len(position.reserve), 48, 4)
    for price, place in zip(position.reserve, places, strict=True):
        coin_chip(canvas, place, price)
    counter = titled(canvas, vault, ONYX, words("artdecko-picture-bank"))
    # The 3-golds share one pile, so it is counted only once.
    stocks = (
        "",
        words("artdecko-picture-face-down", count=scene.view.threes_left),
        words("artdecko-picture-left", count=position.fives),
    )
    columns = counter.inset(8, 0).columns(3, 20)
    for card, stock, column in zip(_on_sale(scene), stocks, columns, strict=True):
        _bank_offer(canvas, column, scene, card, stock)
    _sold_out(canvas, counter, scene)
    _receipts(canvas, Box(vault.right - 320, vault.y + 18, 300, 52), scene, BANK)


def _shop(
    canvas: Canvas, box: Box, scene: ArtScene, gallery: Gallery, shown: list[Shown], unit: float
) -> None:
    """`unit` is the height of the shop's sign."""
    position, changes = scene.view.position, Changes(scene.events)
    fascia, window = box.cut_top(unit)
    canvas.rect(box.cut_bottom(12)[0].moved(0, 5), theme.SHADOW, 6)
    canvas.rect(box, ONYX, 6)
    canvas.rect(window.inset(4, 0)._replace(h=window.h - 4), MARBLE)
    awning, wall = window.cut_top(unit * 0.46)
    canvas.svg(_awning(_AWNINGS[gallery.name]), awning, (_STRIPES * 20, 22))

    sale, name = fascia.inset(unit * 0.14, unit * 0.04).cut_right(unit * 2.05, 4)
    title = terms.place_name(scene.words, gallery.name)
    canvas.text(title, name, BRASS, size=unit * 0.56, align="left")
    _terms_of_sale(canvas, sale, gallery.price, gallery.rise)
    if gallery.name in changes.dearer:
        coin, _ = sale.cut_right(sale.h)
        new_mark(canvas, coin.inset(1), coin.h / 2)

    size = position.edition.gallery_size(len(position.players))
    places = (
        wall.inset(unit * 0.2, unit * 0.14).moved(-1, -3).pack(size, wall.h, unit * 0.14, ASPECT)
    )
    for place in places[len(shown) :]:
        vacancy(canvas, place, theme.mix(MARBLE, INK, 0.2))
    for one, place in zip(shown, places, strict=False):
        framed(canvas, place, one)
    for index in picked(gallery.paintings, changes.stocked[gallery.name]):
        sparkle(canvas, Box.around(*places[index].at(0.1, 0.1), unit * 0.7))
    _receipts(
        canvas,
        Box.around(*awning.centre, awning.w - 20, unit * 0.76).moved(0, unit * 0.12),
        scene,
        gallery.name,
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


def _receipts(canvas: Canvas, box: Box, scene: ArtScene, source: str) -> None:
    """Who has just bought what here, from the right."""
    sales = [sale for sale in Changes(scene.events).sales if sale.source == source]
    width = box.h * 2.3
    step = min(width, (box.w - width) / max(1, len(sales) - 1))
    for index, sale in enumerate(reversed(sales)):
        slip = Box(box.right - width - index * step, box.y, width, box.h)
        _slip(canvas, slip, sale.seat, market_of(sale.card))


@stamped
def _slip(canvas: Canvas, box: Box, seat: Seat, market: Market) -> None:
    canvas.pill(box.inset(-2), INK)
    canvas.pill(box, theme.NEW, line=box.h * 0.08)
    ribbon(canvas, box.part(0.2, 0.1, 0.36, 0.84), seat)
    symbol(canvas, box.cut_right(box.h)[0].scaled(0.8), market)
    sparkle(canvas, Box.around(*box.at(0.06, 0.35), box.h * 0.72))


def _on_sale(scene: ArtScene) -> list[Card | None]:
    position = scene.view.position
    gaps = [None] * (cards.THREES_ON_SHOW - len(position.threes))
    return [*position.threes, *gaps, GOLD5 if position.fives else None]


def _sold_out(canvas: Canvas, counter: Box, scene: ArtScene) -> None:
    if not any(_on_sale(scene)):
        text = scene.words("artdecko-picture-sold-out")
        canvas.text(text, counter.cut_bottom(50)[0], MIST, size=36)


def _price_and_rise(scene: ArtScene, card: Card) -> tuple[int, int]:
    edition = scene.view.position.edition
    if card == GOLD5:
        return cards.FIVE_PRICE, edition.gold5_rise
    return cards.THREE_PRICE, edition.gold3_rise


def _bank_card(canvas: Canvas, box: Box, scene: ArtScene, card: Card | None) -> None:
    if card is None:
        vacancy(canvas, box, theme.FAINT_INK)
    else:
        any_card(canvas, box, scene, Shown(card), new=card in Changes(scene.events).turned_up)


def _bank_offer(canvas: Canvas, box: Box, scene: ArtScene, card: Card | None, left: str) -> None:
    view, words = scene.view, scene.words
    top, caption = box.cut_top(200, 8)
    place, side = top.cut_left(top.h * ASPECT, 18)
    _bank_card(canvas, place, scene, card)
    if card is None:
        return
    sale, stock = side.inset(0, 20).cut_top(72, 10)
    _terms_of_sale(canvas, sale._replace(w=160), *_price_and_rise(scene, card))
    if card == GOLD5:
        text = words("artdecko-picture-no-ability")
    else:
        text = terms.ability_text(words, view.position.edition, card)
    canvas.text(left, stock, MIST, size=32, align="left", lines=2)
    canvas.text(text, caption, PAPER, size=36, align="left", lines=3)
