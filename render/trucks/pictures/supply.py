"""The round, and each pile with its reserve. Where there is room, its species too."""

from collections.abc import Sequence
from functools import lru_cache

from render.art import Box, Canvas, card, recorded, theme
from render.art.theme import BAD, FAINT_INK, INK, PAPER, WHITE
from render.trucks.pictures.pieces import draw_back, draw_tile
from render.trucks.scene import TruckScene
from render.words import Words
from rules.trucks.position import RESERVE, Pile
from rules.trucks.tiles import Sort, Tile

SUPPLY_HEIGHT = 120
_CLOSED = "#9a9187"
_NARROW, _WIDE = 240, 460
"""A pile's card is laid out one way below the first width, and has its species from the second."""


def draw_supply(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    position = scene.view.position
    gap = box.w / 100 + 2
    sign, rest = box.cut_left(max(100, box.w * (0.135 if len(position.piles) > 1 else 0.19)), gap)
    is_running = position.mover is not None and not position.last_round
    _draw_round(
        canvas, sign, position.round if is_running else None, position.last_round, scene.words
    )
    for spot, pile in zip(rest.columns(len(position.piles), gap), position.piles, strict=True):
        drawn = position.drawn.tile if position.drawn and position.drawn.sort == pile.sort else None
        is_ending = pile.in_last_round and not position.last_round
        _draw_pile(canvas, spot, pile, drawn, is_ending, scene.words)


@recorded
def _draw_round(canvas: Canvas, box: Box, number: int | None, is_last: bool, words: Words) -> None:
    """The last round has no number, nor has a game that is over."""
    if number is None:
        card(canvas, box, BAD if is_last else INK)
        text = words("picture-last-round" if is_last else "picture-game-over")
        room = Box.around(*box.centre, min(box.w - 8, 180), 112)
        canvas.text(text, room, WHITE, size=min(48, box.w * 0.38), lines=2)
        return
    card(canvas, box)
    title, figure = box.inset(6, 8).cut_top(40)
    canvas.text(words("picture-round"), title, FAINT_INK)
    canvas.text(str(number), figure, size=70)


def _draw_pile(
    canvas: Canvas, box: Box, pile: Pile, drawn: Tile | None, is_ending: bool, words: Words
) -> None:
    ground = BAD if is_ending else PAPER if pile.in_play else theme.mix(PAPER, _CLOSED, 0.5)
    card(canvas, box, ground)
    stack, figure, note, spots = _lay_out(box, len(pile.species))
    for spot, kind in zip(spots, pile.species, strict=False):
        draw_tile(canvas, spot, kind)
    if pile.left >= RESERVE:
        left, ink, said = pile.left - RESERVE, INK, words("picture-reserve", count=RESERVE)
    elif is_ending:
        left, ink, said = pile.left, WHITE, words("picture-last-round")
    else:
        left, ink = pile.left, BAD if pile.in_play else FAINT_INK
        said = words("picture-in-reserve" if pile.in_play else "picture-closed")
    if drawn and box.w < _NARROW:
        # The tile takes the figure's place, and the figure the note's.
        canvas.text(str(left), note.moved(0, 6), ink, size=36)
        draw_tile(canvas, Box.around(box.centre[0], box.y + 44, 84), drawn, new=True)
        return
    canvas.text(said, note, FAINT_INK if ink == INK else ink, size=32)
    canvas.text(str(left), figure, ink, size=70)
    if drawn:
        draw_tile(canvas, stack.inset(-4).moved(-4, 0), drawn, new=True)
    else:
        _draw_stack(canvas, stack, pile.sort, min(4, -(-pile.left // RESERVE)), pile.in_play)


@lru_cache(maxsize=64)
def _lay_out(box: Box, species: int) -> tuple[Box, Box, Box, Sequence[Box]]:
    """For the stack, the figure, the note and, if there is room, each species."""
    if box.w < _NARROW:
        note, top = box.inset(5, 6).cut_bottom(38)
        return *top.cut_left(top.w * 0.42, 2), note, ()
    stack, count = box.inset(12, 8).cut_left(box.h - 16, 12)
    if box.w < _WIDE:
        return stack, *count.cut_top(66), ()
    count, rest = count.cut_left(min(220, count.w * 0.44), 6)
    return stack, *count.cut_top(66), rest.pack(species, 80, 4)


@recorded
def _draw_stack(canvas: Canvas, box: Box, sort: Sort, height: int, in_play: bool) -> None:
    side = min(84, box.w)
    back = Box(box.centre[0] - side / 2, box.bottom - side, side, side)
    for level in range(height):
        draw_back(canvas, back.moved(0, -7 * level), sort, None if in_play else _CLOSED)
