"""The round, and each pile with its reserve and its species."""

from render.art import Box, Canvas, card, theme
from render.art.theme import BAD, FAINT_INK, INK, PAPER, WHITE
from render.trucks.pictures.pieces import draw_back, draw_tile
from render.trucks.scene import TruckScene
from render.words import Words
from rules.trucks.position import RESERVE, Pile, Position

SUPPLY_HEIGHT = 120
_CLOSED = "#9a9187"


def draw_supply(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    position = scene.view.position
    sign, rest = box.cut_left(box.w * (0.135 if len(position.piles) > 1 else 0.19), 12)
    _draw_round(canvas, sign, position, scene.words)
    for spot, pile in zip(rest.columns(len(position.piles), 12), position.piles, strict=True):
        _draw_pile(canvas, spot, pile, position, scene.words)


def _draw_round(canvas: Canvas, box: Box, position: Position, words: Words) -> None:
    if position.mover is None or position.last_round:
        card(canvas, box, BAD if position.last_round else INK)
        text = words("picture-last-round" if position.last_round else "picture-game-over")
        canvas.text(text, Box.around(*box.centre, min(box.w - 16, 180), 112), WHITE, lines=2)
        return
    card(canvas, box)
    title, figure = box.inset(8).cut_top(40)
    canvas.text(words("picture-round"), title, FAINT_INK)
    canvas.text(str(position.round), figure, size=70)


def _draw_pile(canvas: Canvas, box: Box, pile: Pile, position: Position, words: Words) -> None:
    card(canvas, box, PAPER if pile.in_play else theme.mix(PAPER, _CLOSED, 0.5))
    stack, rest = box.inset(12, 8).cut_left(box.h - 16, 12)
    count, species = rest.cut_left(min(220, rest.w * 0.44), 6)
    tile = Box(stack.x + 8, stack.bottom - 84, 84, 84)
    colour = _CLOSED if not pile.in_play else BAD if pile.in_last_round else None
    for level in range(min(4, -(-pile.left // RESERVE))):
        draw_back(canvas, tile.moved(0, -7 * level), pile.sort, colour)
    figure, note = count.cut_top(66)
    if pile.left >= RESERVE:
        canvas.text(str(pile.left - RESERVE), figure, size=70)
        canvas.text(words("picture-reserve", count=RESERVE), note, FAINT_INK, size=32)
    else:
        ink = BAD if pile.in_play else FAINT_INK
        canvas.text(str(pile.left), figure, ink, size=70)
        canvas.text(words("picture-in-reserve" if pile.in_play else "picture-closed"), note, ink)
    if pile.in_last_round and not position.last_round:
        canvas.rect(species.inset(0, -2).moved(6, 0), BAD, 14)
        text = words("picture-last-round-of", sort=pile.sort)
        canvas.text(text, species.inset(6, 0).moved(6, 0), WHITE, lines=2)
    else:
        for spot, kind in zip(species.pack(len(pile.species), 80, 4), pile.species, strict=True):
            draw_tile(canvas, spot, kind)
    if position.drawn and position.drawn.sort == pile.sort:
        draw_tile(canvas, stack.inset(-4).moved(-4, 0), position.drawn.tile, new=True)
