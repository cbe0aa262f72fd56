"""The salon's furnishings: lacquered panels, brass lines, sunbursts and ribbons."""

from render.art import Box, Canvas, theme
from render.art.theme import INK, PAPER, WHITE, Colour
from render.artdecko.pictures.paintings.curves import polar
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


def panel(canvas: Canvas, box: Box, colour: Colour, *, rays: bool = False) -> Box:
    """A board with a brass line stepped at the corners. Returns the room inside the line."""
    canvas.rect(box.moved(0, 5), theme.SHADOW, 8)
    canvas.rect(box, colour, 8)
    sheet = Box(0, 0, box.w, box.h)
    burst = sunburst(sheet.at(0.5, 1), box.w + box.h, lighter(colour)) if rays else ""
    line = f'<path d="{stepped(sheet.inset(6), 7)}" fill="none" stroke="{BRASS}" stroke-width="2"/>'
    canvas.svg(burst + line, box)
    return box.inset(16)


def lighter(colour: Colour) -> Colour:
    return theme.mix(colour, WHITE, 0.06)


def sunburst(centre: tuple[float, float], reach: float, colour: Colour) -> str:
    """Rays all round a point, as SVG."""
    rays = (
        path([centre, polar(*centre, reach, degrees - 3), polar(*centre, reach, degrees + 3)])
        for degrees in range(0, 360, 12)
    )
    return f'<path d="{"".join(rays)}" fill="{colour}"/>'


def path(points: list[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def stepped(box: Box, step: float) -> str:
    """The outline of a box with a step taken out of each corner."""
    across, down = box.w - 2 * step, box.h - 2 * step
    return (
        f"M{box.x + step} {box.y}h{across}v{step}h{step}v{down}h{-step}v{step}"
        f"h{-across}v{-step}h{-step}v{-down}h{step}Z"
    )


def heading(canvas: Canvas, box: Box, text: str, colour: Colour = BRASS) -> None:
    """A title between two wings of three lines."""
    taken = canvas.text(text, box.inset(box.h / 2, 0), colour)
    reach = min((box.w - taken.w) / 2 - box.h * 0.4, box.h * 4)
    for share, down in ((0.7, 0.33), (1, 0.5), (0.7, 0.67)):
        line = Box(0, box.at(0, down)[1] - 1, reach * share, 2)
        canvas.rect(line._replace(x=taken.right + box.h * 0.3), colour)
        canvas.rect(line._replace(x=taken.x - box.h * 0.3 - line.w), colour)


def ribbon(canvas: Canvas, box: Box, seat: Seat) -> None:
    """A seat's ribbon, hanging from the top of the box, with its number."""
    colour, flag = theme.seat_colour(seat), box.fit(0.72)
    shape = f'<path d="M4 4H68V95L36 78 4 95Z" fill="{colour}" stroke="{WHITE}" stroke-width="7"/>'
    canvas.svg(shape, flag, (72, 100))
    canvas.text(str(seat), flag.part(0, 0, 1, 0.84), theme.ink_on(colour))


def tag(canvas: Canvas, box: Box, text: str, colour: Colour = PAPER) -> None:
    """A word or a figure on a label with a dark edge."""
    canvas.pill(box, INK)
    canvas.pill(box.inset(box.h * 0.06), colour)
    canvas.text(text, box.inset(box.h * 0.16, box.h * 0.05), theme.ink_on(colour))


def meter(canvas: Canvas, box: Box, share: float, colour: Colour) -> None:
    """A dark trough, filled from the left."""
    canvas.rect(box, "#00000066", 6)
    if share > 0:
        canvas.rect(box._replace(w=box.w * min(1, share)), colour, 6)
