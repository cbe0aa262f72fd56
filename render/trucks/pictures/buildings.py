"""A park's buildings: the entrance, the coworkers' booths and the depot."""

from collections.abc import Mapping

from render.art import Box, Canvas, new_mark, theme
from render.art.theme import INK, WHITE, Colour
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.pieces import TOOLS, awning, draw_coworker, draw_slab, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, WOOD
from render.words import Words
from rules.trucks.moves import Place
from rules.trucks.park import CASHIER, DEPOT, JOBS, KEEPER, MANAGER, Park, Post

DEPOT_WIDTH = 128
POSTS_WIDTH = 170
POSTS_HEIGHT = 112
STEEL = "#5d7488"

_AWNINGS: Mapping[Post, Colour] = {CASHIER: "#e03e52", KEEPER: "#2c9a55", MANAGER: "#39466b"}
_TOWER = (
    '<path d="M0 62H44V158H0Z" fill="#fff6e0" stroke="#6e4522" stroke-width="3"/>'
    '<path d="M-6 64 22 22 50 64Z" fill="#e03e52" stroke="#8f1f2d" stroke-width="3"/>'
    '<path d="M13 100V86a9 9 0 0 1 18 0v14Z" fill="#1787c2"/>'
)
_ENTRANCE = (
    '<path d="M8 24Q8 8 24 8H76Q92 8 92 24V108H176Q192 108 192 124V204H8Z" fill="#c9a56b"/>'
    '<path d="M62 200V128H150V200Z" fill="#f2dfae"/>'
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
    """A booth for each job, and a sign with the basins used of those allowed."""
    if box.w > box.h:
        unit = min(80, (box.w - 4 * 12) / 6.6)
        rest = Box.around(*box.centre, unit * 6.6 + 3 * 12, box.h)
        spots = []
        for width in (*JOBS.values(), 1.6):
            spot, rest = rest.cut_left(unit * width, 12)
            spots.append(spot)
    else:
        spots = [Box.around(*row.centre, box.w - 10, POSTS_HEIGHT + 14) for row in box.rows(4)]
    *booths, sign = spots
    for booth, job in zip(booths, JOBS, strict=True):
        _draw_booth(canvas, booth, job, park.coworkers.count(job), news.hires.count(job))
        if job in offered:
            scenery.offer(canvas, booth.inset(3), 10)
            scenery.pointer(canvas, Box.around(*booth.at(0.5, 0), 58), offered[job])
    scenery.signboard(canvas, sign.inset(0, 4))
    title, count = sign.inset(9, 12).cut_top(34)
    canvas.text(words("picture-basins"), title, "#136a99")
    canvas.text(f"{len(park.basins)}/{park.basin_limit}", count, size=54)


def draw_depot(
    canvas: Canvas, box: Box, park: Park, news: News, offered: Mapping[Place, str], words: Words
) -> None:
    """A stack in a shed that grows with it. Only the tile on top lies open."""
    top_side = box.w - 28
    under = max(0, len(park.depot) - 1)
    slab = min(58, (box.h - top_side - 100) / max(1, under))
    shed, _ = box.cut_bottom(max(260, top_side + 100 + under * slab))
    canvas.svg(_shed(shed.w, shed.h), shed)
    canvas.text(words("picture-depot"), Box(shed.x + 8, shed.y + 26, shed.w - 16, 44), WHITE)
    old = len(park.depot) - len(news.at(DEPOT))
    for level, tile in enumerate(park.depot):
        height = slab if level < under else top_side
        spot = Box(shed.x + 14, shed.bottom - 20 - level * slab - height, top_side, height)
        (draw_slab if level < under else draw_tile)(canvas, spot, tile)
    if news.at(DEPOT):
        top = shed.bottom - 20 - under * slab - top_side
        new_mark(canvas, Box(shed.x + 14, top, top_side, (under - old) * slab + top_side))
    elif DEPOT in news.places:
        new_mark(canvas, shed)
    if DEPOT in offered:
        scenery.offer(canvas, shed, 10)
        scenery.pointer(canvas, Box.around(shed.x + 4, shed.y + 26, 58), offered[DEPOT])


def _draw_booth(canvas: Canvas, box: Box, job: Post, staff: int, new: int) -> None:
    canvas.rect(box.inset(4, 0).moved(0, 3), DARK_WOOD, 8)
    canvas.rect(box.inset(7, 4), "#fdeec9", 6)
    roof, window = box.cut_top(26)
    counter, window = window.cut_bottom(12)
    canvas.svg(awning(roof.w, roof.h, _AWNINGS[job]), roof)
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


def _shed(width: float, height: float) -> str:
    ribs = "".join(f"M12 {y}H{width - 12}" for y in range(92, int(height) - 20, 20))
    return (
        f'<path d="M3 26 {width / 2} 5 {width - 3} 26V{height - 3}H3Z" fill="{STEEL}" '
        f'stroke="{theme.mix(STEEL, INK, 0.6)}" stroke-width="4"/>'
        f'<path d="M4 27 {width / 2} 6 {width - 4} 27" fill="none" stroke="#e9f1f5" '
        f'stroke-width="8"/><path d="M10 74H{width - 10}V{height - 6}H10Z" fill="#2c3a47"/>'
        f'<path d="{ribs}" stroke="#374857" stroke-width="3"/>'
        f'<path d="M16 {height - 15}H{width - 16}M22 {height - 9}h8M{width / 2 - 4} {height - 9}h8'
        f'M{width - 30} {height - 9}h8" stroke="{WOOD}" stroke-width="8"/>'
    )
