"""Impressionism: blue air and water, sketched flat and then broken into dabs of colour."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import ceil

from PIL import Image, ImageChops

from render.art.theme import mix
from render.artdecko.pictures.paintings.curves import Point, arch, block, oval, polar
from render.artdecko.pictures.paintings.easel import GRAIN, HEIGHT, WIDTH, Easel, Work

AZURE, PALE, DEEP, NAVY = "#4f97e3", "#d9ecfa", "#2a5cb8", "#1d3580"
WHITE, PEACH, LEMON, ROSE, RED = "#fffdf4", "#ffc39a", "#ffe680", "#f7a8c8", "#ea4a35"
LILAC, LEAF, PINE = "#9a8ae0", "#78b878", "#2f7468"
FLECKS = (WHITE, LILAC, AZURE, DEEP, "#7fe0dc", PALE)


def _dabbed(sketch: Work, easel: Easel) -> None:
    sketch(easel)
    study = easel.image.copy()
    for x, y in _scattered(3.2, easel):
        _dab(x, y, 3.2, study, easel)
    # The small brush only goes where the broad one has lost the drawing.
    lost = ImageChops.difference(study, easel.image).convert("L").point(lambda gap: gap > 30)
    for x, y in _scattered(1.7, easel):
        if lost.getpixel((int(x * GRAIN), int(y * GRAIN))):
            _dab(x, y, 1.3, study, easel)


def _scattered(pitch: float, easel: Easel) -> Iterator[Point]:
    for row, column in product(range(ceil(HEIGHT / pitch)), range(ceil(WIDTH / pitch))):
        x, y = (column + easel.between(0, 1)) * pitch, (row + easel.between(0, 1)) * pitch
        yield min(WIDTH - 1, x), min(HEIGHT - 1, y)


def _dab(x: float, y: float, length: float, study: Image.Image, easel: Easel) -> None:
    left, top = int(x * GRAIN), int(y * GRAIN)
    colour = "#" + study.crop((left, top, left + 1, top + 1)).tobytes().hex()
    fleck = FLECKS[int(easel.between(0, len(FLECKS)))]
    slant = easel.between(-0.55, 0.1) * length
    stroke = [
        (x - length, y - slant),
        (x - length / 2, y - slant / 2 - 1),
        (x + length, y + slant - 0.4),
        (x + length / 2, y + slant / 2 + 1),
    ]
    easel.shape(stroke, mix(colour, fleck, easel.between(0, 0.13) * length))


def _air(horizon: float, land: str, near: str, easel: Easel, low: str = PALE) -> None:
    easel.ground(easel.wash(AZURE, low, 0, horizon))
    for _ in range(3):
        easel.glow(easel.between(0, 80), easel.between(5, horizon / 2), 20, WHITE, 0.4)
    easel.shape(block(0, horizon, 80, 100), easel.wash(land, near, horizon, 100))


def _strew(colour: str, count: int, top: float, bottom: float, easel: Easel) -> None:
    for _ in range(count):
        y = easel.between(top, bottom)
        easel.spot(easel.between(0, 80), y, 1.2 + (y - top) / 18, colour, 0.75)


def _boat(x: float, y: float, scale: float, sail: str, easel: Easel) -> None:
    with easel.at(x, y, scale):
        easel.glow(2, 15, 16, sail)
        easel.shape("1,-46! 21,-4! 1,-4!", sail)
        easel.shape("-2,-38! -2,-4! -17,-4!", WHITE)
        easel.shape("-19,-2! 22,-2! 15,5! -14,5!", RED if sail == WHITE else NAVY)


def _regatta(easel: Easel) -> None:
    _air(56, AZURE, NAVY, easel)
    _boat(66, 60, 0.5, WHITE, easel)
    _boat(32, 72, 1.25, WHITE, easel)


def _red_sail(easel: Easel) -> None:
    _air(50, LILAC, DEEP, easel, PEACH)
    _boat(15, 56, 0.5, LEMON, easel)
    _boat(48, 74, 1.2, RED, easel)


def _pond(easel: Easel) -> None:
    easel.ground(easel.wash("#79b4ee", NAVY))
    for x, y, radius in ((56, 14, 12), (20, 30, 15), (58, 52, 18), (26, 80, 22)):
        easel.spot(x, y, radius, LEAF, 0.36)
        easel.spot(x, y - 3, radius / 2.2, ROSE, 0.75)
        easel.spot(x, y - 4, radius / 4.5, WHITE)


def _poppies(easel: Easel) -> None:
    _air(60, LEAF, PINE, easel)
    easel.spot(60, 48, 13, PINE)
    easel.shape(block(14, 50, 32, 61), WHITE)
    easel.shape("11,51! 23,41! 35,51!", RED)
    _strew(RED, 34, 66, 100, easel)


def _poplars(easel: Easel) -> None:
    _air(66, AZURE, DEEP, easel)
    for x, top in ((16, 6), (38, 16), (56, 27), (70, 36)):
        half = (70 - top) / 8
        easel.shape(
            f"{x},{top}! {x + half},48 {x},66 {x - half},48", easel.wash(LEMON, PINE, 0, 50)
        )
        easel.glow(x, 78, half * 1.4, PINE, 3)
    easel.shape(block(0, 64, 80, 69), LEAF)


def _stroll(easel: Easel) -> None:
    _air(62, DEEP, AZURE, easel, "#8fc0f0")
    easel.shape("0,84! 40,80 80,86! 80,100! 0,100!", "#f7e2b4")
    easel.shape("36,42! 46,42! 45,56 58,90! 22,90! 35,56", WHITE)
    easel.shape(block(35, 54, 46, 58), RED)
    easel.line("44,44 52,50 47,38", WHITE, 3.4)
    easel.line("47,40 41,22", NAVY, 1.6)
    easel.spot(40, 37, 5, PEACH)
    easel.shape("19,33! 28,17 46,14 63,27!", RED)


def _lighthouse(easel: Easel) -> None:
    _air(62, DEEP, NAVY, easel)
    easel.shape("22,100! 32,76 50,68 80,66! 80,100!", easel.wash(LEAF, PEACH, 66, 90))
    easel.glow(54, 20, 18, LEMON)
    easel.shape("49,24! 59,24! 63,72! 45,72!", WHITE)
    for top in (32, 52):
        easel.shape(block(47, top, 61, top + 9), RED)
    easel.shape("46,18! 54,9! 62,18!", NAVY)
    _strew(WHITE, 8, 84, 100, easel)


def _vase(easel: Easel) -> None:
    easel.ground(easel.wash("#a9cdf5", AZURE))
    easel.shape(block(0, 80, 80, 100), PALE)
    easel.shape("31,56! 49,56! 55,74 48,91! 32,91! 25,74", NAVY)
    easel.spot(40, 38, 27, PINE, 0.8)
    for index, colour in enumerate((WHITE, ROSE, LEMON, RED, WHITE, LEMON, ROSE)):
        easel.spot(*polar(40, 36, 18, index * 51), 7.5, colour)
    easel.spot(40, 36, 7, PEACH)


def _windmill(easel: Easel) -> None:
    _air(74, LEMON, LEAF, easel)
    easel.shape("34,38! 40,32 46,38! 52,80! 28,80!", NAVY)
    for turn in range(25, 360, 90):
        with easel.at(40, 39, turn=turn):
            easel.shape("-1,0! -1,-32! 8,-32! 7,-7!", WHITE)
    easel.shape(block(0, 86, 80, 92), ROSE)


def _balloon(easel: Easel) -> None:
    _air(84, LILAC, PINE, easel)
    easel.shape("40,9 62,22 59,46 45,63! 35,63! 21,46 18,22", RED)
    easel.shape("40,9! 53,28 43,63! 37,63! 27,28", LEMON)
    easel.spot(40, 36, 4.5, WHITE, 6)
    easel.shape(block(35, 68, 45, 76), NAVY)


def _bridge(easel: Easel) -> None:
    _air(56, "#8fc0f0", DEEP, easel)
    river = easel.image.copy()
    for x, top in ((8, 26), (22, 32), (58, 16), (70, 30)):
        easel.shape([(x - 7, 50), (x - 7, top + 8), (x, top), (x + 7, top + 8), (x + 7, 50)], LILAC)
    easel.shape("0,48! 40,44 80,48! 80,74! 0,74!", PEACH)
    for x in (3, 30, 57):
        easel.shape(arch(x, 54, x + 20, 76), river)
        easel.shape(arch(x, 54, x + 20, 68), NAVY)
        easel.glow(x + 23, 82, 6, PEACH, 2.5)


def _moonlight(easel: Easel) -> None:
    easel.ground(easel.wash(NAVY, AZURE, 0, 60))
    easel.shape(block(0, 58, 80, 100), easel.wash(DEEP, NAVY, 58, 100))
    easel.glow(46, 26, 28, PALE)
    easel.spot(46, 26, 11, LEMON)
    for y in range(62, 100, 7):
        easel.spot(46 + easel.between(-4, 4), y, y / 7, LEMON, 0.17)
    easel.shape("0,44! 12,47 30,60! 0,62!", NAVY)


def _blossom(easel: Easel) -> None:
    _air(76, LEAF, PINE, easel, "#8fc0f0")
    easel.line("38,90 41,66 32,44", NAVY, 5)
    easel.line("41,66 54,46", NAVY, 3.5)
    for index in range(44):
        x, y = polar(0, 0, easel.between(4, 28), index * 47)
        easel.spot(40 + x, 36 + y * 0.75, 5, ROSE if index % 3 else WHITE)


def _dancer(easel: Easel) -> None:
    easel.ground(easel.wash(NAVY, AZURE))
    easel.glow(40, 90, 36, PALE, 0.3)
    for limb in ("39,58 40,90", "43,58 56,70 68,70", "37,34 27,25 33,11", "43,34 55,32 66,24"):
        easel.line(limb, PEACH, 3.6)
    easel.shape("35,33! 45,33! 44,48! 64,55 54,64 38,66 16,58 36,48!", WHITE)
    easel.spot(40, 26, 5, PEACH)
    easel.shape(block(35, 45, 45, 49), ROSE)


def _peak(easel: Easel) -> None:
    _air(68, AZURE, NAVY, easel, PEACH)
    easel.shape("-6,68! 34,18! 50,42! 60,34! 88,68!", DEEP)
    easel.shape("34,18! 47,38! 38,35! 32,44! 28,36! 19,37!", WHITE)
    easel.glow(34, 84, 14, PALE)
    easel.shape(oval(70, 68, 24, 0.2), LEAF)
    easel.shape(oval(4, 69, 18, 0.2), LEMON)


WORKS: tuple[Work, ...] = tuple(
    partial(_dabbed, sketch)
    for sketch in (
        _regatta,
        _pond,
        _stroll,
        _poplars,
        _moonlight,
        _vase,
        _lighthouse,
        _blossom,
        _bridge,
        _balloon,
        _dancer,
        _poppies,
        _red_sail,
        _windmill,
        _peak,
    )
)
