"""The viewer's hand, and what else only they may see."""

from math import ceil

from render.art import Box, Canvas, coin_chip, drawn_name, name_plate, sparkle, theme
from render.art.theme import PAPER, WHITE
from render.artdecko import terms
from render.artdecko.pictures.artworks import Artworks
from render.artdecko.pictures.cards import ASPECT, any_card, face_of, stacks
from render.artdecko.pictures.changes import Changes, picked
from render.artdecko.pictures.ornament import (
    BRASS,
    MIDNIGHT,
    MIST,
    ONYX,
    PEACOCK,
    WINE,
    headed,
    panel,
    starred,
    tag,
    tick,
    titled,
    within,
)
from render.artdecko.scene import ArtScene
from render.words import number
from rules import Score, Seat
from rules.artdecko.cards import ABILITIES, STYLES, Card, Pile
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Cards

_ONE_ROW = 6
"""The most cards that lie side by side, with their names beneath them."""
_LEAST_PILE = 0.27
"""The share of the width that a pile's heading needs."""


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
    key = "artdecko-picture-their-hand" if scene.over_shoulder else "artdecko-picture-hand"
    return words(key, worth=position.worth(scene.view.hand))


def cloth(canvas: Canvas, box: Box) -> None:
    panel(canvas, box, WINE)


def spread(canvas: Canvas, box: Box, scene: ArtScene, chosen: Pile = ()) -> None:
    """The hand laid out, each card with what it pays, and the chosen ones raised and ticked.

    The box holds a `cloth` already.
    """
    position, hand = scene.view.position, scene.view.hand
    beneath = headed(canvas, within(box), hand_title(scene, chosen))
    if not hand:
        canvas.text(scene.words("artdecko-picture-none"), beneath, MIST, size=44)
    named = len(hand) <= _ONE_ROW
    room = beneath.inset(12, 8).cut_bottom(36 if named else 0)[1]
    places = room.pack(len(hand), 280, 26 if named else 20, ASPECT)
    ticked, drawn = picked(hand, chosen), picked(hand, Changes(scene.events).drawn)
    due = own_due(scene)
    hanging = hand.index(due.style) if isinstance(due, Exhibit) else None
    shown = Artworks(position).owned(own_cards(scene)[0], hand)
    for index, (one, place) in enumerate(zip(shown, places, strict=True)):
        unit = min(76, 24 + place.w * 0.24)
        if named:
            caption = Box(place.x - 4, place.bottom + 10, place.w + 8, 40)
            # An ability's name is on the card itself.
            plain = one.card.partition("-")[0]
            canvas.text(terms.card_name(scene.words, plain), caption, PAPER, size=32)
        if index in ticked:
            place = place.moved(0, -8)
            canvas.rect(place.inset(-11), WHITE, 12)
            canvas.rect(place.inset(-8), theme.CHOICE, 9)
        any_card(canvas, place, face_of(scene, one))
        if one.card in STYLES:
            coin_chip(canvas, Box(place.x - 6, place.y - 6, unit, unit), position.pays(one.card))
        corner = Box(place.right - unit * 0.75, place.y - unit * 0.2, unit * 0.95, unit * 0.95)
        if index in ticked:
            tick(canvas, corner, theme.CHOICE)
        elif index == hanging:
            label = Box.around(*place.at(0.5, 0.56), place.w * 1.06, unit * 0.75)
            tag(canvas, label, scene.words("artdecko-picture-to-hang"))
        elif chosen:
            canvas.rect(place.inset(-1), WINE + "55")
        elif index in drawn:
            sparkle(canvas, corner.scaled(0.8))


def holdings(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    """The hand and its abilities, the deck, the discard pile and the running total."""
    seat, own = own_cards(scene)
    score = scene.scores[seat - 1]
    plate, rest = box.cut_top(84, 12)
    name, moving = drawn_name(scene, seat), seat == scene.view.position.mover
    name_plate(canvas, plate.inset(4), seat, name, score=score.total, to_move=moving)
    hand, rest = rest.cut_top(420 if len(own.hand) <= _ONE_ROW else 460, 12)
    cloth(canvas, hand)
    spread(canvas, hand, scene)
    if abilities := [card for card in ABILITIES if card in own.hand]:
        notes, rest = rest.cut_top(32 + 46 * min(4, len(abilities)), 12)
        _abilities(canvas, panel(canvas, notes, ONYX), scene, abilities)
    sheet, piles = rest.cut_bottom(116, 12)
    _piles(canvas, piles, scene)
    _score_sheet(canvas, panel(canvas, sheet, ONYX).inset(0, -4), scene, score)


def _piles(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    seat, own = own_cards(scene)
    shown = Artworks(scene.view.position).owned(seat, own.hand + own.deck + own.discard)
    loose = shown[len(own.hand) :]
    deck, discard = loose[: len(own.deck)], loose[len(own.deck) :]
    shares = len(set(own.deck)) + 3, len(set(own.discard)) + 3
    share = min(max(shares[0] / sum(shares), _LEAST_PILE), 1 - _LEAST_PILE)
    left, right = box.cut_left(box.w * share, 12)
    for key, pile, colour, place in (
        ("deck", deck, MIDNIGHT, left),
        ("discard", discard, PEACOCK, right),
    ):
        title = scene.words(f"artdecko-picture-{key}-size", count=len(pile))
        stacks(canvas, titled(canvas, place, colour, title), scene, pile)


def _score_sheet(canvas: Canvas, box: Box, scene: ArtScene, score: Score) -> None:
    *parts, total = (column.cut_top(38) for column in box.columns(len(score.parts) + 1, 10))
    for (part, points), (label, figure) in zip(score.parts, parts, strict=True):
        canvas.text(scene.words(f"score-{part}"), label, BRASS)
        canvas.text(number(points), figure, PAPER)
    label, figure = total
    running = scene.view.position.mover
    canvas.text(scene.words("artdecko-picture-so-far" if running else "score-total"), label, BRASS)
    starred(canvas, figure.fit(2.2), number(score.total))


def _abilities(canvas: Canvas, box: Box, scene: ArtScene, cards: list[Card]) -> None:
    words, edition = scene.words, scene.view.position.edition
    columns = 1 if len(cards) <= 4 else 2
    lines = box.inset(10, 0).grid(columns, ceil(len(cards) / columns))
    for card, line in zip(cards, lines, strict=False):
        name, text = line.cut_left(190 if columns == 1 else 140, 8)
        size = 38 if columns == 1 else 28
        canvas.text(terms.ability_name(words, card), name, BRASS, size=size, align="left")
        ability = terms.ability_text(words, edition, card)
        canvas.text(ability, text.cut_right(10)[1], PAPER, size=size, align="left", lines=columns)
