"""Framed paintings, gold cards and card backs. All are four wide to five high."""

from PIL import Image

from render.art import Box, Canvas, coin_chip, kept, theme
from render.art.theme import INK, PAPER, WHITE
from render.artdecko import terms
from render.artdecko.pictures.artworks import Shown
from render.artdecko.pictures.ornament import BRASS, ONYX, WINE, stepped, sunburst
from render.artdecko.pictures.paintings import painting
from render.artdecko.pictures.symbols import COLOURS, symbol
from render.artdecko.scene import ArtScene
from rules.artdecko.cards import ABILITIES, GOLD_VALUE, STYLES, Card

ASPECT = 0.8
_SHEET = Box(0, 0, 80, 100)
_LACQUERS = {1: "#6b4226", 2: "#4a5262", 3: "#27473c", 5: "#8a6414"}
"""By a gold card's value."""


def any_card(canvas: Canvas, box: Box, scene: ArtScene, shown: Shown) -> None:
    if shown.card in STYLES:
        framed(canvas, box, shown)
    else:
        gold_card(canvas, box, scene, shown.card)


def framed(canvas: Canvas, box: Box, shown: Shown) -> None:
    """A painting in a frame of its style's colour, with the style's medallion at the foot."""
    colour = COLOURS[shown.card]
    lit, shaded = theme.mix(colour, WHITE, 0.4), theme.mix(colour, INK, 0.3)
    _shadow(canvas, box)
    moulding = (
        f'<path d="M0 0H80V100H0Z" fill="{shaded}"/><path d="M0 0H80L40 40V60L0 100Z" fill="{lit}"/>'
        f'<path d="M1.5 1.5H78.5V98.5H1.5Z" fill="{colour}"/>'
        f'<path d="M4.8 4.8H75.2V95.2H4.8Z" fill="{INK}"/>'
    )
    canvas.svg(moulding, box, _SHEET[2:])
    opening = box.inset(box.w * 0.075)
    canvas.paste(_print(shown, canvas.pixels(opening)), opening)
    side = min(box.w * 0.42, 22 + box.w * 0.17)
    symbol(canvas, Box(box.right - side * 0.92, box.bottom - side * 0.92, side, side), shown.card)


def gold_card(canvas: Canvas, box: Box, scene: ArtScene, card: Card) -> None:
    """A coin in a sunburst, over its ability if it has one."""
    value, able = GOLD_VALUE[card], card in ABILITIES
    lacquer, height = _LACQUERS[value], 0.34 if able else 0.5
    _shadow(canvas, box)
    rays = sunburst(_SHEET.at(0.5, height), 100, theme.mix(lacquer, BRASS, 0.3))
    canvas.svg(_lacquered(lacquer, rays), box, _SHEET[2:])
    coin_chip(canvas, Box.around(*box.at(0.5, height), box.w * (0.54 if able else 0.62)), value)
    if able:
        plate = box.part(0, 0.62, 1, 0.38)
        canvas.rect(plate, PAPER)
        name, brief = plate.inset(box.w * 0.04, box.h * 0.015).cut_top(plate.h * 0.38)
        canvas.text(terms.ability_name(scene.words, card), name, theme.FAINT_INK)
        text = terms.ability_brief(scene.words, scene.view.position.edition, card)
        canvas.text(text, brief, INK)


def card_back(canvas: Canvas, box: Box) -> None:
    _shadow(canvas, box)
    rays = sunburst(_SHEET.centre, 100, theme.mix(WINE, BRASS, 0.22))
    jewel = f'<path d="M40 22 64 50 40 78 16 50Z" fill="{ONYX}" stroke="{BRASS}" stroke-width="2"/>'
    canvas.svg(_lacquered(WINE, rays + jewel), box, _SHEET[2:])


def vacancy(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    """The outline of a place where a card could be."""
    outline = stepped(_SHEET.inset(3), 6)
    line = f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
    canvas.svg(line, box, _SHEET[2:])


def _lacquered(colour: theme.Colour, pattern: str) -> str:
    return (
        f'<path d="M0 0H80V100H0Z" fill="{colour}"/>{pattern}'
        f'<path d="M0 0H80V100H0Z{stepped(_SHEET.inset(3), 4)}" fill="{BRASS}" fill-rule="evenodd"/>'
    )


def _shadow(canvas: Canvas, box: Box) -> None:
    canvas.rect(box.moved(box.w * 0.025, box.w * 0.04), theme.SHADOW, 2)


@kept
def _print(shown: Shown, size: tuple[int, int]) -> Image.Image:
    return painting(*shown).resize(size, Image.Resampling.LANCZOS).convert("RGBA")
