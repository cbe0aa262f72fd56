"""A park's buildings: the entrance, the coworkers' booths and the depot."""

from collections.abc import Mapping
from functools import lru_cache

from render.art import Box, Canvas, new_mark, recorded, stamped, theme
from render.art.sprites import snapped
from render.art.theme import INK, WHITE
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.pieces import (
    TOOLS,
    UNIFORMS,
    awning,
    draw_coworker,
    draw_slab,
    draw_tile,
)
from render.trucks.pictures.scenery import DARK_WOOD, WOOD
from render.words import Words
from rules.trucks.moves import Place
from rules.trucks.park import DEPOT, JOBS, Park, Post

DEPOT_WIDTH = 116
BOOTH_HEIGHT = 88
POSTS_WIDTH = 148
_POSTS_HEIGHT = 3 * BOOTH_HEIGHT + 16
STEEL = "#5d7488"
DARK = "#2c3a47"

_TOP_TILE = DEPOT_WIDTH - 28
_ROOF_AND_FLOOR = 104
_HEADROOM = 22
"""Above the tallest depot, for its arrow."""
_TOWER = (
    '<path d="M0 62H44V158H0Z" fill="#fff6e0" stroke="#6e4522" stroke-width="3"/>'
    '<path d="M-6 64 22 22 50 64Z" fill="#e03e52" stroke="#8f1f2d" stroke-width="3"/>'
    '<path d="M13 100V86a9 9 0 0 1 18 0v14Z" fill="#1787c2"/>'
)
_ENTRANCE = (
    '<path d="M4 22Q4 4 22 4H78Q96 4 96 22V104H178Q196 104 196 122V200H4Z" fill="#7fd0a4"/>'
    '<path d="M62 200V128H150V208H62Z" fill="#f2dfae"/>'
    '<path d="M66 150Q106 108 146 150" fill="none" stroke="#1787c2" stroke-width="24" '
    'stroke-linecap="butt"/><path d="M76 140q7-12 15-8t15-3t15 3t15 8" fill="none" stroke="#fff" '
    'stroke-width="4"/><path d="M78 196V170M92 196V166M106 196V164M120 196V166M134 196V170M70 '
    '182H142" stroke="#5d7488" stroke-width="4"/>'
    '<path d="M44 34V10l24 8-24 8" fill="#ffc531" stroke="#6e4522" stroke-width="3"/>'
    f'<g transform="translate(17 6) scale(1.22)">{_TOWER}</g>'
    f'<g transform="translate(144 96) scale(.9 .65)">{_TOWER}</g>'
)


def draw_entrance(canvas: Canvas, box: Box) -> None:
    """In a box of two spaces by two, whose top right space it leaves free."""
    canvas.svg(_ENTRANCE, box, (200, 200))


def draw_posts(
    canvas: Canvas, box: Box, park: Park, news: News, offered: Mapping[Place, str], words: Words
) -> None:
    """A booth for each job, and a sign with the basins used of those allowed: a row or a column."""
    *booths, sign = _post_boxes(box)
    for booth, job in zip(booths, JOBS, strict=True):
        _draw_booth(canvas, booth, job, park.coworkers.count(job), news.hires.count(job))
        if job in offered:
            scenery.offer(canvas, booth.inset(4), 8)
    _draw_sign(canvas, sign, words("picture-basins"), f"{len(park.basins)}/{park.basin_limit}")
    for booth, job in zip(booths, JOBS, strict=True):
        if offered.get(job):
            width = max(booth.w - 44, 120)
            name = Box(min(booth.x, booth.right + 6 - width), booth.y - 16, width, 40)
            scenery.pointer(canvas, name, offered[job])


def draw_depot(
    canvas: Canvas, box: Box, park: Park, news: News, offered: Mapping[Place, str], words: Words
) -> None:
    """A stack in a shed that grows with it. Only the tile on top lies open."""
    under = len(park.depot[1:])
    room = (box.h - _HEADROOM - _TOP_TILE - _ROOF_AND_FLOOR) / max(1, under)
    slab = snapped(int(min(50, room) * canvas.scale)) / canvas.scale
    shed, _ = box.cut_bottom(_ROOF_AND_FLOOR + _TOP_TILE + max(34, under * slab))
    canvas.svg(_shed(shed.w, shed.h), shed)
    canvas.text(words("picture-depot"), Box(shed.x + 10, shed.y + 24, shed.w - 20, 36), WHITE)
    top = Box(shed.x + 14, shed.bottom - 20 - under * slab - _TOP_TILE, _TOP_TILE, _TOP_TILE)
    for depth, tile in enumerate(reversed(park.depot)):
        if depth:
            draw_slab(canvas, Box(top.x, top.bottom + (depth - 1) * slab, top.w, slab), tile)
        else:
            draw_tile(canvas, top, tile)
    if new := len(news.at(DEPOT)):
        new_mark(canvas, top._replace(h=top.h + (new - 1) * slab))
    elif DEPOT in news.places:
        new_mark(canvas, shed)
    if DEPOT in offered:
        scenery.offer(canvas, shed.inset(3), 10)
        scenery.pointer(canvas, Box.around(shed.centre[0], shed.y + 2, 44), offered[DEPOT])


@lru_cache(maxsize=64)
def _post_boxes(box: Box) -> tuple[Box, ...]:
    """For each job, and last for the sign."""
    if box.w > box.h:
        *booths, last = Box.around(*box.centre, min(box.w - 8, 520), box.h).columns(3, 10)
    else:
        *booths, last = box.cut_top(_POSTS_HEIGHT)[0].rows(3, 8)
    return *booths, *last.cut_left(last.w * 0.46, 3)


@recorded
def _draw_sign(canvas: Canvas, box: Box, title: str, figures: str) -> None:
    scenery.signboard(canvas, box)
    upper, lower = box.inset(7, 10).cut_top(26)
    canvas.text(title, upper, "#136a99")
    canvas.text(figures, lower, size=42)


@stamped
def _draw_booth(canvas: Canvas, box: Box, job: Post, staff: int, new: int) -> None:
    canvas.rect(box.inset(4, 0).moved(0, 3), DARK_WOOD, 8)
    canvas.rect(box.inset(7, 4), "#fdeec9", 6)
    roof, window = box.cut_top(20)
    counter, window = window.cut_bottom(9)
    canvas.svg(awning(roof.w, roof.h, UNIFORMS[job]), roof)
    desks = window.inset(4, 0).columns(JOBS[job])
    for index, desk in enumerate(desks):
        if index < staff:
            draw_coworker(canvas, desk.moved(0, 4), job)
        else:
            canvas.emoji(TOOLS[job], desk.fit().scaled(0.6))
            canvas.rect(desk.fit().scaled(0.7), "#fdeec980")
    canvas.rect(counter.moved(0, 3), DARK_WOOD, 5)
    canvas.rect(counter, WOOD, 5)
    for desk in desks[max(0, staff - new) : staff]:
        new_mark(canvas, desk)


@lru_cache(maxsize=128)
def _shed(width: float, height: float) -> str:
    ribs = "".join(f"M12 {y}H{width - 12}" for y in range(80, int(height) - 20, 20))
    return (
        f'<path d="M3 26 {width / 2} 5 {width - 3} 26V{height - 3}H3Z" fill="{STEEL}" '
        f'stroke="{theme.mix(STEEL, INK, 0.6)}" stroke-width="4"/>'
        f'<path d="M4 27 {width / 2} 6 {width - 4} 27" fill="none" stroke="#e9f1f5" '
        f'stroke-width="8"/><path d="M10 62H{width - 10}V{height - 6}H10Z" fill="{DARK}"/>'
        f'<path d="{ribs}" stroke="#374857" stroke-width="3"/>'
        f'<path d="M16 {height - 15}H{width - 16}M22 {height - 9}h8M{width / 2 - 4} {height - 9}h8'
        f'M{width - 30} {height - 9}h8" stroke="{WOOD}" stroke-width="8"/>'
    )
