"""A zoo's barn, open at the front to show what is in it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from render.art import Box, Canvas, new_mark
from render.trucks.pictures import scenery
from render.trucks.pictures.changes import News
from render.trucks.pictures.pieces import draw_tile
from render.words import Words
from rules.trucks.tiles import Tile
from rules.trucks.zoo import BARN

RED = "#bd3b2e"
DARK = "#6b4226"
_TRIM = "#fff3dc"
_DOOR = 64
_TILE = 94


def is_crowded(tiles: Sequence[Tile]) -> bool:
    """Whether one row would no longer show the tiles well."""
    return len(set(tiles)) > 7


def draw_barn(canvas: Canvas, box: Box, tiles: Sequence[Tile], news: News, words: Words) -> None:
    draw_building(canvas, box, crowded=is_crowded(tiles))
    draw_stock(canvas, box, tiles, news, words)


def draw_building(canvas: Canvas, box: Box, *, crowded: bool) -> None:
    """The empty barn. More of a crowded one's front stands open."""
    roof, wall, inside = _parts(Box(0, 0, box.w, box.h), crowded=crowded)
    canvas.svg(_wall(wall, inside, inside.x - wall.x - 22) + _loft(inside) + _roof(roof), box)
    scenery.signboard(canvas, _sign(roof.moved(box.x, box.y)))


def draw_stock(canvas: Canvas, box: Box, tiles: Sequence[Tile], news: News, words: Words) -> None:
    """The barn's name and its tiles."""
    roof, _, inside = _parts(box, crowded=is_crowded(tiles))
    canvas.text(words("picture-barn"), _sign(roof).inset(10, 2))
    _draw_tiles(canvas, inside.inset(6), tiles, news.at(BARN))
    if BARN in news.places:
        new_mark(canvas, box)


@lru_cache(maxsize=64)
def _parts(box: Box, *, crowded: bool) -> tuple[Box, Box, Box]:
    """The roof, the wall and the opening in it."""
    roof, wall = box.cut_top(66 if crowded else max(66, box.h * 0.4))
    door = 0 if crowded else _DOOR if box.w > 560 else _DOOR / 2
    return roof, wall, wall.inset(22 + door, 10)


def _sign(roof: Box) -> Box:
    return Box.around(roof.centre[0], roof.bottom - 24, 150, 48)


def _draw_tiles(canvas: Canvas, box: Box, tiles: Sequence[Tile], new: Sequence[Tile]) -> None:
    """Side by side while there is room, and after that in heaps of the same tile."""
    spots = _spots(box, len(tiles))
    if all(spot.w > 0.8 * _TILE for spot in spots):
        for index, (spot, tile) in enumerate(zip(spots, tiles, strict=True)):
            draw_tile(canvas, spot, tile, new=tiles[index:].count(tile) <= new.count(tile))
        return
    heaps = Counter(tiles)
    for spot, (tile, count) in zip(_spots(box, len(heaps)), heaps.items(), strict=True):
        draw_tile(canvas, spot, tile, new=tile in new, count=count)


@lru_cache(maxsize=256)
def _spots(loft: Box, count: int) -> Sequence[Box]:
    return loft.pack(count, _TILE, gap=6)


def _wall(wall: Box, inside: Box, door: float) -> str:
    planks = "".join(f"M{x} {wall.y}v{wall.h - 8}" for x in range(30, int(wall.w) - 12, 22))
    doors = "".join(
        f'<path d="M{x} {inside.y}h{door}v{inside.h}h{-door}Zl{door} {inside.h}'
        f'm0 {-inside.h}l{-door} {inside.h}" fill="{RED}" stroke="{_TRIM}" stroke-width="5"/>'
        for x in (inside.x - door, inside.right)
    )
    return (
        f'<rect x="2" y="{wall.bottom - 24}" width="{wall.w - 4}" height="24" rx="12" '
        f'fill="#17400f" opacity=".3"/><path d="M12 {wall.y}h{wall.w - 24}v{wall.h - 6}H12Z" '
        f'fill="{RED}"/><path d="{planks}" stroke="#992b22" stroke-width="3"/>{doors}'
    )


def _loft(inside: Box) -> str:
    x, y, width, height = inside
    boards = "".join(f"M{x} {y + down}h{width}" for down in range(22, int(height), 22))
    heaps = int(width // 44)
    hay = f"q{width / heaps / 2}-22 {width / heaps} 0" * heaps
    return (
        f'<path d="M{x} {y}h{width}v{height}H{x}Z" fill="{DARK}"/>'
        f'<path d="{boards}" stroke="#59351e" stroke-width="3"/>'
        f'<path d="M{x} {inside.bottom}v-26{hay}v26Z" fill="#e9c05a"/>'
        f'<path d="M{x + 12} {inside.bottom - 14}h{width - 24}" stroke="#c4932f" stroke-width="3" '
        'stroke-dasharray="14 22 6 18"/>'
        f'<path d="M{x} {y}h{width}v{height}H{x}Z" fill="none" stroke="{_TRIM}" stroke-width="6"/>'
    )


def _roof(roof: Box) -> str:
    """Shingles, and in the middle a gable, with a hayloft window if it is tall enough."""
    middle, eaves, ridge = roof.w / 2, roof.h, roof.h * 0.3
    shingles = "".join(
        f"M{x + 14 * (row % 2)} {y}q14 16 28 0"
        for row, y in enumerate(range(int(ridge) + 6, int(eaves) - 8, 14))
        for x in range(30, int(roof.w) - 64, 28)
    )
    gable = f"M{middle - 132} {eaves}l28 {-eaves * 0.62}L{middle} 6l104 {eaves * 0.38 - 6}"
    gable += f"L{middle + 132} {eaves}"
    window = (
        f'<path d="M{middle} {eaves - 84}a14 14 0 1 0 .1 0v28m-14-14h28" fill="{DARK}" '
        f'stroke="{_TRIM}" stroke-width="4"/>'
    )
    return (
        f'<path d="M4 {eaves} 26 {ridge}H{roof.w - 26}L{roof.w - 4} {eaves}Z" fill="#5a4a4c" '
        f'stroke="#3d3133" stroke-width="5"/><path d="{shingles}" fill="none" stroke="#756365" '
        f'stroke-width="3"/><path d="{gable}v4H{middle - 132}Z" fill="{RED}"/>'
        f'<path d="{gable}" fill="none" stroke="{_TRIM}" stroke-width="8"/>'
    ) + (window if eaves > 104 else "")
