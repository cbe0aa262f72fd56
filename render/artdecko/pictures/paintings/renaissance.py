"""The Renaissance: sitters, domes and still lifes, modelled in light under an amber varnish."""

from functools import partial

from PIL import Image, ImageChops

from render.art.theme import mix
from render.artdecko.pictures.paintings.curves import arch, block, oval, polar
from render.artdecko.pictures.paintings.easel import Easel, Work

UMBER, SIENNA, AMBER, STONE = "#2e180c", "#a4501c", "#ee9a3c", "#f0cf98"
CRIMSON, FOREST, LAPIS, BLACK = "#b82e1e", "#4d6230", "#33558c", "#35261f"
SKIN, LINEN, GILT, TILE = "#fbd2a2", "#fcf0d6", "#f2bd4a", "#cf5a22"


def _varnished(setting: Work, subject: Work, easel: Easel) -> None:
    setting(easel)
    subject(easel)
    edges = Image.radial_gradient("L").point(lambda far: max(0, far - 120))
    easel.image.paste(UMBER, mask=edges.resize(easel.image.size))
    easel.ground(ImageChops.multiply(easel.image, Image.new("RGB", easel.image.size, "#ffefd2")))


def _gloom(easel: Easel) -> None:
    easel.ground("#4a230e")
    easel.glow(34, 38, 66, "#e07f26")


def _hills(easel: Easel) -> None:
    easel.ground(easel.wash("#d9772a", "#ffe0a0", 0, 52))
    easel.shape("-5,54! 10,44 26,52 50,50 68,41 85,50! 85,100! -5,100!", "#b08a55")
    easel.shape("-5,60! 14,57 44,64 85,55! 85,100! -5,100!", easel.wash("#7d7034", UMBER, 55, 110))
    for x, y in ((8, 60), (14, 61), (70, 60)):
        easel.shape(f"{x},{y - 18}! {x + 2.4},{y - 5} {x},{y} {x - 2.4},{y - 5}", "#3a3d1c")


def _window(easel: Easel) -> None:
    _hills(easel)
    view = easel.image.copy()
    easel.ground("#5c2c12")
    easel.shape(arch(5, 4, 75, 84), SIENNA)
    easel.shape(arch(9, 8, 71, 80), view)


def _face(easel: Easel) -> None:
    easel.solid("40,21 50,26 52,38 48,49 39,54 31,48 28,37 31,25", SKIN, 2.2)
    easel.glow(33, 43, 5, "#f0a078")
    for x in (33.6, 43.6):
        easel.line(f"{x - 2.8},33.6 {x},32.6 {x + 2.8},33.5", "#a9713f", 0.5)
        easel.spot(x, 36.4, 2.3, LINEN, 0.45)
        easel.spot(x + 0.4, 36.3, 1.15, UMBER)
        easel.line(f"{x - 2.6},36.4 {x},35.3 {x + 2.6},36.4", "#6b3d1e", 0.55)
    easel.line("39.4,36 39.6,41 40,43! 37,43.4", "#c58a58", 0.7)
    easel.sweep("35,46.8 38.6,47.6 42.6,46.5", "#b9503a", 1.9)


def _bust(gown: str, easel: Easel) -> None:
    easel.solid("35,48! 34,58 20,66! 40,84! 61,66! 47,58 46,46!", SKIN, 2)
    easel.solid("23,63! 29,74 40,77 52,74 58,63! 70,75 76,108! 4,108! 10,76", gown, 6)
    easel.line("23,63 29,74 40,77 52,74 58,63", GILT, 1.4)
    for fold in ("22,76 21,88 24,100", "58,77 60,88 57,100"):
        easel.sweep(fold, mix(gown, UMBER, 0.55), 2)


def _lady(gown: str, hair: str, easel: Easel) -> None:
    easel.solid("40,16 54,23 57,44 60,66 40,62 22,66 24,42 26,24", hair, 3)
    _bust(gown, easel)
    _face(easel)
    easel.solid("39,22! 32,28 27,40! 27,25 40,17 53,24 54,42! 48,29", hair, 1)
    easel.line("28,28 39,25.5 52,28", GILT, 0.7)
    for degrees in range(120, 241, 15):
        easel.spot(*polar(40.5, 57, 9, degrees), 1, LINEN)
    easel.spot(40.5, 69, 1.7, CRIMSON)


def _saint(easel: Easel) -> None:
    easel.glow(40, 34, 36, "#ffe9a8")
    easel.spot(40, 33, 24, GILT)
    easel.line([*oval(40, 33, 21.5), (40, 11.5)], SIENNA, 0.6)
    easel.solid("40,15 55,23 59,50 72,74 76,108! 4,108! 9,74 22,50 25,23", LAPIS, 5)
    easel.solid("40,20 53,28 53,54 46,104! 34,104! 27,54 27,28", CRIMSON, 3)
    easel.solid("35,48! 34,60 40,65 47,60 46,46!", SKIN, 2)
    _face(easel)
    easel.sweep("26,48 29,27 40,21 51,27 54,48", LINEN, 4.5)


def _gentleman(coat: str, cap: str, beard: str | None, easel: Easel) -> None:
    easel.solid("40,20 55,27 57,48 40,50 24,48 25,28", beard or "#6b3a1a", 2)
    easel.solid("33,55! 48,55! 68,68 77,108! 3,108! 12,68", coat, 6)
    easel.line("20,65 28,79 40,84 53,79 61,65", GILT, 1.5)
    easel.solid(oval(40, 87, 3.6), GILT, 0.8)
    for degrees in range(0, 360, 24):
        x, y = polar(0, 0, 13, degrees)
        easel.solid(oval(40 + x, 55 + y * 0.36, 3.6), LINEN, 0.5)
    _face(easel)
    if beard:
        easel.solid("29,42! 34,50 39,49.5 44,50 51,41! 48,55 39,64! 31,54", beard, 1.5)
        easel.sweep("33,47.5 38.5,45 45,47.5", beard, 2.2)
    easel.solid("27,29! 20,22 34,12 54,14 61,25 53,30! 40,26", cap, 2.5)
    easel.sweep("48,23 58,12 69,14 70,22", LINEN, 4.5)


def _profile(easel: Easel) -> None:
    easel.solid("35,48! 35,60 26,72! 56,72! 47,58 48,40!", SKIN, 2)
    easel.solid("29,67! 40,69 51,62! 61,76 64,108! 17,108! 20,82", "#c98a24", 5)
    easel.line("29,67 40,69 51,62", LINEN, 1.4)
    easel.solid("44,73 55,77 56,88 53,108! 36,108! 36,84", "#dba03a", 3)
    for x in (41, 46, 51):
        easel.sweep(f"{x},77 {x},84 {x - 1},92", CRIMSON, 2)
    easel.solid(
        "33,20 27,28 26.5,34! 22.5,41! 26,42.5! 25.6,45! 27,46! 26.4,47.5! 29,53 40,51 51,40 48,22",
        SKIN,
        2,
    )
    easel.solid(oval(57, 30, 9), "#b9702a", 2)
    easel.solid("30,22! 42,16 54,23 55,38 47,45! 41,33", "#d18c35", 2)
    for degrees in range(20, 120, 14):
        easel.spot(*polar(35, 33, 17, degrees), 1.1, LINEN)
    easel.glow(33, 42, 5, "#f0a078")
    easel.sweep("28.5,35 31,34.6 34,35.4", UMBER, 1.5)
    easel.spot(27.4, 46, 1.5, "#b9503a", 0.7)


def _dome(easel: Easel) -> None:
    easel.solid(block(37, 14, 43, 26), STONE, 1)
    easel.shape("36,15! 40,8! 44,15!", GILT)
    easel.solid("19,54! 24,34 40,23! 56,34 61,54!", TILE, 5)
    for rib in ("40,23 31,36 29,54", "40,23 49,36 51,54"):
        easel.line(rib, LINEN, 1)
    easel.solid(block(17, 53, 63, 80), STONE, 4)
    for x in (24, 40, 56):
        easel.spot(x, 61, 3, UMBER)
    for x, y in ((-3, 76), (56, 74), (18, 80), (38, 84)):
        easel.solid(block(x, y, x + 25, 104), "#e5ae6a", 2)
        easel.shape([(x - 2, y + 1), (x + 4, y - 6), (x + 21, y - 6), (x + 27, y + 1)], TILE)
        for across in (4, 11, 18):
            easel.shape(arch(x + across, y + 5, x + across + 3, y + 11), UMBER)


def _floor(easel: Easel) -> None:
    def corner(column: int, row: int) -> tuple[float, float]:
        near = 1.32**row
        return 40 + column * 5 * near, 54 + 14 * near

    for row in range(5):
        for column in range(-8, 8):
            steps = ((0, 0), (1, 0), (1, 1), (0, 1))
            tile = [corner(column + across, row + down) for across, down in steps]
            easel.shape(tile, STONE if (row + column) % 2 else SIENNA)


def _arcade(easel: Easel) -> None:
    view = easel.image.copy()
    for step, half in enumerate((46, 35, 26, 19)):
        easel.solid(arch(40 - half, 54 - half * 1.5, 40 + half, 110), mix(TILE, STONE, step / 3), 4)
    easel.shape(arch(27, 33, 53, 70), view)
    _floor(easel)
    easel.solid("40,58 44,64 46,82! 34,82! 36,64", CRIMSON, 1.5)
    easel.solid(oval(40, 56, 2.8), SKIN, 0.6)


def _temple(easel: Easel) -> None:
    _floor(easel)
    easel.shape(block(17, 38, 63, 70), "#5c2c12")
    easel.shape(arch(36, 50, 44, 70), GILT)
    for x in (15, 27, 48, 60):
        easel.solid(block(x, 38, x + 5, 70), LINEN, 1)
    easel.solid("11,40! 11,35! 40,19! 69,35! 69,40!", STONE, 1.5)
    easel.shape("21,34! 40,24! 59,34!", TILE)
    easel.solid(block(10, 69, 70, 75), STONE, 1)


def _table(easel: Easel) -> None:
    easel.shape(block(0, 76, 80, 100), easel.wash(SIENNA, UMBER, 72, 104))
    easel.solid("12,76! 56,76! 61,87! 61,108! 7,108! 7,87!", "#8f2a1c", 2)
    easel.line("7,96 61,96", GILT, 0.8)


def _fruit(easel: Easel) -> None:
    _table(easel)
    easel.sweep("40,42 50,30 63,28", FOREST, 9)
    easel.solid("37,24 42,34 47,46 36,53 27,46 33,34", "#d9c04a", 2.5)
    easel.solid(oval(23, 50, 10), CRIMSON)
    easel.solid(oval(41, 53, 10), AMBER)
    for x, y in ((54, 42), (60, 46), (53, 49), (65, 52), (58, 53), (52, 55)):
        easel.solid(oval(x, y, 4), "#8a4a78", 1)
    easel.solid("10,56! 70,56! 58,68 44,72! 45,78 53,82! 27,82! 35,78 36,72! 22,68", GILT, 2.5)


def _candle(easel: Easel) -> None:
    _table(easel)
    easel.glow(25, 28, 30, "#ffe9a8")
    easel.solid(block(21, 36, 29, 68), LINEN, 1.5)
    easel.solid("16,66! 34,66! 28,72 36,82! 14,82! 22,72", GILT, 1.5)
    easel.shape("25,18! 28.5,30 25,35 21.5,30", "#fffbe6")
    for left, top, cover in ((40, 73, FOREST), (43, 64, CRIMSON), (41, 55, LAPIS)):
        easel.solid(block(left, top, left + 31, top + 9), cover, 1)
        easel.shape(block(left + 3, top + 2.5, left + 31, top + 6.5), STONE)
    easel.sweep("55,55 61,40 72,27", LINEN, 5)


def _lute(easel: Easel) -> None:
    _table(easel)
    with easel.at(34, 66, turn=28):
        easel.solid("0,-27 15,-8 19,9 0,23 -19,9 -15,-8", "#f7bd62", 3.5)
        easel.solid("-3,-20! -3,-50! -6,-60! 4,-60! 3,-50! 3,-20!", BLACK, 1)
        easel.spot(0, -4, 6, easel.dots(UMBER, GILT, 2.5))
        easel.shape(block(-7, 11, 7, 13.5), UMBER)
        for x in (-1.6, 0, 1.6):
            easel.line([(x * 2, 12), (x, -50)], LINEN, 0.3)


def _carrack(easel: Easel) -> None:
    easel.shape(block(0, 58, 80, 100), easel.wash("#c99a55", "#33402f", 56, 92))
    for x, top, half in ((22, 34, 8), (60, 36, 7), (41, 18, 13)):
        easel.line([(x, top - 8), (x, 72)], UMBER, 1)
        easel.shape([(x, top - 8), (x + 9, top - 6), (x, top - 4)], CRIMSON)
        for y, foot in ((top, top + 13), (top + 15, 64)):
            left, right, middle = x - half, x + half, (y + foot) / 2
            sail = f"{left},{y}! {right},{y}! {right + 3},{middle} {right},{foot}! {left},{foot}!"
            easel.solid(f"{sail} {left + 2},{middle}", LINEN, 1.5)
    easel.solid("8,62! 22,65! 24,70! 56,70! 73,63! 60,83! 17,83!", "#7d3f18", 2.5)
    easel.line("13,73 38,76 65,73", GILT, 1)


WORKS: tuple[Work, ...] = tuple(
    partial(_varnished, setting, subject)
    for setting, subject in (
        (_window, partial(_lady, CRIMSON, "#a85a20")),
        (_hills, _dome),
        (_gloom, partial(_gentleman, BLACK, CRIMSON, "#7a4620")),
        (_gloom, _fruit),
        (_gloom, _saint),
        (_hills, _arcade),
        (_window, _profile),
        (_gloom, _lute),
        (_hills, partial(_gentleman, CRIMSON, BLACK, None)),
        (_hills, _carrack),
        (_gloom, partial(_lady, FOREST, "#e0a648")),
        (_gloom, _candle),
        (_hills, _temple),
        (_window, partial(_gentleman, LAPIS, FOREST, "#d8cdb8")),
        (_hills, partial(_lady, "#6d3560", BLACK)),
    )
)
