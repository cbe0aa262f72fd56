"""The players: a summary of each for the turn post, and a collector's salon as a close-up."""

from collections import Counter
from collections.abc import Sequence

from render.art import (
    Box,
    Canvas,
    card,
    drawn_name,
    name_plate,
    new_mark,
    score_chip,
    sparkle,
    theme,
)
from render.art.theme import INK, PAPER
from render.artdecko.pictures.artworks import Artworks, Shown
from render.artdecko.pictures.cards import ASPECT, any_card, card_back, framed
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import (
    BRASS,
    MIDNIGHT,
    MIST,
    ONYX,
    PEACOCK,
    WINE,
    heading,
    panel,
    ribbon,
    tag,
)
from render.artdecko.pictures.symbols import COLOURS, sign, symbol
from render.artdecko.scene import ArtScene
from rules import Seat
from rules.artdecko.cards import GOLD, GOLD_VALUE, STYLES, Pile, market_of
from rules.artdecko.score import exhibit_points


def summaries(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    for seat, place in zip(scene.seats, box.columns(len(scene.seats), 12), strict=True):
        _summary(canvas, place, scene, seat)


def salon(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> None:
    """All that the viewer knows of a seat's cards and exhibits."""
    view, words, changes = scene.view, scene.words, Changes(scene.events)
    position, sizes = view.position, view.sizes[seat - 1]
    owned, unknown = known_cards(scene, seat)
    plate, rest = box.cut_top(92, 14)
    name = drawn_name(scene, seat)
    points, moving = public_points(scene, seat), seat == position.mover
    name_plate(canvas, plate.inset(4), seat, name, score=points, to_move=moving)
    counts, rest = rest.cut_bottom(76, 12)
    collection, purse, exhibits = rest.rows(3, 12)

    shown = Artworks(position).take(owned, 4 * seat)
    paintings = [one for one in shown if one.card in STYLES]
    title = words("artdecko-picture-collection", count=len(paintings) + unknown)
    wall = _titled(canvas, collection, WINE, title)
    stacks(canvas, wall, scene, paintings, unknown=unknown, new=changes.bought(seat))

    title = words("artdecko-picture-purse", gold=gold_in(owned))
    gold = [one for one in shown if one.card not in STYLES]
    stacks(canvas, _titled(canvas, purse, MIDNIGHT, title), scene, gold, new=changes.bought(seat))

    title = words("artdecko-picture-exhibits", ribbons=position.ribbons(seat))
    _exhibits(canvas, _titled(canvas, exhibits, PEACOCK, title), scene, seat)

    canvas.rect(counts, ONYX, 8)
    piles = {"hand": sizes.hand, "deck": sizes.deck, "discard": sizes.discard}
    for (pile, count), place in zip(piles.items(), counts.inset(10).columns(3, 10), strict=True):
        canvas.text(words(f"artdecko-picture-{pile}-size", count=count), place, PAPER, size=42)


def stacks(
    canvas: Canvas,
    box: Box,
    scene: ArtScene,
    cards: Sequence[Shown],
    *,
    unknown: int = 0,
    new: Pile = (),
) -> None:
    """One card of each kind, with how many there are; and a card back for those not known."""
    counts = Counter(one.card for one in cards)
    tops = {one.card: one for one in reversed(cards)}
    kinds = sorted(counts, key=lambda kind: (kind in GOLD_VALUE, kind))
    places = box.inset(8, 4).pack(len(kinds) + bool(unknown), 210, 18, ASPECT)
    if not places:
        canvas.text(scene.words("artdecko-picture-none"), box, MIST, size=40)
    for kind, place in zip(kinds, places, strict=False):
        if kind in new:
            new_mark(canvas, place, 2)
        any_card(canvas, place, scene, tops[kind])
        _count(canvas, place, counts[kind])
    if unknown:
        card_back(canvas, places[-1])
        canvas.text("?", places[-1].scaled(0.4), BRASS)
        _count(canvas, places[-1], unknown)


def known_cards(scene: ArtScene, seat: Seat) -> tuple[Pile, int]:
    """The seat's cards that the viewer knows, and how many more it has."""
    view = scene.view
    if view.cards and seat == view.seat:
        return view.cards.owned, 0
    return view.position.player(seat).known, view.unknown(seat)


def public_points(scene: ArtScene, seat: Seat) -> int:
    """The points for exhibits, and once the game is over the total."""
    if scene.view.position.mover is None:
        return scene.game.seen_scores(scene.view)[seat - 1].total
    return exhibit_points(scene.view.position, seat)


def gold_in(cards: Pile) -> int:
    return sum(GOLD_VALUE.get(one, 0) for one in cards)


def _summary(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> None:
    view, changes = scene.view, Changes(scene.events)
    known, moving = view.position.player(seat).known, seat == view.position.mover
    if moving:
        canvas.rect(box.inset(-7), theme.WHITE, 20)
        canvas.rect(box.inset(-4), theme.seat_colour(seat), 17)
    card(canvas, box, radius=14)
    plate, rest = box.cut_top(56, 4)
    name_plate(canvas, plate, seat, drawn_name(scene, seat), to_move=moving)
    figures, collection = rest.inset(7, 2).cut_top(46, 4)
    points, gold, size = figures.pack(3, 46, min(30, box.w * 0.012), 1.95)
    score_chip(canvas, points, public_points(scene, seat))
    icon, figure = gold.cut_left(gold.h, 2)
    symbol(canvas, icon.inset(2), GOLD)
    canvas.text(str(gold_in(known)), figure, align="left")
    icon, figure = size.cut_left(size.h * 0.9, 2)
    card_back(canvas, icon.inset(2).fit(ASPECT))
    canvas.text(str(view.sizes[seat - 1].owned), figure, align="left")

    *places, hidden = collection.inset(0, 1).pack(
        len(STYLES) + 1, 72, 3, 0.62 if box.w < 360 else ASPECT
    )
    for style, place in zip(STYLES, places, strict=True):
        held = known.count(style)
        canvas.rect(place, COLOURS[style] if held else theme.mix(COLOURS[style], PAPER, 0.7), 6)
        top, bottom = place.cut_top(place.h * 0.46)
        sign(canvas, top.moved(0, 2), style)
        canvas.text(str(held) if held else "–", bottom.inset(0, -3), INK)
    canvas.rect(hidden, WINE, 6)
    top, bottom = hidden.cut_top(hidden.h * 0.46)
    canvas.text("?", top.moved(0, 2), BRASS)
    canvas.text(str(view.unknown(seat) or "–"), bottom.inset(0, -3), PAPER)

    spots = {**dict(zip(STYLES, places, strict=True)), GOLD: gold}
    marked = [spots[market_of(one)] for one in changes.bought(seat)]
    marked += [gold] * changes.used[seat] + [points] * (seat in changes.exhibitors)
    for place in set(marked):
        sparkle(canvas, Box.around(place.x + 3, place.y + 3, 30))


def _titled(canvas: Canvas, box: Box, colour: theme.Colour, title: str) -> Box:
    top, rest = panel(canvas, box, colour, rays=True).cut_top(52, 10)
    heading(canvas, top, title)
    return rest


def _count(canvas: Canvas, place: Box, count: int) -> None:
    if count > 1:
        height = max(40, place.w * 0.34)
        tag(
            canvas,
            Box(place.right - height * 1.2, place.y - 10, height * 1.45, height),
            f"×{count}",
        )


def _exhibits(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> None:
    position = scene.view.position
    artworks = Artworks(position)
    own = [
        (one, shown)
        for hall in position.halls
        for one, shown in zip(hall.hung, artworks.halls[hall.name], strict=True)
        if one.seat == seat
    ]
    if not own:
        canvas.text(scene.words("artdecko-picture-none"), box, MIST, size=40)
    for (one, shown), column in zip(own, box.pack(len(own), box.h, 16, 0.6), strict=True):
        place, points = column.cut_top(column.w / ASPECT, 8)
        framed(canvas, place, shown)
        ribbon(canvas, place.part(0.66, -0.04, 0.4, 0.42), seat)
        score_chip(canvas, points.fit(2.1), one.points)
