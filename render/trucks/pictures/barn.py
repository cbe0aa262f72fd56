"""A zoo's barn, open at the front to show what is in it."""

from collections import Counter
from collections.abc import Sequence

from render.art import Box, Canvas, new_mark
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.pieces import draw_tile
from render.words import Words
from rules.trucks.tiles import Tile
from rules.trucks.zoo import BARN

RED = "#bd3b2e"
_TRIM = "#fff3dc"
_ROOF = 58
_DOOR = 64


def draw_barn(canvas: Canvas, box: Box, tiles: Sequence[Tile], news: News, words: Words) -> None:
    door = _DOOR if box.w > 560 else 0
    inside = Box(24 + door, _ROOF + 12, box.w - 48 - 2 * door, box.h - _ROOF - 20)
    canvas.svg(_building(box.w, box.h, inside, door), box)
    sign = Box.around(box.centre[0], box.y + _ROOF / 2, 168, 54)
    scenery.signboard(canvas, sign)
    canvas.text(words("picture-barn"), sign.inset(12, 4))
    heaps = Counter(tiles)
    spots = inside.moved(box.x, box.y).inset(7).pack(len(heaps), 96, gap=6)
    for spot, (tile, count) in zip(spots, heaps.items(), strict=True):
        draw_tile(canvas, spot, tile, new=tile in news.at(BARN), count=count)
    if BARN in news.places:
        new_mark(canvas, box)


def _building(width: float, height: float, inside: Box, door: float) -> str:
    planks = "".join(f"M{x} {_ROOF}V{height - 8}" for x in range(30, int(width) - 12, 22))
    shingles = "".join(
        f"M{x + 16 * (row % 2)} {row * 16 + 10}q16 18 32 0"
        for row in range(3)
        for x in range(44, int(width) - 76, 32)
    )
    hay = "".join("q14-20 28 0" for _ in range(int(inside.w // 28)))
    doors = "".join(
        f'<path d="M{x} {inside.y}h{door - 8}v{inside.h}h{8 - door}Zl{door - 8} {inside.h}'
        f'm0 {-inside.h}l{8 - door} {inside.h}" fill="{RED}" stroke="{_TRIM}" stroke-width="6"/>'
        for x in ((inside.x - door, inside.right + 8) if door else ())
    )
    return (
        f'<rect x="4" y="{height - 24}" width="{width - 8}" height="24" rx="12" fill="#17400f" '
        f'opacity=".3"/><path d="M12 {_ROOF}H{width - 12}V{height - 6}H12Z" fill="{RED}"/>'
        f'<path d="{planks}" stroke="#992b22" stroke-width="3"/>'
        f'<path d="M4 {_ROOF} 22 26 54 6H{width - 54}L{width - 22} 26 {width - 4} {_ROOF}Z" '
        'fill="#7d2b24" stroke="#5c1e1a" stroke-width="5"/>'
        f'<path d="{shingles}" fill="none" stroke="#963a30" stroke-width="3"/>'
        f'<path d="M4 {_ROOF}H{width - 4}" stroke="{_TRIM}" stroke-width="7"/>'
        f'<rect x="{inside.x}" y="{inside.y}" width="{inside.w}" height="{inside.h}" '
        f'fill="#4a2c1a"/><path d="M{inside.x} {inside.bottom}v-26{hay}H{inside.right}v26Z" '
        f'fill="#e3b74e"/><rect x="{inside.x}" y="{inside.y}" width="{inside.w}" '
        f'height="{inside.h}" fill="none" stroke="{_TRIM}" stroke-width="6"/>{doors}'
    )
