"""What everyone knows of each player, in brief."""

from functools import cache
from typing import NamedTuple

from render.art import (
    Box,
    Canvas,
    backdrop,
    card,
    drawn_name,
    name_plate,
    score_chip,
    sparkle,
    stamped,
    theme,
)
from render.art.theme import INK, PAPER
from render.artdecko.known import public_scores, shown_total
from render.artdecko.pictures.cards import ASPECT, card_back
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import (
    BRASS,
    WINE,
)
from render.artdecko.pictures.symbols import COLOURS, sign, symbol
from render.artdecko.scene import ArtScene
from rules import Score, Seat
from rules.artdecko.cards import GOLD, STYLES, Pile, Style, market_of
from rules.artdecko.score import gold_in


class _Places(NamedTuple):
    plate: Box
    points: Box
    coins: Box
    gold: Box
    back: Box
    size: Box
    collection: Box


def summaries(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    places, changes = box.columns(len(scene.seats), 14), Changes(scene.events)
    for seat, score, place in zip(scene.seats, public_scores(scene), places, strict=True):
        _summary(canvas, place, scene, seat, score, changes)


def _summary(
    canvas: Canvas, box: Box, scene: ArtScene, seat: Seat, score: Score, changes: Changes
) -> None:
    position, places = scene.view.position, _places(box)
    moving, known = seat == position.mover, position.player(seat).known
    _blank(canvas, box, seat, moving)
    name_plate(canvas, places.plate, seat, drawn_name(scene, seat), to_move=moving, framed=False)
    score_chip(canvas, places.points, shown_total(score))
    canvas.text(str(gold_in(known)), places.gold, align="left")
    canvas.text(str(scene.view.sizes[seat - 1].owned), places.size, align="left")
    styles = _collection(canvas, places.collection, known, scene.view.unknown(seat))
    changed = {market_of(bought) for bought in changes.bought(seat)}
    if seat in changes.users:
        changed.add(GOLD)
    marked = [
        place for market, place in {GOLD: places.coins, **styles}.items() if market in changed
    ]
    for place in [*marked, places.points] if seat in changes.exhibitors else marked:
        sparkle(canvas, Box.around(place.x + 4, place.y + 2, 30))


@cache
def _places(box: Box) -> _Places:
    plate, rest = box.cut_top(52, 2)
    figures, collection = rest.inset(7, 3).cut_top(44, 4)
    points, rest = figures.fit(min(7.6, figures.w / figures.h)).cut_left(112, 4)
    purse, cards = rest.cut_left(rest.w * 0.53)
    coins, gold = purse.fit(min(2, purse.w / purse.h)).cut_left(36, 2)
    back, size = cards.cut_left(32, 4)
    return _Places(plate, points, coins, gold.cut_right(3)[1], back.fit(ASPECT), size, collection)


@backdrop
def _blank(canvas: Canvas, box: Box, seat: Seat, moving: bool) -> None:
    """A player's card, with the signs for their gold and for their number of cards."""
    if moving:
        canvas.rect(box.inset(-9), theme.WHITE, 22, line=7)
        canvas.rect(box.inset(-4), theme.seat_colour(seat), 17, line=6)
    card(canvas, box, radius=14)
    symbol(canvas, _places(box).coins, GOLD)
    card_back(canvas, _places(box).back)


def _collection(canvas: Canvas, box: Box, known: Pile, unknown: int) -> dict[str, Box]:
    """The paintings known by style, and those not yet shown. Returns each style's place."""
    places = box.fit(min(6, box.w / box.h)).columns(len(STYLES) + bool(unknown), 3)
    for style, place in zip(STYLES, places, strict=False):
        _holding(canvas, place, style, known.count(style))
    if unknown:
        _hidden(canvas, places[-1], unknown)
    return dict(zip(STYLES, places, strict=False))


@stamped
def _holding(canvas: Canvas, box: Box, style: Style, held: int) -> None:
    canvas.rect(box, COLOURS[style] if held else theme.mix(COLOURS[style], PAPER, 0.7), 6)
    sign(canvas, box.part(0, 0.03, 1, 0.48), style)
    canvas.text(str(held or ""), box.part(0, 0.42, 1, 0.6), INK)


@stamped
def _hidden(canvas: Canvas, box: Box, count: int) -> None:
    canvas.rect(box, WINE, 6)
    canvas.text("?", box.part(0, 0.03, 1, 0.48), BRASS)
    canvas.text(str(count), box.part(0, 0.42, 1, 0.6), PAPER)
