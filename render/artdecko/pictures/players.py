"""What everyone knows of each player, in brief."""

from render.art import (
    Box,
    Canvas,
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
from rules.artdecko.cards import GOLD, STYLES, Style, market_of
from rules.artdecko.score import gold_in


def summaries(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    places = box.columns(len(scene.seats), 14)
    for seat, score, place in zip(scene.seats, public_scores(scene), places, strict=True):
        _summary(canvas, place, scene, seat, score)


def _summary(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat, score: Score) -> None:
    changes, moving = Changes(scene.events), seat == scene.view.position.mover
    if moving:
        canvas.rect(box.inset(-9), theme.WHITE, 22, line=7)
        canvas.rect(box.inset(-4), theme.seat_colour(seat), 17, line=6)
    card(canvas, box, radius=14)
    plate, rest = box.cut_top(52, 2)
    name_plate(canvas, plate, seat, drawn_name(scene, seat), to_move=moving, framed=False)
    figures, collection = rest.inset(7, 3).cut_top(44, 4)
    points, gold = _figures(canvas, figures, scene, seat, score)
    places = {GOLD: gold, **_collection(canvas, collection, scene, seat)}
    changed = {market_of(bought) for bought in changes.bought(seat)}
    if seat in changes.users:
        changed.add(GOLD)
    marked = [place for market, place in places.items() if market in changed]
    for place in [*marked, points] if seat in changes.exhibitors else marked:
        sparkle(canvas, Box.around(place.x + 4, place.y + 2, 30))


def _figures(
    canvas: Canvas, box: Box, scene: ArtScene, seat: Seat, score: Score
) -> tuple[Box, Box]:
    """Points, gold and the number of cards. Returns the places of the first two."""
    points, rest = box.fit(min(7.6, box.w / box.h)).cut_left(112, 4)
    gold, size = rest.cut_left(rest.w * 0.53)
    score_chip(canvas, points, shown_total(score))
    icon, figure = gold.fit(min(2, gold.w / gold.h)).cut_left(40, 3)
    symbol(canvas, icon, GOLD)
    canvas.text(str(gold_in(scene.view.position.player(seat).known)), figure, align="left")
    back, figure = size.cut_left(32, 4)
    card_back(canvas, back.fit(ASPECT))
    canvas.text(str(scene.view.sizes[seat - 1].owned), figure, align="left")
    return points, icon


def _collection(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> dict[str, Box]:
    """The paintings known by style, and those not yet shown. Returns each style's place."""
    known, unknown = scene.view.position.player(seat).known, scene.view.unknown(seat)
    places = box.fit(min(6, box.w / box.h)).columns(len(STYLES) + bool(unknown), 3)
    for style, place in zip(STYLES, places, strict=False):
        _holding(canvas, place, style, known.count(style))
    if unknown:
        hidden = places[-1]
        canvas.rect(hidden, WINE, 6)
        canvas.text("?", hidden.part(0, 0.03, 1, 0.48), BRASS)
        canvas.text(str(unknown), hidden.part(0, 0.42, 1, 0.6), PAPER)
    return dict(zip(STYLES, places, strict=False))


@stamped
def _holding(canvas: Canvas, box: Box, style: Style, held: int) -> None:
    canvas.rect(box, COLOURS[style] if held else theme.mix(COLOURS[style], PAPER, 0.7), 6)
    sign(canvas, box.part(0, 0.03, 1, 0.48), style)
    canvas.text(str(held or ""), box.part(0, 0.42, 1, 0.6), INK)
