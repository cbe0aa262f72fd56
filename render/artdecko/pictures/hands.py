"""The viewer's hand, and what else only they may see."""

from render.art import Box, Canvas, coin_chip, drawn_name, name_plate, score_chip, sparkle, theme
from render.art.theme import PAPER, WHITE
from render.artdecko import terms
from render.artdecko.pictures.artworks import Artworks
from render.artdecko.pictures.cards import ASPECT, any_card
from render.artdecko.pictures.changes import Changes, picked
from render.artdecko.pictures.ornament import (
    BRASS,
    MIDNIGHT,
    MIST,
    ONYX,
    PEACOCK,
    WINE,
    heading,
    panel,
    tag,
)
from render.artdecko.pictures.players import stacks
from render.artdecko.scene import ArtScene
from render.words import number
from rules import Seat
from rules.artdecko.cards import ABILITIES, STYLES, Pile
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Cards

_TICK = (
    f'<circle cx="50" cy="50" r="46" fill="{theme.CHOICE}" stroke="{WHITE}" stroke-width="8"/>'
    f'<path d="M28 52 44 68 72 35" fill="none" stroke="{WHITE}" stroke-width="12"/>'
)


def own_cards(scene: ArtScene) -> tuple[Seat, Cards]:
    view = scene.view
    if view.seat is None or view.cards is None:
        raise ValueError("a spectator has no hand to draw")
    return view.seat, view.cards


def own_due(scene: ArtScene) -> Deal | None:
    """What the viewer has declared and has still to pay for."""
    position = scene.view.position
    return position.due if position.mover == scene.view.seat else None


def hand_title(scene: ArtScene, chosen: Pile = ()) -> str:
    position, words = scene.view.position, scene.words
    due = own_due(scene)
    if due and chosen:
        return words(
            "artdecko-picture-paying", worth=position.worth(chosen), price=position.price(due)
        )
    if chosen:
        return words("artdecko-picture-dropping", count=len(chosen))
    return words("artdecko-picture-hand", worth=position.worth(scene.view.hand))


def spread(canvas: Canvas, box: Box, scene: ArtScene, chosen: Pile = ()) -> None:
    """The hand laid out, each card with what it pays, and the chosen ones raised and ticked."""
    position, hand = scene.view.position, scene.view.hand
    title, cloth = panel(canvas, box, WINE, rays=True).cut_top(56, 14)
    heading(canvas, title, hand_title(scene, chosen))
    if not hand:
        canvas.text(scene.words("artdecko-picture-none"), cloth, MIST, size=44)
    places = cloth.inset(12, 6).pack(len(hand), 290, 24, ASPECT)
    ticked, drawn = picked(hand, chosen), picked(hand, Changes(scene.events).drawn)
    due = own_due(scene)
    hanging = hand.index(due.style) if isinstance(due, Exhibit) else None
    shown = Artworks(position).take(hand, 4 * own_cards(scene)[0])
    for index, (one, place) in enumerate(zip(shown, places, strict=True)):
        unit = min(76, 24 + place.w * 0.24)
        if index in ticked:
            place = place.moved(0, -8)
            canvas.rect(place.inset(-11), WHITE, 12)
            canvas.rect(place.inset(-8), theme.CHOICE, 9)
        any_card(canvas, place, scene, one)
        if one.card in STYLES:
            coin_chip(canvas, Box(place.x - 6, place.y - 6, unit, unit), position.pays(one.card))
        corner = Box(place.right - unit * 0.75, place.y - unit * 0.2, unit * 0.95, unit * 0.95)
        if index in ticked:
            canvas.svg(_TICK, corner, (100, 100))
        elif index == hanging:
            label = Box.around(*place.at(0.5, 0.56), place.w * 1.06, unit * 0.75)
            tag(canvas, label, scene.words("artdecko-picture-to-hang"))
        elif chosen:
            canvas.rect(place.inset(-1), WINE + "55")
        elif index in drawn:
            sparkle(canvas, corner.scaled(0.8))


def holdings(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """The hand and its abilities, the deck, the discard pile and the running total."""
    (seat, own), words = own_cards(scene), scene.words
    position, score = scene.view.position, scene.game.seen_scores(scene.view)[seat - 1]
    plate, rest = box.cut_top(84, 12)
    name, moving = drawn_name(scene, seat), seat == position.mover
    name_plate(canvas, plate.inset(4), seat, name, score=score.total, to_move=moving)
    sheet, rest = rest.cut_bottom(116, 12)
    piles, rest = rest.cut_bottom(370, 12)
    if abilities := [card for card in ABILITIES if card in own.hand]:
        notes, rest = rest.cut_bottom(min(190, 32 + 48 * len(abilities)), 12)
        _abilities(canvas, panel(canvas, notes, ONYX), scene, abilities)
    spread(canvas, rest, scene)

    artworks = Artworks(position)
    artworks.take(own.hand, 4 * seat)
    kinds = [len(set(pile)) + 3 for pile in (own.deck, own.discard)]
    left, right = piles.cut_left((piles.w - 12) * kinds[0] / sum(kinds), 12)
    for key, pile, colour, place in (
        ("deck", own.deck, MIDNIGHT, left),
        ("discard", own.discard, PEACOCK, right),
    ):
        title, cloth = panel(canvas, place, colour, rays=True).cut_top(48, 10)
        heading(canvas, title, words(f"artdecko-picture-{key}-size", count=len(pile)))
        stacks(canvas, cloth, scene, artworks.take(pile, 4 * seat))

    parts = panel(canvas, sheet, ONYX).inset(0, -4).columns(len(score.parts) + 1, 10)
    for (part, points), place in zip(score.parts, parts, strict=False):
        label, figure = place.cut_top(38)
        canvas.text(words(f"score-{part}"), label, BRASS)
        canvas.text(number(points), figure, PAPER)
    label, figure = parts[-1].cut_top(38)
    canvas.text(words("artdecko-picture-so-far" if score.partial else "score-total"), label, BRASS)
    score_chip(canvas, figure.fit(2.4), score.total)


def _abilities(canvas: Canvas, box: Box, scene: ArtScene, cards: list[str]) -> None:
    columns = 1 if len(cards) <= 4 else 2
    rows = -(-len(cards) // columns)
    for card, line in zip(cards, box.inset(10, 0).grid(columns, rows), strict=False):
        name, text = line.cut_left(190 / columns**0.5, 8)
        size = min(38, line.h / 1.15)
        canvas.text(terms.ability_name(scene.words, card), name, BRASS, size=size, align="left")
        ability = terms.ability_text(scene.words, scene.view.position.edition, card)
        canvas.text(ability, text, PAPER, size=size, align="left", lines=columns)
