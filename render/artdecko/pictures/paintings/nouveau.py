"""Art Nouveau: whiplash lines and a brown contour, on golden haloes, glass and mosaic."""

from functools import partial
from itertools import product

from render.art.theme import mix
from render.artdecko.pictures.paintings.curves import arch, block, oval, polar, spiral, star
from render.artdecko.pictures.paintings.easel import Easel, Work

INK, CREAM, GOLD, OCHRE = "#4a2f14", "#fff3c9", "#f6c936", "#d99a1c"
SAGE, MOSS, TEAL, PLUM, RUST = "#a3b565", "#62813f", "#2a7f7a", "#7d5298", "#c8502a"
SKIN, BUTTER = "#fde3c0", "#ffe27a"


def _poster(setting: Work, subject: Work, easel: Easel) -> None:
    easel.ink, easel.nib = INK, 0.65
    setting(easel)
    subject(easel)
    easel.shape(block(-2, 93, 82, 102), OCHRE)
    for x in range(5, 80, 10):
        easel.sweep(f"{x - 4},98 {x},96.4 {x + 4},96", CREAM, 2.4)


def _halo(colour: str, easel: Easel) -> None:
    easel.ground(OCHRE)
    for flip in (False, True):
        with easel.at(40, 0, flip=flip):
            easel.line(spiral(33, 7, 6, 170, 1.8), CREAM, 1)
    easel.shape(arch(3, 3, 77, 104), GOLD)
    easel.disc(40, 40, 32, CREAM)
    for degrees in range(0, 360, 15):
        easel.spot(*polar(40, 40, 29, degrees), 1.7, OCHRE if degrees % 30 else RUST)
    easel.disc(40, 40, 26, colour)


def _glass(easel: Easel) -> None:
    """A leaded window of the rising sun."""
    for ring, radius in enumerate((110, 56, 36)):
        for pane, turn in enumerate(range(-144, 144, 18)):
            rim = [polar(40, 70, radius, turn + step) for step in range(0, 19, 3)]
            easel.shape([(40, 70), *rim], (GOLD, BUTTER, CREAM, BUTTER)[(pane % 2 + ring) % 4])
    easel.shape(block(-2, 70, 82, 100), GOLD)
    easel.disc(40, 70, 17, OCHRE)


def _mosaic(easel: Easel) -> None:
    """Gold leaf, laid in squares and scrolls."""
    for row, column in product(range(10), range(8)):
        x, y = column * 10, row * 10
        leaf = mix(BUTTER, "#e8b021", easel.between(0, 1))
        easel.shape(block(x, y, x + 10, y + 10), leaf, contour=False)
        if (row + column) % 2:
            easel.line(spiral(x + 5, y + 5, 4, row * 70, 2), OCHRE, 0.7)
        elif column in (0, 7) or row == 0:
            easel.shape(block(x + 3, y + 3, x + 7, y + 7), (RUST, TEAL, CREAM)[(row + column) % 3])


def _vines(easel: Easel) -> None:
    """A pale panel within a border of whiplash stems."""
    easel.ground(GOLD)
    easel.shape("40,7 64,14 74,40 68,72 72,104! 8,104! 12,72 6,40 16,14", easel.wash(CREAM, BUTTER))
    for flip in (False, True):
        with easel.at(40, 0, flip=flip):
            easel.sweep("34,104 30,74 37,40 28,11 8,4 3,10 9,13", OCHRE, 4.5)
            easel.sweep("38,34 37,14 30,3 24,5", SAGE, 4)
            _rosette(33, 8, 5, RUST, easel)


def _lady(hair: str, gown: str, bloom: str, flip: bool, easel: Easel) -> None:
    with easel.at(40, 0, flip=flip):
        easel.shape("-12,26 0,17 15,22 21,40 19,58 27,76 12,80 2,56", hair)
        easel.shape("-5,50! -4,62 -16,72 -24,96! 24,96! 18,72 8,62 7,44!", SKIN)
        easel.shape("-18,74! -4,83 19,73! 26,96! -27,96!", gown)
        easel.shape(
            "-11,27 -14,34 -14,38! -18,44! -14.5,46! -15,48.5! -13.5,49.5! -14,51! -12,56"
            " -3,54 7,44 4,28",
            SKIN,
        )
        easel.line("-12,39 -10,40.3 -7,39.3", INK, 0.8)
        easel.spot(-13.6, 49.4, 1.4, RUST, 0.8)
        easel.glow(-7, 46, 5, "#f5a98a")
        for lock in (
            "4,22 19,32 21,52 31,66 31,80 23,81 25,74",
            "-2,22 12,34 12,54 21,70 16,86 7,85 11,79",
            "-13,29 -2,30 4,44 4,60 11,72 5,78",
            "-14,31 -8,21 6,20 18,30",
        ):
            easel.sweep(lock, hair, 7.5)
        for x, y, radius in ((-3, 22, 4), (12, 33, 4.5), (5, 28, 6)):
            _rosette(x, y, radius, bloom, easel)


def _rosette(x: float, y: float, radius: float, colour: str, easel: Easel) -> None:
    for degrees in range(0, 360, 60):
        easel.disc(*polar(x, y, radius * 0.6, degrees), radius * 0.46, colour)
    easel.disc(x, y, radius * 0.33, GOLD)


def _bouquet(flower: Work, leaf: str, easel: Easel) -> None:
    for flip in (False, True):
        with easel.at(40, 0, flip=flip):
            easel.sweep("1,98 18,84 32,88 33,76 26,76", leaf, 6)
            easel.line("0,98 5,82 17,74 22,62", INK, 1.5)
            easel.sweep("0,100 9,78 8,62 13,50", SAGE, 6)
            with easel.at(22, 62, 0.62, 18):
                flower(easel)
    easel.line("40,98 38,76 42,58 40,38", INK, 1.7)
    with easel.at(40, 38, 1.2):
        flower(easel)


def _iris(easel: Easel) -> None:
    for flip in (False, True):
        with easel.at(0, 0, flip=flip):
            easel.shape("0,0! 9,-4 17,3 15,13 9,7", PLUM)
            easel.shape("0,0! 9,-6 10,-15 3,-11", "#b592cc")
    easel.shape("0,0! -5,-10 0,-20! 5,-10", "#cdb2de")
    easel.shape("0,0! -6,9 0,18 6,9", PLUM)
    easel.sweep("0,0 0,5 0,11", GOLD, 3)


def _lily(easel: Easel) -> None:
    for turn in (-120, 120, 180, -60, 60, 0):
        with easel.at(0, 0, turn=turn):
            easel.shape("0,0! -5,-9 1,-19! 5,-9", "#fffdf2")
            easel.line("0,-2 0,-10", OCHRE, 0.8)
    easel.disc(0, 0, 2.5, RUST)


def _poppy(easel: Easel) -> None:
    for turn in (45, 225, 135, 315):
        with easel.at(0, 0, turn=turn):
            easel.shape("0,0! -10,-9 -6,-16 0,-15 7,-16 10,-9", "#dd4a2c")
    easel.shape(star(0, 0, 6.5, 4, 12), INK)
    easel.disc(0, 0, 3, SAGE)


def _sunflower(easel: Easel) -> None:
    for turn in range(0, 360, 24):
        with easel.at(0, 0, turn=turn):
            easel.sweep("0,-4 0,-12 1,-19", "#ffdf4a", 5.5)
    easel.disc(0, 0, 7.5, easel.dots("#7a4318", OCHRE, 3))


def _plume(easel: Easel) -> None:
    easel.shape("0,20! -8,0 -7,-9 0,-17! 7,-9 8,0", MOSS)
    easel.disc(0, -4, 5.5, GOLD, 1.25)
    easel.spot(0, -3, 3.8, "#35a9a4", 1.15)
    easel.spot(0, -2.4, 2.2, "#23336f")


def _peacock(easel: Easel) -> None:
    for reach, bearings in ((35, range(-52, 53, 26)), (21, range(-80, 81, 40))):
        for degrees in bearings:
            with easel.at(*polar(40, 62, reach, degrees), 0.9, degrees):
                _plume(easel)
    easel.shape("30,49! 36,44 42,46 43,60 52,76 47,94 33,94 28,78 37,61 36,51", "#24529b")
    easel.shape("35,47! 28,50! 35,51!", CREAM)
    easel.spot(38, 47.5, 1, CREAM)
    easel.sweep("46,70 45,82 37,92", TEAL, 8)


def _reeds(easel: Easel) -> None:
    for flip in (False, True):
        with easel.at(40, 0, flip=flip):
            easel.sweep("30,100 33,78 27,62 33,50", MOSS, 5)
            easel.sweep("26,100 20,82 10,78 8,86 14,86", SAGE, 5)


def _dragonfly(easel: Easel) -> None:
    _reeds(easel)
    with easel.at(40, 40, turn=14):
        for flip in (False, True):
            with easel.at(0, 0, flip=flip):
                easel.shape("0,-2! 16,-14 33,-15 26,-5", "#c9ece0")
                easel.shape("0,1! 18,1 30,9 17,11", "#8fd0c5")
                easel.line("0,-2 16,-9 31,-13", TEAL, 0.6)
                easel.line("0,1 15,6 28,8", TEAL, 0.6)
        easel.sweep("0,-8 0,14 1,30 -4,46", TEAL, 6)
        easel.disc(0, -1, 4, "#24529b", 1.6)
        easel.disc(0, -10, 4, TEAL, 0.8)


def _butterfly(wing: str, eye: str, easel: Easel) -> None:
    _reeds(easel)
    for flip in (False, True):
        with easel.at(40, 44, flip=flip):
            easel.shape("0,2! 19,3 22,16 14,23 12,35! 6,21", eye)
            easel.shape("0,0! 12,-18 30,-24 29,-8 20,4", wing)
            easel.disc(20, -11, 5, CREAM)
            easel.spot(20, -11, 2.5, INK)
            easel.disc(13, 12, 3.5, GOLD)
            easel.line("0,-8 3,-20 8,-26 10,-22", INK, 0.8)
    easel.disc(40, 47, 2.6, INK, 5)


def _swan(easel: Easel) -> None:
    easel.shape(block(-2, 70, 82, 96), TEAL)
    for y in (80, 87):
        easel.line(f"4,{y} 16,{y + 3} 30,{y} 46,{y + 3} 62,{y - 1} 76,{y + 2}", CREAM, 0.9)
    easel.shape(
        "19,35! 24,26 33,26 36,37 28,56 35,61 68,56! 60,74 32,78 19,66 22,52 30,36 27,32", "#fffdf2"
    )
    for feather in ("34,68 52,64 70,46", "34,68 49,57 63,40", "34,68 43,53 54,39"):
        easel.sweep(feather, "#fffdf2", 9)
    easel.shape("21,30! 14,40! 24,34!", RUST)
    easel.spot(25, 29.5, 0.9, INK)


def _tree(easel: Easel) -> None:
    easel.shape("28,95! 37,80 38,40! 42,40! 43,80 52,95!", INK)
    for flip in (False, True):
        with easel.at(40, 0, flip=flip):
            for x, y, radius in ((11, 27, 11), (21, 49, 12), (17, 74, 9)):
                curl = spiral(x, y, radius, -90, 1.9)
                easel.line([(0, y + 18), *curl], INK, 1.7)
                easel.disc(*curl[-1], 2.6, RUST)
                easel.disc(*polar(x, y, radius + 2, 50), 2.2, SAGE)


def _lotus(easel: Easel) -> None:
    easel.shape(block(-2, 66, 82, 96), TEAL)
    for x, y in ((20, 84), (58, 79)):
        easel.shape(oval(x, y, 15, 0.35), SAGE)
    easel.line("40,94 37,78 40,58", INK, 1.6)
    for turn in (-80, 80, -54, 54, -27, 27, 0):
        with easel.at(40, 60, turn=turn):
            easel.shape("0,0! -8,-17 0,-35! 8,-17", "#fbd5c4" if turn % 2 else "#f09f95")


WORKS: tuple[Work, ...] = tuple(
    partial(_poster, setting, subject)
    for setting, subject in (
        (partial(_halo, GOLD), partial(_lady, RUST, SAGE, CREAM, False)),
        (_vines, partial(_bouquet, _iris, MOSS)),
        (_mosaic, _dragonfly),
        (_glass, _swan),
        (partial(_halo, BUTTER), partial(_bouquet, _poppy, MOSS)),
        (_mosaic, partial(_lady, "#3d3350", RUST, "#f09f95", True)),
        (partial(_halo, GOLD), _peacock),
        (_vines, _tree),
        (_glass, partial(_butterfly, "#e9792b", RUST)),
        (partial(_halo, MOSS), partial(_bouquet, _lily, TEAL)),
        (_vines, partial(_lady, "#d98a26", PLUM, "#dd4a2c", False)),
        (_glass, _lotus),
        (partial(_halo, RUST), partial(_bouquet, _sunflower, MOSS)),
        (_vines, partial(_butterfly, TEAL, PLUM)),
        (_mosaic, partial(_bouquet, _plume, TEAL)),
    )
)
