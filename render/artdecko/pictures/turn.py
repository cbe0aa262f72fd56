"""The panel's picture: the turn so far, what is on offer or being paid for, and the hand."""

from functools import cache

from PIL import Image

from render.art import (
    Box,
    Canvas,
    coin_chip,
    drawn_name,
    laid_table,
    name_plate,
    score_chip,
    theme,
    width_of,
)
from render.art.theme import PAPER
from render.artdecko import finale, terms
from render.artdecko.effects import steps
from render.artdecko.pictures import hands, ticker
from render.artdecko.pictures.artworks import Artworks, Shown
from render.artdecko.pictures.cards import ASPECT, any_card, face_of
from render.artdecko.pictures.ornament import (
    BRASS,
    ONYX,
    PEACOCK,
    SCALE,
    SHEET,
    SIDE,
    panel,
    tag,
    within,
)
from render.artdecko.pictures.quarter import Quarter
from render.artdecko.scene import ArtScene
from render.words import Words, capitalised, signed
from rules.artdecko.cards import ABILITIES, BANK, Pile
from rules.artdecko.moves import Deal, Exhibit

_HAND_ACTING, _HAND_PAYING = 350, 400
"""The hand's height."""


def turn(scene: ArtScene, chosen: Pile) -> Image.Image:
    if due := hands.own_due(scene):
        top, bill, chart, hand = _rows(_HAND_PAYING)
        colour = PEACOCK if isinstance(due, Exhibit) else ONYX
        canvas = _paying_table(SIDE, SIDE, SCALE, scene.words, colour)
        _bill(canvas, within(bill).inset(14), scene, due)
        ticker.ticker(canvas, chart, scene)
    else:
        top, quarter, hand = _acting_places()
        canvas = _acting_table(SIDE, SIDE, SCALE, scene.words)
        quarter.fill(canvas, scene, walls=False)
    _header(canvas, top, scene)
    hands.spread(canvas, hand, scene, chosen)
    return canvas.image


@laid_table
def _acting_table(canvas: Canvas, words: Words) -> None:
    _, quarter, hand = _acting_places()
    quarter.build(canvas, words)
    hands.cloth(canvas, hand)


@laid_table
def _paying_table(canvas: Canvas, words: Words, colour: theme.Colour) -> None:
    _, bill, chart, hand = _rows(_HAND_PAYING)
    panel(canvas, bill, colour)
    ticker.chart(canvas, chart, words)
    hands.cloth(canvas, hand)


@cache
def _acting_places() -> tuple[Box, Quarter, Box]:
    top, offers, chart, hand = _rows(_HAND_ACTING)
    shops, halls = offers.cut_bottom(188, 10)
    return top, Quarter.of(halls, shops, chart), hand


def _rows(hand_height: float) -> tuple[Box, Box, Box, Box]:
    """For the header, the offers or the bill, the market and the hand."""
    top, rest = SHEET.cut_top(62, 10)
    hand, rest = rest.cut_bottom(hand_height, 12)
    chart, rest = rest.cut_bottom(318, 12)
    return top, rest, chart, hand


def turn_notes(scene: ArtScene) -> list[str]:
    """The actions left, and whatever else bears on the viewer's next one."""
    position, words = scene.view.position, scene.words
    if position.mover != scene.view.seat:
        return [words("artdecko-picture-turn-over")]
    if scene.view.hand:
        notes = [words("artdecko-picture-actions", count=position.actions)]
    else:
        notes = [words("artdecko-picture-no-cards")]
    if position.discount:
        notes.append(words("artdecko-picture-discount", amount=position.discount))
    if position.favour:
        notes.append(words("artdecko-picture-favour"))
    if finale.is_last_round(scene):
        notes.append(words("artdecko-picture-last-turn"))
    return notes


def deal_title(scene: ArtScene, deal: Deal) -> str:
    words = scene.words
    if isinstance(deal, Exhibit):
        key, card, place = "artdecko-picture-exhibit", deal.style, deal.hall
    else:
        key, card, place = "artdecko-picture-acquire", deal.card, deal.source
    return words(key, card=terms.card_name(words, card), place=terms.place_name(words, place))


def deal_effects(scene: ArtScene, deal: Deal) -> list[str]:
    """What the deal does to its rating, and to what that rating gives."""
    position, words = scene.view.position, scene.words
    rated, rise = position.rise(deal)
    before, after = position.rating(rated), position.rating_after(rated, rise)

    def effect(what: str, old: int, new: int) -> str:
        key = f"artdecko-picture-{what}-{'stays' if new == old else 'rises'}"
        return capitalised(words(key, style=terms.style_name(words, rated), before=old, after=new))

    changes = [("rating", before, after), *steps(position.edition, rated, before, after)]
    return [effect(*change) for change in changes]


def _header(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    seat, notes = hands.own_cards(scene)[0], turn_notes(scene)
    widths = [width_of(note, 42) + 60 for note in notes]
    squeeze = min(1, box.w * 0.78 / sum(widths))
    for index, note in reversed(list(enumerate(notes))):
        place, box = box.cut_right(widths[index] * squeeze, 8)
        tag(canvas, place, note, BRASS if index else PAPER)
    moving = seat == scene.view.position.mover
    name_plate(canvas, box.inset(3), seat, drawn_name(scene, seat), to_move=moving)


def _bill(canvas: Canvas, box: Box, scene: ArtScene, deal: Deal) -> None:
    position, words = scene.view.position, scene.words
    place, rest = box.cut_left(box.h * ASPECT, 34)
    any_card(canvas, place, face_of(scene, _object_of(scene, deal)))
    title, rest = rest.cut_top(70, 10)
    canvas.text(deal_title(scene, deal), title, BRASS, size=56, align="left")
    cost, text = rest.cut_right(190, 16)
    label, coin = cost.cut_top(50, 4)
    canvas.text(words("artdecko-picture-price"), label, PAPER)
    coin_chip(canvas, coin._replace(h=160), position.price(deal))
    effects = deal_effects(scene, deal)
    foot, gain = text.cut_bottom(52 * len(effects), 6)
    if isinstance(deal, Exhibit):
        points = position.hall(deal.hall).next_points
        score_chip(canvas, gain._replace(w=170), signed(points))
    elif deal.card in ABILITIES:
        ability = terms.ability_text(words, position.edition, deal.card)
        canvas.text(ability, gain, theme.GOLD, size=42, align="left", lines=2)
    else:
        canvas.text(words("artdecko-picture-to-discards"), gain, theme.GOLD, size=42, align="left")
    for effect, line in zip(effects, foot.rows(len(effects)), strict=True):
        canvas.text(effect, line, PAPER, size=42, align="left")


def _object_of(scene: ArtScene, deal: Deal) -> Shown:
    """The card of a deal, with the artwork that it has in the hand or the gallery."""
    artworks = Artworks(scene.view.position)
    if isinstance(deal, Exhibit):
        return artworks.owned(hands.own_cards(scene)[0], [deal.style])[0]
    if deal.source == BANK:
        return Shown(deal.card)
    return next(one for one in artworks.galleries[deal.source] if one.card == deal.card)
