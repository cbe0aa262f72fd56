"""Pictures of one player's boards: to look at, to choose a place on, and to confirm."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from render.art import Box, Canvas, card, table, theme
from render.picture import Picture
from render.presenter import Board
from render.trucks.pictures import alt
from render.trucks.pictures.changes import News, news_of
from render.trucks.pictures.mats import draw_mat, sorts_of
from render.trucks.pictures.park import draw_site_legend
from render.trucks.pictures.pieces import draw_coworker, draw_tile
from render.trucks.scene import Marks, TruckScene
from render.trucks.terms import tile_name
from render.words import capitalised
from rules import Seat
from rules.trucks.tiles import AQUA, SORT, Sort, Tile, without

_WIDTH = 1200
_TRAY = 150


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
    return _close_up(scene, seat, [sort for sort in sorts if sort in touched] or sorts)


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
    return Picture(
        alt.close_up(scene, seat, sorts, marks), partial(_draw, scene, seat, sorts, marks)
    )


def _draw(scene: TruckScene, seat: Seat, sorts: Sequence[Sort], marks: Marks | None) -> Image.Image:
    waiting = _waiting(scene, seat)
    hiring = bool(marks and marks.board == AQUA and marks.places and not marks.tile)
    has_tray = bool(waiting or hiring or (marks and (marks.tile or marks.sites)))
    canvas = table(_WIDTH, _WIDTH)
    room = canvas.box.inset(16)
    if has_tray:
        tray, room = room.cut_bottom(_TRAY, 18)
        card(canvas, tray)
        _draw_tray(canvas, tray.inset(20, 10), scene, marks or Marks(sorts[0]), waiting)
    draw_mat(canvas, room, scene, seat, 88, sorts, marks)
    return canvas.image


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
    piece, caption = box.cut_left(box.h, 24)
    if marks.sites:
        draw_site_legend(canvas, piece, *next(iter(marks.sites.items())))
        text = words("picture-site-legend")
    elif marks.tile:
        draw_tile(canvas, piece, marks.tile)
        text = capitalised(tile_name(words, marks.tile))
    elif marks.board == AQUA and marks.places:
        draw_coworker(canvas, piece, "")
        text = words("picture-coworker")
    else:
        return
    canvas.text(text, caption, size=56, align="left", lines=2)
