"""Framed paintings, gold cards and card backs. All are four wide to five high."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from render.art import Box, Canvas, coin_chip, kept, new_mark, recorded, sprite, stamped, theme
from render.art.sprites import Size
from render.art.theme import INK, PAPER, WHITE
from render.artdecko import terms
from render.artdecko.pictures.artworks import Shown
from render.artdecko.pictures.ornament import (
    BRASS,
    BRONZE,
    FINE_SCALE,
    MIST,
    ONYX,
    WINE,
    stepped,
    sunburst,
    tag,
)
from render.artdecko.pictures.paintings import painting
from render.artdecko.pictures.symbols import COLOURS, symbol
from render.artdecko.scene import ArtScene
from rules.artdecko.cards import ABILITIES, GOLD_VALUE, STYLES, Pile

ASPECT = 0.8
_SHEET = Box(0, 0, 80, 100)
_OVERSAMPLING = 4
_PLATE = (0, 0.62, 1, 0.38)
"""The part of a gold card that tells its ability."""
_LACQUERS = {1: "#6b4226", 2: "#4a5262", 3: "#27473c", 5: "#8a6414"}
"""By a gold card's value."""


class CardFace(NamedTuple):
    """All that a card shows."""

    shown: Shown
    ability: tuple[str, str] | None = None
    """Its name, and what it does in brief."""


def face_of(scene: ArtScene, shown: Shown) -> CardFace:
    words, card = scene.words, shown.card
    if card not in ABILITIES:
        return CardFace(shown)
    brief = terms.ability_brief(words, scene.view.position.edition, card)
    return CardFace(shown, (terms.ability_name(words, card), brief))


def any_card(canvas: Canvas, box: Box, face: CardFace, *, new: bool = False) -> None:
    if face.shown.card in STYLES:
        framed(canvas, box, face.shown, new=new)
        return
    _gold_card(canvas, box, GOLD_VALUE[face.shown.card], face.ability)
    if new:
        new_mark(canvas, box.inset(1), 2)


def framed(canvas: Canvas, box: Box, shown: Shown, *, new: bool = False) -> None:
    """A painting in a frame of its style's colour, with the style's medallion at the foot."""
    # Each size of each painting is a sprite, so sizes that hardly differ become one.
    width = 4 * max(1, (canvas.pixels(box)[0] + 2) // 4) / canvas.scale
    box = Box.around(*box.centre, width, width / ASPECT)
    _shadow(canvas, box)
    canvas.paste(_painting(canvas.pixels(box), shown, canvas.scale >= FINE_SCALE), box)
    if new:
        new_mark(canvas, box.inset(1), 2)
    side = min(box.w * 0.42, 20 + box.w * 0.16)
    symbol(canvas, Box(box.right - side * 0.92, box.bottom - side * 0.92, side, side), shown.card)


miniature = recorded(framed)
"""One paste in all, for a small painting that hangs on few grounds."""


@sprite
def _painting(size: Size, shown: Shown, is_woven: bool) -> Image.Image:
    """With its frame. It is opaque, and so is only copied, whatever lies under it."""
    canvas, colour = Canvas(*size, opaque=True), COLOURS[shown.card]
    lit, shaded = theme.mix(colour, WHITE, 0.4), theme.mix(colour, INK, 0.3)
    moulding = (
        f'<path d="M0 0H80V100H0Z" fill="{shaded}"/>'
        f'<path d="M0 0H80L40 40V60L0 100Z" fill="{lit}"/>'
        f'<path d="M1.5 1.5H78.5V98.5H1.5Z" fill="{colour}"/>'
        f'<path d="M4.8 4.8H75.2V95.2H4.8Z" fill="{INK}"/>'
    )
    canvas.svg(moulding, canvas.box, _SHEET[2:])
    opening = canvas.box.inset(canvas.box.w * 0.075)
    inner = canvas.pixels(opening)
    picture = painting(*shown).resize(inner, Image.Resampling.LANCZOS, reducing_gap=2)
    canvas.paste(_woven(picture) if is_woven else picture, opening)
    return canvas.image


@recorded
def _gold_card(canvas: Canvas, box: Box, value: int, ability: tuple[str, str] | None) -> None:
    _shadow(canvas, box)
    canvas.paste(_gold_face(canvas.pixels(box), value, ability is not None), box)
    if ability:
        plate = box.part(*_PLATE)
        name, brief = plate.inset(box.w * 0.04, box.h * 0.015).cut_top(plate.h * 0.38)
        canvas.text(ability[0], name, theme.FAINT_INK)
        canvas.text(ability[1], brief, INK)


@sprite
def _gold_face(size: Size, value: int, is_able: bool) -> Image.Image:
    """A coin in a sunburst, over a blank plate if the card has an ability."""
    canvas = Canvas(*size, opaque=True)
    box, height = canvas.box, 0.34 if is_able else 0.5
    canvas.paste(_lacquered(size, _LACQUERS[value], 0.3, height), box)
    coin_chip(canvas, Box.around(*box.at(0.5, height), box.w * (0.54 if is_able else 0.62)), value)
    if is_able:
        canvas.rect(box.part(*_PLATE), PAPER)
    return canvas.image


def stacks(
    canvas: Canvas, box: Box, scene: ArtScene, cards: Sequence[Shown], new: Pile = ()
) -> None:
    """One card of each kind, with how many there are."""
    counts = Counter(one.card for one in cards)
    tops = {one.card: one for one in reversed(cards)}
    if not cards:
        canvas.text(scene.words("artdecko-picture-none"), box, MIST, size=40)
    places = box.inset(10, 6).pack(len(counts), 260, 18, ASPECT)
    for (kind, count), place in zip(counts.items(), places, strict=True):
        any_card(canvas, place, face_of(scene, tops[kind]), new=kind in new)
        if count > 1:
            high = 18 + place.w * 0.22
            tag(canvas, Box(place.right - high * 1.2, place.y - 12, high * 1.45, high), f"×{count}")


@stamped
def veiled(canvas: Canvas, box: Box) -> None:
    """A painting under a dust sheet."""
    _shadow(canvas, box)
    markup = (
        f'<path d="M0 0H80V100H0Z" fill="{BRASS}"/><path d="M5 5H75V95H5Z" fill="{ONYX}"/>'
        '<path d="M0 0H80V78Q72 92 62 84 52 96 40 88 26 98 16 90 8 96 0 92Z" fill="#efe6d6"/>'
        '<path d="M0 0Q18 40 16 90 8 44 0 0M80 0Q62 36 62 84 70 40 80 0M0 0Q40 26 80 0 40 17 0 0'
        'M40 88Q42 76 39 68 37 78 40 88" fill="#cfc2ab"/>'
    )
    canvas.svg(markup, box, _SHEET[2:])
    canvas.text("?", box.part(0, 0.22, 1, 0.46), BRONZE)


@stamped
def card_back(canvas: Canvas, box: Box) -> None:
    _shadow(canvas, box)
    canvas.paste(_lacquered(canvas.pixels(box), WINE, 0.22, 0.5), box)
    jewel = f'<path d="M40 22 64 50 40 78 16 50Z" fill="{ONYX}" stroke="{BRASS}" stroke-width="2"/>'
    canvas.svg(jewel, box, _SHEET[2:])


def vacancy(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    """The outline of a place where a card could be."""
    outline = stepped(_SHEET.inset(3), 6)
    line = f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
    canvas.svg(line, box, _SHEET[2:])


def _lacquered(size: Size, colour: theme.Colour, gleam: float, height: float) -> Image.Image:
    """Rays from that share of its height, in a stepped brass rim. SVG takes four times as long."""
    image = Image.new("RGB", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), colour)
    width, depth = image.size
    sunburst(image, (width / 2, depth * height), theme.mix(colour, BRASS, gleam))
    rim, step = (round(units * width / _SHEET.w) for units in (3, 7))
    ImageDraw.Draw(image).rectangle((0, 0, width - 1, depth - 1), outline=BRASS, width=rim)
    for x, y in product((0, width - step), (0, depth - step)):
        image.paste(BRASS, (x, y, x + step, y + step))
    return image.reduce(_OVERSAMPLING)


def _shadow(canvas: Canvas, box: Box) -> None:
    """Only what shows of it, beside the card and beneath it."""
    left, top, (width, height) = canvas.area(box)
    right, down = max(1, round(width * 0.025)), max(1, round(width * 0.04))
    beside = (left + width, top + down, right, height - down)
    beneath = (left + right, top + height, width, down)
    for pixels in (beside, beneath):
        canvas.rect(Box(*[length / canvas.scale for length in pixels]), theme.SHADOW)


def _woven(picture: Image.Image) -> Image.Image:
    """With the faint weave of a canvas, which keeps a sky from banding in a picture's palette."""
    return ImageChops.add(picture, _weave(picture.size), offset=-5)


@kept
def _weave(size: Size) -> Image.Image:
    weave = Image.new("RGB", size)
    pen = ImageDraw.Draw(weave, "RGBA")
    for at in range(0, size[1], 2):
        pen.line((0, at, size[0], at), "#040404")
    for at in range(0, size[0], 2):
        pen.line((at, 0, at, size[1]), "#10101080")
    return weave
