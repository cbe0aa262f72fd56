"""The pieces in the boxes: tiles with their markers, tile backs and coworkers."""

from collections.abc import Mapping

from PIL import Image, ImageOps

from render.art import Box, Canvas, coin_chip, new_mark, recorded, sprite, sprites, stamped, theme
from render.art.sprites import snapped
from render.art.theme import INK, WHITE, Colour
from render.trucks.terms import EMOJI
from rules.trucks.park import CASHIER, KEEPER, MANAGER, Post
from rules.trucks.tiles import AQUA, COIN, KIND, MARK, STALLS, ZOO, Kind, Mark, Sort, Tile

SORT_COLOURS: Mapping[Sort, Colour] = {ZOO: "#2b7f30", AQUA: "#279be5"}
TOOLS: Mapping[Post, str] = {CASHIER: "💰", KEEPER: "🐟", MANAGER: "💼"}
AWNINGS: Mapping[Kind, Colour] = {
    "stall-a": "#e0559b",
    "stall-b": "#dc3a34",
    "stall-c": "#6079d6",
    "stall-d": "#3db16a",
}
MARK_COLOURS: Mapping[Mark, Colour] = {
    "m": "#1556d6",
    "f": "#d9005f",
    "young": "#00a090",
    "fish": "#ff8a1e",
    "bolt": INK,
}

# Twemoji has an orca, which is too new to be safe in a message.
_LIKENESS: Mapping[Kind, str] = {**EMOJI, "orca": "\U0001facd"}
# Look-alikes lie on grounds far apart, in lightness too: camel, kangaroo and chimpanzee above all.
_GROUNDS: Mapping[Kind, Colour] = {
    "flamingo": "#ffdfe9",
    "camel": "#ffe08a",
    "leopard": "#2f6f55",
    "elephant": "#e4dcff",
    "panda": "#a5e0a0",
    "chimpanzee": "#c9f1f5",
    "zebra": "#ffb067",
    "kangaroo": "#8c3f35",
    "dolphin": "#d6f4ff",
    "orca": "#6cc7f2",
    "sealion": "#ffe3a6",
    "polarbear": "#3a66ad",
    "penguin": "#d8d2ff",
    "turtle": "#a6f0d8",
    "crocodile": "#f6f08c",
    "hippo": "#ffc9cf",
    **AWNINGS,
    COIN: "#fff3cf",
}
UNIFORMS: Mapping[Post, Colour] = {CASHIER: "#b00c28", KEEPER: "#25a361", MANAGER: "#39466b"}
TRAINER: Post = "trainer"
"""Stands for a trainer on any space."""
TRAINER_UNIFORM = "#f47b20"
_SMALL = 54
"""On a tile of no more pixels, the animal leaves next to no margin."""

_RIPPLES = (
    '<path d="M16 80q6 5 12 0t12 0t12 0M60 72q6 5 12 0t12 0M18 26q5 4 10 0t10 0" fill="none" '
    'stroke="#a8e6fa" stroke-width="3"/>'
)
_SIGN = 'fill="none" stroke="#fff" stroke-width="11"'
_DISC = '<circle cx="50" cy="50" r="47" stroke="#fff" stroke-width="6"/>'
_MARKERS: Mapping[Mark, str] = {
    "m": '<rect x="4" y="4" width="92" height="92" rx="20" stroke="#fff" stroke-width="8"/>'
    f'<g {_SIGN}><circle cx="42" cy="59" r="17"/><path d="M55 46 75 26M55 24H77V46"/></g>',
    "f": f'{_DISC}<g {_SIGN}><circle cx="50" cy="36" r="17"/><path d="M50 54V84M36 70H64"/></g>',
    "young": f'{_DISC}<g transform="rotate(35 50 50)">'
    '<rect x="35" y="38" width="30" height="48" rx="8" fill="#fff"/>'
    '<path d="M37 33Q37 23 44 21C42 6 58 6 56 21Q63 23 63 33Z" fill="#ffd76a"/>'
    '<path d="M35 52h13v4H35ZM35 65h13v4H35Z"/></g>',
    "fish": f'{_DISC}<path d="M12 50Q38 16 67 44L85 31V69L67 56Q38 84 12 50Z" fill="#fff"/>'
    f'<circle cx="31" cy="47" r="4.5" fill="{INK}"/>',
    "bolt": f'{_DISC}<path d="M60 10 24 56H46L39 90 77 42H53Z" fill="#ffe23d"/>',
}
_EMBLEMS: Mapping[Sort, str] = {
    ZOO: '<path d="M50 46C66 46 82 70 74 81 67 90 58 82 50 82S33 90 26 81C18 70 34 '
    '46 50 46Z"/><ellipse cx="17" cy="46" rx="10" ry="13"/><ellipse cx="37" cy="25" rx="11" '
    'ry="15"/><ellipse cx="63" cy="25" rx="11" ry="15"/><ellipse cx="83" cy="46" rx="10" ry="13"/>',
    AQUA: '<path d="M50 6C62 28 80 44 80 63A30 30 0 0 1 20 63C20 44 38 28 50 6Z"/>',
}


def draw_tile(canvas: Canvas, box: Box, tile: Tile, *, new: bool = False, count: int = 1) -> None:
    """A cardboard tile, or so many alike."""
    box = box.fit()
    canvas.paste(_tile(tile, snapped(box.w * canvas.scale)), box)
    if new:
        new_mark(canvas, box)
    if count > 1:
        tally = box.part(0.5, 0.54, 0.52, 0.48)
        canvas.pill(tally, INK)
        canvas.text(str(count), tally, WHITE, size=tally.h * 0.92)


@recorded
def draw_animal(canvas: Canvas, box: Box, tile: Tile) -> None:
    """An animal off its tile, as it swims in a basin."""
    size = 0.6 if MARK[tile] == "young" else 0.78
    canvas.svg(_RIPPLES, box, (100, 100))
    canvas.emoji(_LIKENESS[KIND[tile]], box.scaled(size), WHITE)
    if mark := MARK[tile]:
        draw_marker(canvas, box.part(0.54, 0, 0.46, 0.46), mark)


def draw_sticker(canvas: Canvas, box: Box, kind: Kind) -> None:
    """An animal or a stall's wares, with a white edge that sets it off from any ground."""
    canvas.emoji(_LIKENESS[kind], box, WHITE)


def draw_print(canvas: Canvas, box: Box, kind: Kind, dark: Colour, light: Colour) -> None:
    """The same in two inks, as a board prints what is not there yet."""
    canvas.paste(_print(kind, min(canvas.pixels(box)), dark, light), box)


@sprite
def _print(kind: Kind, side: int, dark: Colour, light: Colour) -> Image.Image:
    likeness = sprites.emoji(_LIKENESS[kind], side, None).image().convert("RGBA")
    printed = ImageOps.colorize(likeness.convert("L"), dark, light)
    printed.putalpha(likeness.getchannel("A"))
    return printed.convert(sprites.MODE)


@recorded
def draw_slab(canvas: Canvas, box: Box, tile: Tile) -> None:
    """A tile that lies under others in a stack."""
    _cardboard(canvas, box, _GROUNDS[KIND[tile]])
    face = box.part(0.04, 0.04, 0.92, 0.86)
    mark = MARK[tile]
    animal, marker = face.columns(2) if mark else (face, face)
    canvas.emoji(_LIKENESS[KIND[tile]], animal)
    if mark:
        draw_marker(canvas, marker.fit().scaled(0.9), mark)


@stamped
def draw_back(canvas: Canvas, box: Box, sort: Sort, colour: Colour | None = None) -> None:
    """A tile face down."""
    _cardboard(canvas, box, colour or SORT_COLOURS[sort])
    draw_emblem(canvas, box.part(0.2, 0.16, 0.6, 0.6), sort)


def draw_emblem(canvas: Canvas, box: Box, sort: Sort, colour: Colour = WHITE) -> None:
    """A paw for the zoo, a drop for the park."""
    canvas.svg(f'<g fill="{colour}">{_EMBLEMS[sort]}</g>', box.fit(), (100, 100))


def draw_coworker(canvas: Canvas, box: Box, post: Post) -> None:
    """In the uniform of the job, with its tool. A trainer holds a hoop."""
    side = snapped(min(canvas.pixels(box))) / canvas.scale
    _draw_figure(canvas, Box.around(*box.centre, side), post if post in TOOLS else None)


@stamped
def _draw_figure(canvas: Canvas, box: Box, job: Post | None) -> None:
    uniform = UNIFORMS[job] if job else TRAINER_UNIFORM
    hoop = '<circle cx="76" cy="40" r="18" fill="none" stroke="#e0187c" stroke-width="7"/>'
    figure = (
        f'<g stroke="{INK}" stroke-width="3.5"><path d="M12 95C10 68 24 58 42 58S74 68 72 95Z" '
        f'fill="{uniform}"/><circle cx="42" cy="38" r="22" fill="#ffd39c"/>'
        f'<path d="M19 31C19 1 63 1 65 25L75 31Z" fill="{uniform}"/></g>'
        f'<path d="M34 40V42M50 40V42M36 50Q42 54 48 50" fill="none" stroke="{INK}" '
        'stroke-width="4"/>'
    )
    canvas.svg(figure if job else hoop + figure, box, (100, 100))
    if job:
        canvas.emoji(TOOLS[job], box.part(0.48, 0.46, 0.5, 0.5), WHITE)


@sprite
def _tile(tile: Tile, side: int) -> Image.Image:
    canvas = Canvas(100, 100, side / 100)
    kind, mark = KIND[tile], MARK[tile]
    zoom = 1.16 if side <= _SMALL else 1
    if kind in STALLS:
        _cardboard(canvas, canvas.box, "#fffaf0")
        canvas.svg(awning(100, 30, _GROUNDS[kind]), Box(0, 0, 100, 30))
        canvas.emoji(_LIKENESS[kind], Box.around(50, 58, 66 * zoom), WHITE)
        return canvas.image
    _cardboard(canvas, canvas.box, _GROUNDS[kind])
    if kind == COIN:
        coin_chip(canvas, Box.around(50, 47, 76), 1)
    elif mark:
        canvas.emoji(_LIKENESS[kind], Box.around(44, 55, (60 if mark == "young" else 72) * zoom))
        draw_marker(canvas, Box(55, 0, 45, 45), mark)
    else:
        canvas.emoji(_LIKENESS[kind], Box.around(50, 47, 80 * zoom))
    return canvas.image


def awning(width: float, height: float, colour: Colour) -> str:
    """Striped canvas with a scalloped edge."""
    stripes = round(width / 40) * 2 + 1
    step = width / stripes
    return "".join(
        f'<path d="M{n * step} 0h{step}v{height - step / 2}a1 1 0 0 1 {-step} 0Z" '
        f'fill="{theme.mix(colour, WHITE, 0.8) if n % 2 else colour}"/>'
        for n in range(stripes)
    )


def draw_marker(canvas: Canvas, box: Box, mark: Mark) -> None:
    canvas.svg(f'<g fill="{MARK_COLOURS[mark]}">{_MARKERS[mark]}</g>', box, (100, 100))


def _cardboard(canvas: Canvas, box: Box, colour: Colour) -> None:
    side = min(box.w, box.h)
    canvas.rect(box, theme.mix(colour, INK, 0.5), side * 0.14)
    face = Box(box.x, box.y, box.w, box.h - side * 0.045).inset(side * 0.018)
    canvas.rect(face, colour, side * 0.125)
