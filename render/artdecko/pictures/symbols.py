"""The colour and the sign of each style, of gold and of the wild invitation."""

from collections.abc import Mapping

from render.art import Box, Canvas, stamped
from render.art.theme import GOLD, INK, PAPER, WHITE, Colour
from render.artdecko.pictures.ornament import BRASS, ONYX

COLOURS: Mapping[str, Colour] = {
    "nouveau": "#fbd737",
    "pop": "#ff74b4",
    "renaissance": "#e66f14",
    "surreal": "#4ccb85",
    "impression": "#4690e0",
    "gold": "#b9a58a",
    "wild": PAPER,
}

_PETAL = '<ellipse cx="50" cy="28" rx="9.5" ry="14" transform="rotate({} 50 50)"/>'
_COIN = '<path d="M26 {}v9a24 10 0 0 0 48 0v-9a24 10 0 0 0-48 0a24 10 0 0 0 48 0"/>'
_BOW = '<path d="M{0} 66a{1} {1} 0 0 1 {2} 0" stroke="{3}"/>'
_SIGNS = {
    "nouveau": "".join(_PETAL.format(turn) for turn in range(0, 360, 60))
    + f'<circle cx="50" cy="50" r="9" fill="{COLOURS["nouveau"]}"/>',
    "pop": '<path d="M50 81C8 54 16 24 35 24q10 0 15 11 5-11 15-11C84 24 92 54 50 81Z"/>',
    "renaissance": '<path d="M50 16 81 38H19ZM24 42h11v25H24ZM44.5 42h11v25h-11ZM65 42h11v25H65Z'
    'M21 70h58v8H21Z"/>',
    "surreal": '<path d="M12 50Q50 4 88 50 50 96 12 50Z"/>'
    f'<circle cx="50" cy="50" r="12" stroke="{WHITE}" stroke-width="8"/>',
    "impression": '<path d="M21 40q14-17 29-3t29-3M21 66q14-17 29-3t29-3" '
    f'fill="none" stroke="{INK}" stroke-width="13"/>',
    "gold": f'<circle cx="50" cy="50" r="44" fill="{ONYX}"/>'
    f'<g fill="{GOLD}" stroke="{ONYX}" stroke-width="3">'
    + "".join(map(_COIN.format, (59, 46, 33)))
    + "</g>",
    "wild": '<g fill="none" stroke-width="10" stroke-linecap="butt">'
    + _BOW.format(17, 33, 66, "#e8336f")
    + _BOW.format(27, 23, 46, "#f5b81f")
    + _BOW.format(37, 13, 26, "#2277d4")
    + "</g>",
}


def symbol(canvas: Canvas, box: Box, kind: str) -> None:
    """A medallion for a style, `gold` or `wild`."""
    rim = BRASS if kind == "gold" else WHITE
    disc = (
        f'<circle cx="50" cy="50" r="50" fill="{INK}"/>'
        f'<circle cx="50" cy="50" r="45" fill="{COLOURS[kind]}" stroke="{rim}" stroke-width="5"/>'
    )
    sign = f'<g fill="{INK}" transform="translate(4 4) scale(.92)">{_SIGNS[kind]}</g>'
    canvas.svg(disc + sign, box.fit(), (100, 100))


def sign(canvas: Canvas, box: Box, kind: str) -> None:
    """The bare sign, for a ground that has the colour already."""
    canvas.svg(f'<g fill="{INK}">{_SIGNS[kind]}</g>', box.fit(), (100, 100))


@stamped
def invitation(canvas: Canvas, box: Box, kind: str) -> None:
    """A ticket with clipped corners."""
    ticket = box.fit(0.9)
    outline = "M16 3H74Q74 16 87 16V84Q74 84 74 97H16Q16 84 3 84V16Q16 16 16 3Z"
    shape = f'<path d="{outline}" fill="{COLOURS[kind]}" stroke="{WHITE}" stroke-width="5"/>'
    canvas.svg(shape, ticket, (90, 100))
    sign(canvas, ticket.scaled(0.98), kind)
