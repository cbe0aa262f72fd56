"""Pictures of one player's boards: to look at, to choose a place on, and to confirm."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from render.art import Box, Canvas, card, laid_table, theme
from render.picture import Picture
from render.presenter import Board
from render.trucks.pictures import alt
from render.trucks.pictures.changes import News, news_of
from render.trucks.pictures.mats import draw_blank_mat, draw_mat, draw_site_mat, sorts_of
from render.trucks.pictures.pieces import draw_tile
from render.trucks.pictures.sites import draw_shapes
from render.trucks.pictures.table import SCALE, SIDE
from render.trucks.scene import Marks, TruckScene
from render.trucks.terms import tile_name
from render.words import capitalised
from rules import Seat
from rules.trucks.tiles import SORT, Sort, Tile, without

_TRAY = 150
_PLATE = 88


def boards(scene: TruckScene) -> list[Board]:
    """Each seat's boards together, followed in the combined game by each alone."""
    sorts, found = sorts_of(scene), []
    for seat in scene.seats:
        name = scene.name(seat)
        found.append(Board(str(seat), name, _close_up(scene, seat, sorts), seat))
        for sort in sorts if len(sorts) > 1 else ():
            label = scene.words("picture-board-of", name=name, sort=sort)
            found.append(Board(f"{seat}-{sort}", label, _close_up(scene, seat, [sort]), seat))
    return found


def preview(scene: TruckScene) -> Picture:
    """Those of the viewer's boards that the events touch, or else all of them."""
    seat, sorts = _viewer(scene), sorts_of(scene)
    touched = {SORT[tile] for tile in _waiting(scene, seat)}
    touched.update(sort for sort in sorts if news_of(scene.events, seat, sort) != News())
    shown = [sort for sort in sorts if sort in touched] or sorts
    caption = scene.words("picture-preferred" if scene.over_shoulder else "picture-preview")
    return _close_up(scene, seat, shown, Marks(shown[0], caption=caption))


def step(scene: TruckScene, marks: Marks) -> Picture:
    """One of the viewer's boards, with the places on offer labelled."""
    return _close_up(scene, _viewer(scene), [marks.board], marks)


def _viewer(scene: TruckScene) -> Seat:
    return scene.viewer or scene.view.position.mover or 1


def _waiting(scene: TruckScene, seat: Seat) -> tuple[Tile, ...]:
    """The tiles that the seat has yet to put down this turn."""
    position = scene.view.position
    if position.mover != seat:
        return ()
    return (position.young, *position.unloaded) if position.young else position.unloaded


def _close_up(
    scene: TruckScene, seat: Seat, sorts: Sequence[Sort], marks: Marks | None = None
) -> Picture:
    text = alt.close_up(scene, seat, sorts, marks)
    return Picture(text, partial(_draw, scene, seat, sorts, marks), palette=scene.game.name)


def _draw(scene: TruckScene, seat: Seat, sorts: Sequence[Sort], marks: Marks | None) -> Image.Image:
    mat, tray = Box(0, 0, SIDE, SIDE).inset(16), None
    # Every step and the preview have a tray, so that the board keeps its size through a turn.
    if marks and not marks.sites:
        tray, mat = mat.cut_bottom(_TRAY, 18)
    to_move = scene.view.position.mover == seat
    canvas = _blank_table(SIDE, SIDE, SCALE, mat, tray, seat, to_move=to_move)
    if marks and tray:
        _draw_tray(canvas, tray.inset(20, 10), scene, marks, _waiting(scene, seat))
    if marks and marks.sites:
        draw_site_mat(canvas, mat, scene, seat, _PLATE, marks)
    else:
        draw_mat(canvas, mat, scene, seat, _PLATE, sorts, marks if len(sorts) == 1 else None)
    return canvas.image


@laid_table
def _blank_table(canvas: Canvas, mat: Box, tray: Box | None, seat: Seat, *, to_move: bool) -> None:
    if tray:
        card(canvas, tray)
    draw_blank_mat(canvas, mat, seat, to_move=to_move)


def _draw_tray(
    canvas: Canvas, box: Box, scene: TruckScene, marks: Marks, waiting: tuple[Tile, ...]
) -> None:
    """At the left what is in hand, at the right what waits its turn."""
    words = scene.words
    if marks.tile and marks.tile in waiting:
        waiting = without(waiting, marks.tile)
    if waiting:
        queue, box = box.cut_right(len(waiting) * 112 + 190, 16)
        title, queue = queue.cut_left(180, 10)
        canvas.text(words("picture-waiting"), title, theme.FAINT_INK, size=40, lines=2)
        for spot, tile in zip(queue.columns(len(waiting), 6), waiting, strict=True):
            draw_tile(canvas, spot, tile)
    if marks.shapes:
        draw_shapes(canvas, box, marks.shapes)
    elif marks.tile:
        piece, caption = box.cut_left(box.h, 24)
        draw_tile(canvas, piece, marks.tile)
        name = capitalised(tile_name(words, marks.tile))
        canvas.text(name, caption, size=56, align="left", lines=2)
    elif marks.caption:
        canvas.text(marks.caption, box.inset(12, 0), size=56, align="left", lines=2)
