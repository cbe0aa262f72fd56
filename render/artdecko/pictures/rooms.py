"""Interiors: papered walls, lamps, palms and a marble floor."""

from PIL import Image

from render.art import Box, Canvas, sprite, theme
from render.art.sprites import Size, tiled
from render.art.theme import Colour
from render.artdecko.pictures.ornament import BRASS, BRONZE, FINE_SCALE, MARBLE, ONYX, lighter, path
from render.artdecko.pictures.paintings.curves import polar

_LIGHT = "#fff3c4"
_GLOW = (
    '<radialGradient id="glow"><stop stop-color="#ffd98a" stop-opacity=".55"/>'
    '<stop offset="1" stop-color="#ffd98a" stop-opacity="0"/></radialGradient>'
    '<circle cx="50" cy="50" r="50" fill="url(#glow)"/>'
)


def wall(canvas: Canvas, box: Box, colour: Colour, repeat: int) -> None:
    """Papered with fans of that width, under a brass bracket in each upper corner."""
    if canvas.scale < FINE_SCALE:
        canvas.rect(box, colour)
    else:
        canvas.paste(_paper(colour, round(repeat * canvas.scale), canvas.pixels(box)), box)
    bracket = f'<path d="M0 0h18v5h-8v5h-5v8h-5Z" fill="{BRASS}"/>'
    canvas.svg(bracket, Box(box.x, box.y, 18, 18))
    canvas.svg(f'<g transform="rotate(90 9 9)">{bracket}</g>', Box(box.right - 18, box.y, 18, 18))


def spotlight(canvas: Canvas, painting: Box) -> None:
    """A brass lamp over a painting's place, and its light on the wall."""
    canvas.svg(_GLOW, painting.part(-0.25, -0.2, 1.5, 0.9), (100, 100))
    lamp = (
        f'<path d="M50 4v10" stroke="{BRONZE}" stroke-width="3"/>'
        f'<path d="M33 6H67" stroke="{_LIGHT}" stroke-width="4"/>'
        f'<path d="M32 4H68" stroke="{BRASS}" stroke-width="5"/>'
    )
    canvas.svg(lamp, painting.part(0, -0.11, 1, 0.112), (100, 14))


def sconce(canvas: Canvas, box: Box) -> None:
    """A shell of frosted glass, in its own glow."""

    def rib(turn: int, reach: int) -> str:
        tips = ((reach - 7, turn - 13), (reach, turn), (reach - 7, turn + 13))
        return f'<path d="{path([(50, 66), *(polar(50, 66, *tip) for tip in tips)])}"/>'

    shell = rib(-46, 44) + rib(46, 44) + rib(-24, 54) + rib(24, 54) + rib(0, 64)
    markup = (
        f'<g fill="{_LIGHT}" stroke="{BRONZE}" stroke-width="2.5">{shell}</g>'
        f'<path d="M34 58H66v8h-5v8h-6L50 100 45 74h-6v-8h-5Z" fill="{BRASS}"/>'
    )
    canvas.svg(_GLOW, box.part(-0.05, -0.5, 1.1, 1.6), (100, 100))
    canvas.svg(markup, box, (100, 100))


def wainscot(canvas: Canvas, box: Box, colour: Colour) -> None:
    """Dark panelling, for the foot of a wall."""
    canvas.rect(box, theme.mix(colour, ONYX, 0.6))
    canvas.rect(box._replace(h=4), BRASS)
    for field in box.inset(12, 11).moved(0, 2).columns(round(box.w / 130), 12):
        canvas.rect(field, BRONZE, line=2)


def palm(canvas: Canvas, box: Box) -> None:
    """In a stepped pot."""
    fronds = "".join(
        f'<path d="M50 112Q30 {112 - reach * 0.6} 50 {112 - reach}Q66 {112 - reach * 0.6} 50 112Z" '
        f'fill="{green}" transform="rotate({side * turn} 50 112)"/>'
        for turn, reach, green in ((52, 60, "#1f6b4a"), (33, 84, "#2f8a5a"), (12, 106, "#48a86c"))
        for side in (-1, 1)
    )
    pot = (
        f'<path d="M26 106H74L64 152H70v8H30v-8h6Z" fill="{ONYX}"/>'
        f'<path d="M25 107H75M30 118H70M31 158H69M44 125v22M56 125v22" '
        f'stroke="{BRASS}" stroke-width="3"/>'
    )
    canvas.svg(fronds + pot, box, (100, 160))


def floor(canvas: Canvas, box: Box) -> None:
    """Chequered marble in perspective, under a brass skirting."""

    def corner(column: int, row: int) -> tuple[float, float]:
        depth = (0, 0.24, 0.56, 1)[row]
        return box.w / 2 + column * 56 * (1 + depth / 2), box.h * depth

    tiles = "".join(
        path(
            [corner(column + right, row + down) for right, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
        )
        for row in range(3)
        for column in range(-16 + row % 2, 16, 2)
    )
    canvas.svg(
        f'<rect width="{box.w}" height="{box.h}" fill="{MARBLE}"/>'
        f'<path d="{tiles}" fill="{theme.mix(ONYX, MARBLE, 0.15)}"/>'
        f'<rect width="{box.w}" height="6" fill="{BRASS}"/>',
        box,
    )


@sprite
def _paper(colour: Colour, repeat: int, size: Size) -> Image.Image:
    fans = "".join(
        f'<circle cx="{x}" cy="{y}" r="{radius}"/>'
        for y, across in ((0, (0, 40)), (20, (20,)), (40, (0, 40)), (60, (20,)))
        for x in across
        for radius in (20, 13, 6)
    )
    tile = Canvas(40, 40, repeat / 40, opaque=True)
    tile.rect(tile.box, colour)
    tile.svg(
        f'<g fill="{colour}" stroke="{lighter(colour)}" stroke-width="1.6">{fans}</g>', tile.box
    )
    return tiled(tile.image, size)
