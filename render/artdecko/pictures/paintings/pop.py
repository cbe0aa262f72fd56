"""Pop Art: one loud thing in a black contour, on printer's dots, rays or a grid of repeats."""

from collections.abc import Callable
from functools import partial

from render.artdecko.pictures.paintings.curves import arch, block, polar, star
from render.artdecko.pictures.paintings.easel import Easel, Work

INK, WHITE, PINK, BLUSH = "#17121c", "#ffffff", "#ff3d9a", "#ffb3d7"
RED, YELLOW, CYAN, VIOLET = "#ee1c3c", "#ffe81f", "#19c8f0", "#8a3ffc"

Thing = Callable[[Easel, str], None]
"""Painted round the origin, some 60 units across, in a given colour."""


def _dotted(thing: Thing, colour: str, ground: str, dots: str, easel: Easel) -> None:
    easel.ground(easel.dots(ground, dots, 9))
    _feature(thing, colour, easel)


def _radiant(thing: Thing, colour: str, rays: str, easel: Easel) -> None:
    easel.ground(PINK)
    for degrees in range(0, 360, 30):
        easel.shape([(40, 50), polar(40, 50, 90, degrees), polar(40, 50, 90, degrees + 14)], rays)
    _feature(thing, colour, easel)


def _repeated(thing: Thing, colours: tuple[str, str, str, str], easel: Easel) -> None:
    easel.ink, easel.nib = INK, 1.2
    panels = zip((20, 60, 20, 60), (25, 25, 75, 75), (PINK, YELLOW, CYAN, PINK), strict=True)
    for (x, y, ground), colour in zip(panels, colours, strict=True):
        easel.shape(block(x - 20, y - 25, x + 20, y + 25), ground)
        with easel.at(x, y, 0.52):
            thing(easel, colour)


def _feature(thing: Thing, colour: str, easel: Easel) -> None:
    easel.ink, easel.nib = INK, 1.9
    with easel.at(40, 50, 1.08, -8):
        thing(easel, colour)


def _lips(easel: Easel, colour: str) -> None:
    easel.shape("-32,0! -12,-17 0,-12! 12,-17 32,0! 15,19 -15,19", colour)
    easel.shape("-29,0! -10,-4 0,-2 10,-4 29,0! 0,7", WHITE)
    easel.line("-14,12 -7,14.5 0,15", WHITE, 2)


def _heart(easel: Easel, colour: str) -> None:
    easel.shape("0,-13! 13,-26 29,-17 25,5 0,30! -25,5 -29,-17 -13,-26", colour)
    easel.line("-22,-7 -22,-15 -15,-19", WHITE, 3)


def _bang(easel: Easel, colour: str) -> None:
    easel.shape(star(0, 0, 39, 23, 11), WHITE)
    easel.shape(star(0, 0, 29, 18, 11), colour)
    easel.shape("-5,-16! 6,-16! 2,5! -2,5!", RED)
    easel.disc(0, 12, 3.6, RED)


def _bolt(easel: Easel, colour: str) -> None:
    easel.disc(0, 0, 27, CYAN)
    easel.shape("-3,-39! 20,-39! 7,-11! 23,-11! -14,41! -4,4! -20,4!", colour)


def _lolly(easel: Easel, colour: str) -> None:
    easel.shape("-4,15! 4,15! 4,36 0,40 -4,36", "#ffd9a0")
    easel.shape(arch(-18, -38, 18, 20), colour)
    easel.shape(block(-18, -12, 18, 4), WHITE)
    easel.shape(block(-18, 4, 18, 20), RED)
    easel.line("-11,-17 -10,-25 -5,-30", WHITE, 2.6)


def _cherries(easel: Easel, colour: str) -> None:
    easel.line("-16,8 -8,-14 6,-32! 11,-12 16,12", INK, 2.6)
    easel.shape("6,-31! 18,-35 31,-25! 17,-21", "#2fd06a")
    for x, y in ((-16, 14), (15, 20)):
        easel.disc(x, y, 15, colour)
        easel.line(f"{x - 9},{y} {x - 8},{y - 5} {x - 3},{y - 9}", WHITE, 2.4)


def _starlet(easel: Easel, colour: str) -> None:
    easel.shape("0,-38 24,-28 29,0 35,22 20,29! -20,29! -35,22 -29,0 -24,-28", colour)
    easel.shape("-7,20! 7,20! 9,34 30,44 32,60! -38,60! -32,42 -9,34", YELLOW)
    easel.shape("8,-25! 19,-10 17,13 0,28 -17,13 -20,-8! -4,-14", easel.dots("#ffe6d6", BLUSH, 3))
    for flip in (False, True):
        with easel.at(0, 0, flip=flip):
            easel.shape("1,-5! 23,-9! 17,4 6,4", INK)
            easel.line("9,1 13,-4", WHITE, 1.4)
    easel.shape("-8,15! -3,12 0,13! 3,12 8,15! 0,20", RED)


def _lipstick(easel: Easel, colour: str) -> None:
    easel.disc(0, 0, 28, WHITE)
    easel.shape("-9,-4! -9,-24! 3,-37 9,-37! 9,-4!", colour)
    easel.shape(block(-12, -6, 12, 12), YELLOW)
    easel.shape(block(-15, 12, 15, 38), INK)
    easel.line("-9,17 -9,33", WHITE, 2)


def _soda(easel: Easel, colour: str) -> None:
    easel.shape("-5,-36! 5,-36! 7,-20 15,-6 15,36! -15,36! -15,-6 -7,-20", colour)
    easel.shape(block(-7, -41, 7, -35), RED)
    easel.shape(block(-15, 2, 15, 25), WHITE)
    easel.shape(star(0, 14, 9, 4, 5), RED)
    for x, y, radius in ((-23, -22, 5), (20, -30, 4), (26, -14, 3)):
        easel.disc(x, y, radius, WHITE)


def _doughnut(easel: Easel, colour: str) -> None:
    easel.disc(0, 0, 31, "#ffc266")
    easel.shape("0,-28 20,-20 28,0 20,10 17,22 3,21 -10,25 -18,14 -28,3 -21,-19", colour)
    easel.disc(0, -1, 9, PINK)
    for turn in range(0, 360, 40):
        with easel.at(*polar(0, -2, 17, turn), turn=turn * 2.3):
            easel.line("-2.5,0 2.5,0", YELLOW if turn % 80 else WHITE, 2)


def _telephone(easel: Easel, colour: str) -> None:
    easel.shape("-12,-10! 12,-10! 25,14 26,27! -26,27! -25,14", colour)
    easel.shape("-32,-5! -27,-21 0,-27 27,-21 32,-5! 17,-5! 14,-16! -14,-16! -17,-5!", colour)
    easel.disc(0, 9, 13, WHITE)
    for degrees in range(0, 300, 45):
        easel.spot(*polar(0, 9, 7.5, degrees), 2, INK)
    for x in (-14, 0, 14):
        easel.line([(x, -32), (x * 1.4, -40)], INK, 2.2)


def _record(easel: Easel, colour: str) -> None:
    easel.disc(0, 0, 32, INK)
    for radius in (19, 25):
        for start in (-70, 110):
            easel.line([polar(0, 0, radius, start + step) for step in range(50)], WHITE, 1.4)
    easel.disc(0, 0, 13, colour)
    easel.spot(0, 0, 2.2, INK)


def _star(easel: Easel, colour: str) -> None:
    easel.shape(star(0, 3, 35, 16, 5), colour)


WORKS: tuple[Work, ...] = (
    partial(_dotted, _lips, RED, BLUSH, PINK),
    partial(_radiant, _bang, YELLOW, BLUSH),
    partial(_repeated, _heart, (YELLOW, PINK, RED, WHITE)),
    partial(_dotted, _starlet, CYAN, PINK, BLUSH),
    partial(_radiant, _lolly, CYAN, BLUSH),
    partial(_dotted, _cherries, RED, WHITE, PINK),
    partial(_dotted, _bolt, YELLOW, PINK, INK),
    partial(_repeated, _lips, (CYAN, RED, PINK, YELLOW)),
    partial(_radiant, _telephone, YELLOW, VIOLET),
    partial(_dotted, _soda, CYAN, PINK, BLUSH),
    partial(_radiant, _heart, RED, WHITE),
    partial(_dotted, _doughnut, VIOLET, PINK, WHITE),
    partial(_radiant, _lipstick, RED, CYAN),
    partial(_repeated, _star, (WHITE, VIOLET, YELLOW, CYAN)),
    partial(_dotted, _record, PINK, BLUSH, PINK),
)
