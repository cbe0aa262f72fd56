"""The crib's lawns: how a zoo and a park are filled, and how they score."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from render.art import Box, Canvas, card, coin_chip, score_chip, theme
from render.art.theme import PAPER, WHITE
from render.pictures.crib import GAP, Entry, Icon, arrow, draw_entries
from render.trucks.pictures import buildings, scenery
from render.trucks.pictures.barn import draw_barn
from render.trucks.pictures.changes import News
from render.trucks.pictures.enclosures import PLOT_HEIGHT, draw_enclosure, plot_width
from render.trucks.pictures.park import WATER
from render.trucks.pictures.pieces import draw_animal, draw_coworker, draw_tile
from render.trucks.scene import TruckScene
from render.words import Words, signed
from rules.trucks.park import (
    CASHIER,
    COIN_AT,
    COWORKER_AT,
    FIRST_BASINS,
    JOBS,
    KEEPER,
    MANAGER,
    Park,
)
from rules.trucks.score import MANAGED_PENALTY, PENALTY, STALL_POINTS
from rules.trucks.tiles import AQUA, ZOO, Kind, Sort, Tile, tile_of
from rules.trucks.zoo import Enclosure

NUMBERS: Mapping[str, int] = {
    "stall": STALL_POINTS,
    "penalty": PENALTY,
    "managed": MANAGED_PENALTY,
    "basins": FIRST_BASINS,
    "cashiers": JOBS[CASHIER],
    "keepers": JOBS[KEEPER],
}
"""For the crib's messages."""

_TRAINER = "trainer"
_EXAMPLES = {
    "full": Enclosure("e1", ("panda",) * 5),
    "short": Enclosure("e3", ("flamingo",) * 5),
    "emptier": Enclosure("e2", ("zebra",) * 2, ("stall-a",)),
}
_Part = Callable[[Canvas, Box, TruckScene], None]


def draw_boards(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    """One board's rules beside its scoring, or with two boards the scoring of both."""
    halves: Mapping[str, Sequence[tuple[Sort, str, _Part]]] = {
        "zooloretto": ((ZOO, "zoo", _zoo), (ZOO, "score", _zoo_score)),
        "aquaretto": ((AQUA, "park", _park), (AQUA, "score", _park_score)),
        "combined": ((ZOO, "zoo", _zoo_score), (AQUA, "park", _park_in_brief)),
    }
    for half, (sort, title, part) in zip(box.columns(2, GAP), halves[scene.game.name], strict=True):
        card(canvas, half, scenery.LAWNS[sort])
        draw_lawn(canvas, half, sort)
        top, room = half.inset(10, 8).cut_top(56, 6)
        sign = Box.around(*top.centre, 330, top.h)
        scenery.signboard(canvas, sign)
        canvas.text(scene.words(f"truck-crib-{title}"), sign.inset(14, 2), size=44)
        for across in (0.1, 0.9):
            tree = scenery.TREE if sort == ZOO else scenery.PALM
            canvas.svg(tree, Box.around(*top.at(across, 0.5), 60), (100, 100))
        part(canvas, room, scene)


def draw_lawn(canvas: Canvas, box: Box, sort: Sort) -> None:
    size = canvas.pixels(box)
    canvas.paste(Canvas.covered(scenery.turf(size, sort), size, canvas.scale).image, box, radius=16)


def _zoo(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    words = scene.words
    top, rest = box.cut_top(164, 6)
    herd = Enclosure("e1", ("elephant",) * 3, ("stall-d",))
    with _miniature(canvas, top, PLOT_HEIGHT) as small:
        plot, barn = small.box.inset(30, 0).cut_left(plot_width(herd.plan), 50)
        draw_enclosure(small, plot, herd, News())
        draw_barn(small, barn.inset(0, 14), ("camel", "kangaroo"), News(), words)
    entries = [
        _entry(words, "placing", _tiles("elephant", "elephant", "elephant")),
        _entry(words, "babies", _family("panda")),
    ]
    draw_entries(canvas, rest, entries, ground=PAPER, icon=190)


def _zoo_score(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    words = scene.words
    top, rest = box.cut_top(130, 4)
    captions, rest = rest.cut_top(98, 8)
    cells = zip(top.columns(3, 8), captions.columns(3, 8), _EXAMPLES.items(), strict=True)
    for spot, caption, (name, enclosure) in cells:
        plot = Box.around(*spot.centre, spot.h * plot_width(enclosure.plan) / PLOT_HEIGHT, spot.h)
        with _miniature(canvas, plot, PLOT_HEIGHT) as small:
            draw_enclosure(small, small.box, enclosure, News())
        canvas.rect(caption, PAPER, 14)
        chip, text = caption.inset(6, 2).cut_top(42)
        score_chip(canvas, chip.inset(0, 2).fit(2.1), enclosure.points)
        canvas.text(words(f"truck-crib-{name}"), text, size=24, lines=3)
    entries = [
        _entry(words, "stalls", _tiles("stall-b"), signed(STALL_POINTS)),
        _entry(words, "barn", partial(_barn, words=words), signed(-PENALTY)),
    ]
    draw_entries(canvas, rest, entries, 2, ground=PAPER, icon=68)


def _park(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    words = scene.words
    pool, rest = box.cut_top(88, 4)
    _draw_basin(canvas, pool)
    entries = [
        _entry(words, "growing", _rewards),
        _entry(words, "basins", _tiles("orca", "penguin", "turtle")),
        _entry(words, "babies", _family("dolphin")),
    ]
    draw_entries(canvas, rest, entries, ground=PAPER, icon=150)


def _park_score(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    words = scene.words
    covers = scene.game.name == "combined" and scene.view.position.manager_covers_stalls
    entries = [
        _entry(words, "animals", _tiles("dolphin"), signed(1)),
        _entry(words, "depot", partial(_depot, words=words), signed(-PENALTY)),
        *(
            Entry.written(
                words,
                f"truck-crib-{job}",
                partial(draw_coworker, post=job),
                game=scene.game.name,
                stalls="cheap" if covers else "dear",
                **NUMBERS,
            )
            for job in (CASHIER, KEEPER, _TRAINER, MANAGER)
        ),
    ]
    draw_entries(canvas, box, entries, 2, ground=PAPER, icon=66)


def _park_in_brief(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    pool, rest = box.cut_top(74, 6)
    _draw_basin(canvas, pool)
    _park_score(canvas, rest, scene)


def _draw_basin(canvas: Canvas, box: Box) -> None:
    """A basin of twelve, with what each animal earns."""
    pool, marks = box.cut_top(box.h * 0.6)
    for inset, colour in ((0, WHITE), (3, "#1787c2"), (6, WATER)):
        canvas.rect(pool.inset(inset), colour, 18 - inset)
    for count, spot in enumerate(pool.inset(6, 0).columns(max(COIN_AT)), 1):
        draw_animal(canvas, spot.fit(), "dolphin")
        mark = Box.around(spot.centre[0], marks.centre[1] - 2, marks.h + 8)
        if count in COIN_AT:
            coin_chip(canvas, mark.scaled(0.92), signed(1))
        elif count in COWORKER_AT:
            draw_coworker(canvas, mark, _TRAINER)
        else:
            canvas.text(str(count), mark.scaled(0.6).moved(0, 2), theme.INK)


def _entry(words: Words, name: str, icon: Icon, points: str = "") -> Entry:
    return Entry.written(
        words,
        f"truck-crib-{name}",
        icon,
        points,
        coins=words.commas(map(str, COIN_AT)),
        coworkers=words.commas(map(str, COWORKER_AT)),
        **NUMBERS,
    )


def _tiles(*tiles: Tile) -> Icon:
    def draw(canvas: Canvas, box: Box) -> None:
        for spot, tile in zip(box.columns(len(tiles), 4), tiles, strict=True):
            draw_tile(canvas, spot, tile)

    return draw


def _family(species: Kind) -> Icon:
    def draw(canvas: Canvas, box: Box) -> None:
        parents, rest = box.cut_left(box.w * 0.6)
        between, baby = rest.cut_left(box.w * 0.11)
        _tiles(tile_of(species, "m"), tile_of(species, "f"))(canvas, parents)
        arrow(canvas, between.scaled(0.85), theme.INK)
        draw_tile(canvas, baby, tile_of(species, "young"))

    return draw


def _rewards(canvas: Canvas, box: Box) -> None:
    coin, coworker = box.inset(10, 4).columns(2, 8)
    coin_chip(canvas, coin, signed(1))
    draw_coworker(canvas, coworker, _TRAINER)


def _barn(canvas: Canvas, box: Box, words: Words) -> None:
    with _miniature(canvas, box.fit(1.1).scaled(1.1), 270) as small:
        draw_barn(small, small.box, ("camel",), News(), words)


def _depot(canvas: Canvas, box: Box, words: Words) -> None:
    height = 230
    shed = box.inset(0, -4).fit(buildings.DEPOT_WIDTH / height).moved(0, -4)
    with _miniature(canvas, shed, height) as small:
        buildings.draw_depot(small, small.box, Park(depot=("hippo",)), News(), {}, words)


@contextmanager
def _miniature(canvas: Canvas, box: Box, height: float) -> Iterator[Canvas]:
    """A sheet so many units high, for a part of a board that then stands in the box."""
    scale = box.h / height
    small = Canvas(box.w / scale, height, scale * canvas.scale)
    yield small
    canvas.paste(small.image, box)
