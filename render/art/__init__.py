"""The drawing kit that gives all games one look.

Make a `Canvas` (or a `table`), divide its `box`, and draw into the parts. Everything here may be
used from several threads at once.

An indexed table is drawn on in its game's palette, from `patches`. Each call on a canvas costs some
microseconds, a piece on a ground that is new to it five times as much, and a sprite not met before
a millisecond or more. So a piece that is drawn often comes in few sizes, lies on few grounds, and
is `stamped` if it has few variants or `recorded` if it has many.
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
)
from render.art.box import Box
from render.art.cache import kept, sprite
from render.art.canvas import Canvas, backdrop, recorded, stamped
from render.art.lettering import shortened, width_of
from render.art.names import drawn_name
from render.art.tabletop import laid_table, table

__all__ = [
    "Box",
    "Canvas",
    "backdrop",
    "card",
    "coin_chip",
    "drawn_name",
    "kept",
    "label",
    "laid_table",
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
