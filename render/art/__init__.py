"""The drawing kit that gives all games one look.

Make a `Canvas` (or a `table`), divide its `box`, and draw into the parts. Everything here may be
used from several threads at once.

Each call on a canvas costs some microseconds, and each sprite not met before a millisecond or more.
So a piece that is drawn often comes in few sizes, and is `stamped` if it has few variants or
`recorded` if it has many.
"""

from render.art import theme
from render.art.badges import (
    card,
    coin_chip,
    label,
    name_plate,
    new_mark,
    score_chip,
    seat_badge,
    sparkle,
    table,
)
from render.art.box import Box
from render.art.cache import kept, sprite
from render.art.canvas import Canvas, recorded, stamped
from render.art.lettering import shortened, width_of
from render.art.names import drawn_name

__all__ = [
    "Box",
    "Canvas",
    "card",
    "coin_chip",
    "drawn_name",
    "kept",
    "label",
    "name_plate",
    "new_mark",
    "recorded",
    "score_chip",
    "seat_badge",
    "shortened",
    "sparkle",
    "sprite",
    "stamped",
    "table",
    "theme",
    "width_of",
]
