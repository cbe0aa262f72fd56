"""What zoos and parks have in common: lawn, trees, and the marks of a choice."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from PIL import Image

from render.art import Box, Canvas, backdrop, label, recorded, sprite, stamped, theme
from render.art.cache import Sprite
from render.art.sprites import Size, snapped
from render.art.theme import CHOICE, WHITE, Colour
from rules import Chance
from rules.trucks.moves import Place
from rules.trucks.tiles import AQUA, ZOO, Sort

Targets = tuple[tuple[Place, str], ...]
"""The places on offer, each with its label."""
_Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""

LAWNS: Mapping[Sort, Colour] = {ZOO: "#74b84a", AQUA: "#5dbd8c"}
SAND = "#f2dfae"
WOOD = "#c58f52"
DARK_WOOD = "#6e4522"
RADIUS = 14
"""Of a board's corners."""
_GRAVEL = theme.mix(SAND, DARK_WOOD, 0.22)
_STRIDE = 96

_TUFT = '<path d="M4 15 2 7M10 15V2M16 15 19 6" stroke="#17400f" opacity=".2" stroke-width="3.5"/>'
_FLOWER = (
    '<g fill="{0}"><circle cx="10" cy="5" r="4.5"/><circle cx="5" cy="10" r="4.5"/>'
    '<circle cx="15" cy="10" r="4.5"/><circle cx="10" cy="15" r="4.5"/></g>'
    '<circle cx="10" cy="10" r="3.2" fill="#f7a823"/>'
)
_FLOWERS = {1: "#fff", 10: "#ffd1e3", 12: "#ffd1e3", 21: "#fff"}
"""By their cell of the turf's 6 by 4. No two share a row or a column, which would show."""
_CROWN = (
    '<circle cx="50" cy="27" r="24"/><circle cx="28" cy="47" r="23"/>'
    '<circle cx="72" cy="47" r="23"/><circle cx="50" cy="52" r="22"/>'
)
TREE = (
    '<ellipse cx="52" cy="91" rx="32" ry="8" fill="#17400f" opacity=".3"/>'
    f'<path d="M44 60H56L58 92H42Z" fill="#7a4a25"/><g fill="#27702f">{_CROWN}</g>'
    f'<g fill="#3f9440" transform="translate(3 0) scale(.88)">{_CROWN}</g>'
    '<path d="M36 22Q42 12 54 13M17 44Q19 36 26 34" fill="none" stroke="#74c25c" stroke-width="5"/>'
)
BUSH = (
    '<ellipse cx="52" cy="82" rx="42" ry="9" fill="#17400f" opacity=".3"/>'
    '<path d="M16 82C-4 62 18 40 30 48 34 22 70 22 72 48 88 42 104 66 84 82Z" fill="#35853a"/>'
    '<g fill="#ff9dbb"><circle cx="30" cy="64" r="6"/><circle cx="52" cy="46" r="6"/>'
    '<circle cx="70" cy="67" r="6"/></g>'
)
_FROND = '<path d="M50 32Q72 8 96 36 72 24 50 36Z" transform="rotate({} 50 34)"/>'
PALM = (
    '<ellipse cx="48" cy="93" rx="26" ry="6" fill="#17400f" opacity=".3"/>'
    '<path d="M44 91Q56 64 50 36" fill="none" stroke="#a06b38" stroke-width="10"/>'
    '<g fill="#268040" stroke="#268040" stroke-width="4"><g id="fronds">'
    + "".join(map(_FROND.format, (-38, 0, 42)))
    + '</g><use href="#fronds" transform="translate(100 0) scale(-1 1)"/></g>'
    '<g fill="#6e4522"><circle cx="45" cy="39" r="5"/><circle cx="55" cy="40" r="5"/></g>'
)
_ARROW = '<path d="M50 24V72M30 54 50 74 70 54" fill="none" stroke="#fff" stroke-width="13"/>'


def turf(size: Size, sort: Sort) -> Sprite:
    """The grass to repeat over a lawn of that many pixels."""
    return _turf(snapped(max(size) / 52), sort)


def plant(canvas: Canvas, kinds: tuple[str, ...], taken: Sequence[Box]) -> None:
    """Trees and bushes wherever there is room, and in the same spots every time."""
    planted = []
    clear = [(box.x, box.y, box.right, box.bottom) for box in taken]
    for spot, kind, (left, top, right, bottom) in _saplings(canvas.box, kinds):
        for x0, y0, x1, y1 in clear:
            if left < x1 and x0 < right and top < y1 and y0 < bottom:
                break
        else:
            clear.append((spot.x, spot.y, spot.right, spot.bottom))
            planted.append((spot, kind))
    for spot, kind in sorted(planted, key=lambda each: each[0].bottom):
        canvas.svg(kind, spot, (100, 100))


def draw_tuft(canvas: Canvas, box: Box) -> None:
    canvas.svg(_TUFT, box, (21, 21))


def lay_paths(canvas: Canvas, paths: Sequence[Box]) -> None:
    pave(canvas, paths)
    for path in paths:
        _strew(canvas, path)


def pave(canvas: Canvas, paths: Sequence[Box]) -> None:
    """Paths without their pebbles."""
    for path in paths:
        canvas.rect(path.inset(-3), _GRAVEL)
    for path in paths:
        canvas.rect(path, SAND)


@backdrop
def _strew(canvas: Canvas, path: Box) -> None:
    count = int(max(path.w, path.h) / _STRIDE)
    for n in range(count):
        along = (n + 0.5) / count
        x, y = path.at(along, 0.5) if path.w > path.h else path.at(0.5, along)
        draw_pebbles(canvas, Box.around(x, y, _STRIDE), n % 3, across=path.w > path.h)


@recorded
def offer(canvas: Canvas, box: Box, radius: float = 22) -> None:
    """A frame round something that may be chosen."""
    canvas.rect(box.inset(-9), WHITE, radius + 9, 15)
    canvas.rect(box.inset(-6), CHOICE, radius + 6, 9)


def pointer(canvas: Canvas, box: Box, text: str) -> None:
    """A button's label, or an arrow where it has none."""
    label(canvas, box, text)
    if not text:
        canvas.svg(_ARROW, box.fit(), (100, 100))


@stamped
def lettered_space(canvas: Canvas, box: Box, text: str) -> None:
    """A park's space on offer. Its label fills it, since spaces can be small."""
    canvas.rect(box.scaled(0.95), WHITE, box.w / 5)
    canvas.rect(box.scaled(0.86), CHOICE, box.w / 6)
    canvas.text(text, box.scaled(0.8), WHITE, size=box.w * 0.68)


@stamped
def signboard(canvas: Canvas, box: Box) -> None:
    canvas.rect(box.moved(0, 4), theme.SHADOW, 14)
    canvas.rect(box, DARK_WOOD, 14)
    canvas.rect(box.inset(4), theme.PAPER, 10)


@stamped
def draw_pebbles(canvas: Canvas, box: Box, pattern: int, *, across: bool) -> None:
    """Those of one stride along a path."""
    chance = Chance("gravel", pattern)
    for along in (0.15, 0.5, 0.85):
        share, aside = along + chance.below(20) / 100 - 0.1, 0.38 + chance.below(25) / 100
        x, y = box.at(share, aside) if across else box.at(aside, share)
        canvas.pill(Box.around(x, y, 6 + 3 * chance.below(3), 5), _GRAVEL)


@lru_cache(maxsize=16)
def _saplings(lawn: Box, kinds: tuple[str, ...]) -> list[tuple[Box, str, _Edges]]:
    """Where something could grow, the largest first, and the room that it needs to itself."""
    chance, found = Chance("trees"), []
    for side in (104, 80, 56):
        for _ in range(60):
            x, y = lawn.inset(side / 2).at(chance.below(101) / 100, chance.below(101) / 100)
            kind, reach = chance.pick(kinds) if side > 60 else BUSH, side * 0.4
            found.append(
                (Box.around(x, y, side), kind, (x - reach, y - reach, x + reach, y + reach))
            )
    return found


@sprite
def _turf(tuft: int, sort: Sort) -> Image.Image:
    """A patch of grass to repeat, with tufts of so many pixels."""
    canvas, chance = Canvas(24, 16, tuft, opaque=True), Chance("grass")
    canvas.rect(canvas.box, LAWNS[sort])
    for number, cell in enumerate(canvas.box.grid(6, 4)):
        x, y = cell.inset(0.5).at(chance.below(100) / 100, chance.below(100) / 100)
        plant = _FLOWER.format(_FLOWERS[number]) if number in _FLOWERS else _TUFT
        canvas.svg(plant, Box.around(x, y, 1), (21, 21))
    return canvas.image
