"""Surrealism: one impossible thing on an empty plain, under a green sky."""

from functools import partial

from render.artdecko.pictures.paintings.curves import arch, block, oval, polar, spiral
from render.artdecko.pictures.paintings.easel import Easel, Work

NIGHT, IVORY, CORAL, BRASS, SKY = "#10282a", "#fffaea", "#ee5a40", "#f4c44e", "#7cc8f2"
SHADOW = "#0c2a2466"
CRESCENT = "4,-20! -14,-14 -19,4 -6,19 16,13! 0,10 -6,-4"

DAY = ("#0f8a5c", "#d2f5b4", "#e6d590", "#7f9a4c")
DUSK = ("#06402f", "#5fd693", "#2d8a63", "#0d3b30")
DAWN = ("#2cab78", "#f4f7b8", "#72c08c", "#1d6b50")


def _dream(subject: Work, light: tuple[str, str, str, str], easel: Easel) -> None:
    zenith, horizon, far, near = light
    easel.ground(easel.wash(zenith, horizon, 5, 72))
    with easel.at(easel.between(4, 60), 72):
        easel.shape("0,0! 6,-5! 9,-3! 12,-6! 20,0!", near)
    easel.shape(block(0, 72, 80, 100), easel.wash(far, near, 72, 104))
    for x in range(-160, 241, 40):
        easel.line([(40 + (x - 40) / 12, 72), (x, 100)], "#0c2a2430", 0.4)
    subject(easel)


def _cloud(x: float, y: float, scale: float, easel: Easel) -> None:
    with easel.at(x, y, scale):
        puffs = "-14,4! -14,-1 -8,-3! -4,-9 4,-8 6,-4! 12,-3 14,4!"
        easel.shape(puffs, easel.wash(IVORY, "#cfe8dc", y - 5 * scale, y + 5 * scale))


def _shade(easel: Easel) -> None:
    easel.spot(45, 88, 20, SHADOW, 0.16)


def _eye(easel: Easel) -> None:
    _shade(easel)
    for x in (-22, -12, 0, 12, 22):
        easel.sweep(
            [(40 + x * (1 + i / 30), 28 + abs(x) / 3 - i * 1.2) for i in range(11)], NIGHT, 2
        )
    easel.solid("7,38! 24,24 40,20 56,24 73,38! 56,51 40,55 24,51", IVORY, 2.5)
    easel.solid(oval(40, 37, 14), "#2f9fd6")
    easel.spot(40, 37, 6.5, NIGHT)
    easel.spot(35, 32, 2.6, IVORY)
    easel.sweep("6,39 24,24 40,20 56,24 74,39", NIGHT, 3)
    easel.solid("52,56! 56,67 52,72 48,67", SKY, 1)


def _door(easel: Easel) -> None:
    easel.shape("24,86! 54,86! 78,100! 20,100!", "#fff6c088")
    easel.shape(block(21, 21, 57, 86), IVORY)
    easel.shape(block(24, 24, 54, 86), easel.wash("#2f8fe0", "#d6f0ff", 24, 86))
    easel.spot(44, 38, 5, BRASS)
    _cloud(24, 56, 1.1, easel)
    easel.solid("54,24! 70,16! 70,95! 54,86!", CORAL, 2)
    easel.spot(66, 58, 1.6, BRASS)


def _fish(easel: Easel) -> None:
    _shade(easel)
    for x in (24, 38, 52):
        easel.line([(x, 42), (33 + x / 7, 66)], NIGHT, 0.5)
    easel.solid("33,65! 45,65! 43,74! 35,74!", "#b57a3c", 1)
    easel.solid("56,32! 75,17! 71,32 75,47!", BRASS, 1.5)
    easel.solid("26,19! 42,8! 48,22!", BRASS, 1.5)
    easel.solid("6,33! 20,19 42,18 62,32! 42,47 20,46", CORAL, 4)
    easel.line("24,22 28,32 24,43", "#9c2f20", 0.9)
    easel.spot(17, 30, 3.2, IVORY)
    easel.spot(16.5, 30, 1.7, NIGHT)


def _teapot(easel: Easel) -> None:
    for hip, knee, x, y in ((30, 22, 25, 92), (36, 35, 31, 86), (46, 51, 47, 95), (51, 62, 60, 88)):
        easel.line([(hip, 40), (knee, y - 28), (x, y)], NIGHT, 1.2)
        easel.line([(x, y), (x + 26, y + 5)], SHADOW, 1)
    easel.line("54,22 68,21 67,33 55,38", IVORY, 2.6)
    easel.solid("27,38! 15,32 8,17! 13,18! 19,26 27,27!", IVORY, 1)
    easel.solid(oval(41, 13, 2.6), CORAL, 0.6)
    easel.solid(oval(41, 30, 18, 0.85), IVORY, 3.5)
    easel.line("24,28 41,32 58,28", CORAL, 2.2)


def _island(easel: Easel) -> None:
    _shade(easel)
    easel.solid("13,42! 67,42! 60,53! 53,56! 42,74! 33,60! 23,56!", "#c9915a", 4)
    easel.spot(40, 42, 27, "#a6e060", 0.16)
    easel.solid(block(25, 27, 42, 42), IVORY, 1.5)
    easel.shape("22,28! 33.5,16! 45,28!", CORAL)
    easel.shape(arch(31, 33, 36, 42), NIGHT)
    easel.solid("54,12! 59,32 54,42 49,32", "#17603c", 1.5)
    _cloud(64, 60, 0.8, easel)


def _ladder(easel: Easel) -> None:
    easel.glow(48, 25, 36, "#c8f7c0")
    with easel.at(50, 25):
        easel.solid(CRESCENT, "#fff2a8", 1.5)
    easel.shape("14,93! 30,93! 80,79! 80,77!", SHADOW)
    easel.line("14,93 44,34", IVORY, 1.5)
    easel.line("30,93 50,36", IVORY, 1.5)
    for rung in range(1, 9):
        share = rung / 9
        rails = [(14 + 30 * share, 93 - 59 * share), (30 + 20 * share, 93 - 57 * share)]
        easel.line(rails, IVORY, 1.2)


def _keyhole(easel: Easel) -> None:
    easel.shape("30,88! 80,78! 80,92! 48,91!", SHADOW)
    easel.solid("39,17 53,26 62,48 62,72 52,86 39,90 26,86 16,72 16,48 25,26", IVORY, 6)
    easel.shape("35,54! 31,46 38,39 45,46 41,54! 45,72! 31,72!", easel.wash(NIGHT, CORAL, 42, 80))
    easel.spot(38, 46, 2, BRASS)


def _melting(easel: Easel) -> None:
    easel.spot(44, 90, 24, "#f58a3c", 0.18)
    easel.solid(
        "40,10 60,20 64,38 61,58 56,58 54,49 50,54 49,88! 45,88! 44,60 39,54 36,70 30,69 29,52"
        " 19,42 20,20",
        "#ffa23c",
        3,
    )
    for x in (31, 49):
        easel.line(f"{x - 5},29 {x},32 {x + 5},29", NIGHT, 1.2)
    easel.sweep("35,42 40,43 45,42", CORAL, 3.5)


def _umbrella(easel: Easel) -> None:
    easel.spot(40, 88, 28, SKY, 0.18)
    easel.shape("11,40! 69,40! 67,88! 13,88!", "#0c2a4455")
    for _ in range(34):
        x, y = easel.between(14, 66), easel.between(42, 80)
        easel.line([(x, y), (x, y + 4)], "#d6f0ff", 0.7)
    easel.line("40,9 40,66! 39,72 33,72 32,67", NIGHT, 1.6)
    easel.solid("8,42! 18,21 40,13 62,21 72,42! 61,38 51,42! 40,38 29,42! 19,38", CORAL, 3.5)


def _snail(easel: Easel) -> None:
    _shade(easel)
    easel.solid(block(40, 22, 52, 50), IVORY, 2)
    easel.shape("37,23! 46,7! 55,23!", CORAL)
    easel.shape(arch(44, 28, 48, 35), NIGHT)
    for x in (8, 20):
        easel.line([(15, 60), (x, 46)], "#f5e3b8", 1.2)
        easel.spot(x, 45, 2, NIGHT)
    easel.solid("14,56 22,62 28,76 76,87! 24,88 11,74", "#f5e3b8", 2)
    easel.solid(oval(46, 62, 21), "#f2994a", 4)
    easel.line(spiral(46, 62, 20, 200, 2.4), "#7a3a18", 1.2)


def _nobody(easel: Easel) -> None:
    easel.solid("31,60! 49,60! 68,69 73,106! 7,106! 12,69", "#7a3560", 5)
    easel.shape("32,60! 48,60! 40,84!", IVORY)
    easel.shape("40,66! 32,62! 32,70! 48,62! 48,70!", CORAL)
    with easel.at(42, 42, 0.68):
        easel.solid(CRESCENT, "#fff2a8", 2)
    easel.solid("28,21! 26,4! 52,4! 50,21!", "#2a3a44", 2)
    easel.shape(block(28, 16, 50, 21), CORAL)
    easel.spot(39, 22, 19, NIGHT, 0.14)


def _pear(easel: Easel) -> None:
    _shade(easel)
    for flip in (False, True):
        with easel.at(40, 40, flip=flip):
            for feather in ("8,6 22,6 33,-2", "8,4 24,-2 37,-14", "8,2 20,-12 34,-26"):
                easel.sweep(feather, IVORY, 8)
    easel.line("40,24 41,17 45,13", NIGHT, 1.4)
    easel.solid("40,21 47,27 50,40 58,54 53,67 40,71 27,67 22,54 30,40 33,27", BRASS, 4)


def _goblet(easel: Easel) -> None:
    easel.shape("30,92! 80,80! 80,90!", SHADOW)
    easel.solid("14,36! 66,36! 60,55 42,65! 42,86 54,92! 26,92! 38,86 38,65! 20,55", "#dff7ee", 1)
    easel.solid("16,40! 27,37 40,41 53,37 64,40! 57,55 40,62 23,55", "#2f8fe0", 2.5)
    easel.shape("27,33! 53,33! 48,41! 31,41!", CORAL)
    easel.shape("41,8! 41,31! 55,31!", IVORY)
    easel.shape("39,14! 39,31! 29,31!", IVORY)


def _stairs(easel: Easel) -> None:
    easel.shape("8,92! 26,96! 80,84! 80,78!", SHADOW)
    for step in range(7):
        x, y, width = 6 + step * 7, 88 - step * 8.5, 26 - step * 2
        easel.shape(block(x, y, x + width, y + 4.5), "#c2452f")
        easel.shape([(x, y), (x + 4, y - 2.5), (x + width + 3, y - 2.5), (x + width, y)], IVORY)
    _cloud(57, 29, 1.3, easel)
    easel.shape(arch(52, 8, 63, 27), NIGHT)
    easel.solid(oval(17, 24, 8), BRASS, 2)


def _clock_flower(easel: Easel) -> None:
    easel.shape("38,92! 80,80! 80,86!", SHADOW)
    easel.line("38,92 43,74 38,52", NIGHT, 1.8)
    easel.sweep("41,80 52,68 66,66", "#b4ea6a", 8)
    for degrees in range(0, 360, 30):
        easel.solid(oval(*polar(39, 34, 21, degrees), 6), CORAL, 1.2)
    easel.solid(oval(39, 34, 18), IVORY, 2)
    for degrees in range(0, 360, 30):
        easel.line([polar(39, 34, 13, degrees), polar(39, 34, 16, degrees)], NIGHT, 0.9)
    easel.line("32,27 39,34! 46,30 44,24 50,22", NIGHT, 1.4)


WORKS: tuple[Work, ...] = tuple(
    partial(_dream, subject, light)
    for subject, light in (
        (_eye, DAY),
        (_door, DUSK),
        (_fish, DAWN),
        (_teapot, DAY),
        (_ladder, DUSK),
        (_island, DAWN),
        (_melting, DUSK),
        (_nobody, DAY),
        (_keyhole, DUSK),
        (_umbrella, DAWN),
        (_snail, DAY),
        (_pear, DUSK),
        (_clock_flower, DAWN),
        (_goblet, DUSK),
        (_stairs, DAY),
    )
)
