"""The salon's furnishings: lacquered panels, brass lines, sunbursts and ribbons."""

from PIL import Image, ImageDraw

from render.art import Box, Canvas, recorded, sprite, stamped, theme
from render.art.theme import INK, PAPER, WHITE, Colour
from render.artdecko.pictures.paintings.curves import Point, polar
from rules import Seat

BRASS = "#e6bd62"
BRONZE = "#9a7434"
ONYX = "#1b1a22"
MIDNIGHT = "#172647"
PEACOCK = "#12484f"
WINE = "#5c1c33"
MARBLE = "#f3e6c8"
MIST = "#c9d0dc"
"""Lesser text on a dark panel."""

SIDE = 1200
"""Of a picture. It is square, because a phone limits its width and a desktop its height."""
SCALE = 1000 / SIDE
GAP = 12
SHEET = Box(0, 0, SIDE, SIDE).inset(GAP)

FINE_SCALE = 0.7
"""Below this scale, faint patterns would only swell the file, and are left out."""

_DROP = 5
_STAR = '<path d="M50 10 62 36 91 40 70 60 75 89 50 75 25 89 30 60 9 40 38 36Z" stroke-width="8"/>'


def panel(canvas: Canvas, box: Box, colour: Colour) -> Box:
    """A sunburst within a brass line stepped at the corners. Returns the room inside the line."""
    canvas.rect(box.cut_bottom(20)[0].moved(0, _DROP), theme.SHADOW, 8)
    canvas.paste(_lacquer(canvas.pixels(box), colour, canvas.scale), box, radius=8)
    return within(box)


def within(box: Box) -> Box:
    """The room inside the line of a panel that fills the box."""
    return box.inset(16)


def titled(canvas: Canvas, box: Box, colour: Colour, title: str) -> Box:
    """A panel with a heading. Returns the room beneath it."""
    return headed(canvas, panel(canvas, box, colour), title)


def headed(canvas: Canvas, room: Box, title: str) -> Box:
    """A heading at the top of the room. Returns what is left of that."""
    top, rest = room.cut_top(54, 10)
    heading(canvas, top, title)
    return rest


def lighter(colour: Colour) -> Colour:
    return theme.mix(colour, WHITE, 0.06)


def sunburst(image: Image.Image, centre: Point, colour: Colour) -> None:
    """Rays all round a point, to the image's edges. They are not smoothed."""
    pen, reach = ImageDraw.Draw(image), sum(image.size)
    for turn in range(0, 360, 12):
        tips = polar(*centre, reach, turn - 3), polar(*centre, reach, turn + 3)
        pen.polygon([centre, *tips], colour)


def path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def stepped(box: Box, step: float) -> str:
    """The outline of a box with a step taken out of each corner."""
    across, down = box.w - 2 * step, box.h - 2 * step
    return (
        f"M{box.x + step} {box.y}h{across}v{step}h{step}v{down}h{-step}v{step}"
        f"h{-across}v{-step}h{-step}v{-down}h{step}Z"
    )


@recorded
def heading(canvas: Canvas, box: Box, text: str, colour: Colour = BRASS) -> None:
    """A title between two wings of three lines, if there is room for them."""
    taken = canvas.text(text, box.inset(box.h / 2, 0), colour)
    reach = min((box.w - taken.w) / 2 - box.h * 0.4, box.h * 4)
    if reach < box.h / 2:
        return
    for share, down in ((0.7, 0.33), (1, 0.5), (0.7, 0.67)):
        line = Box(0, box.at(0, down)[1] - 1, reach * share, 2)
        canvas.rect(line._replace(x=taken.right + box.h * 0.3), colour)
        canvas.rect(line._replace(x=taken.x - box.h * 0.3 - line.w), colour)


@stamped
def ribbon(canvas: Canvas, box: Box, seat: Seat) -> None:
    """A seat's ribbon, hanging from the top of the box, with its number."""
    colour, flag = theme.seat_colour(seat), box.fit(0.72)
    shape = f'<path d="M4 4H68V95L36 78 4 95Z" fill="{colour}" stroke="{WHITE}" stroke-width="7"/>'
    canvas.svg(shape, flag, (72, 100))
    canvas.text(str(seat), flag.part(0, 0, 1, 0.84), theme.ink_on(colour))


@recorded
def tag(canvas: Canvas, box: Box, text: str, colour: Colour = PAPER) -> None:
    """A word or a figure on a label with a dark edge."""
    canvas.pill(box, INK)
    canvas.pill(box.inset(box.h * 0.06), colour)
    canvas.text(text, box.inset(min(box.w * 0.1, box.h * 0.4), box.h * 0.05), theme.ink_on(colour))


def meter(canvas: Canvas, box: Box, share: float, colour: Colour, trough: Colour) -> None:
    """A trough, filled from the left."""
    canvas.rect(box, trough, 6)
    if share > 0:
        canvas.rect(box._replace(w=box.w * min(1, share)), colour, 6)


def star(canvas: Canvas, box: Box, colour: Colour = theme.GOLD) -> None:
    canvas.svg(f'<g fill="{colour}" stroke="{colour}">{_STAR}</g>', box.fit(), (100, 100))


@stamped
def starred(canvas: Canvas, box: Box, points: str) -> None:
    """Points on a dark ground, where a chip would hide what lies behind."""
    icon, figure = box.cut_left(box.h * 0.68, 2)
    star(canvas, icon)
    canvas.text(points, figure, WHITE)


def tick(canvas: Canvas, box: Box, colour: Colour) -> None:
    markup = (
        f'<g stroke="{WHITE}"><circle cx="50" cy="50" r="46" fill="{colour}" stroke-width="8"/>'
        '<path d="M28 52 44 68 72 35" fill="none" stroke-width="13"/></g>'
    )
    canvas.svg(markup, box.fit(), (100, 100))


@sprite
def _lacquer(size: tuple[int, int], colour: Colour, scale: float) -> Image.Image:
    """Not SVG, which is slow at this size: faint rays and upright lines need no smoothing."""
    image, (width, height) = Image.new("RGB", size, colour), size
    if scale >= FINE_SCALE:
        sunburst(image, (width / 2, height), lighter(colour))
    edge, step, line = (round(units * scale) for units in (5, 12, 2))

    # Two crossed rectangles make the stepped shape, and the line is the rim of that.
    rim = Image.new("L", size)
    for inset, level in ((0, 255), (line, 0)):
        for x, y in ((edge + inset, step + inset), (step + inset, edge + inset)):
            rim.paste(level, (x, y, width - x, height - y))
    image.paste(BRASS, mask=rim)
    return image
