"""The colours of every game: cream card and dark ink on a wooden table."""

from functools import lru_cache

from PIL import ImageColor

from rules import Seat

Colour = str
"""As "#rrggbb", or "#rrggbbaa" to let the ground show through."""

TABLE = "#5b3d2c"
PAPER = "#fff6e0"
WHITE = "#ffffff"
INK = "#2b2118"
FAINT_INK = "#75634f"
SHADOW = "#1a0e0655"

GOLD = "#ffc531"
GOOD = "#1f7a3d"
BAD = "#c0262d"
NEW = "#fff04d"
"""What has changed. It always comes with a sparkle."""
CHOICE = "#4752e0"
"""What may be chosen, in the colour of the button that chooses it."""

_SEATS = ("#d92b3f", "#2277d4", "#ffd84f", "#5c1f8a", "#e07600")
"""Apart in lightness too, where the colour-blind would confuse their hues."""


def seat_colour(seat: Seat) -> Colour:
    """Red, blue, yellow, purple, orange. Show the seat's number or name with it."""
    return _SEATS[seat - 1]


def is_opaque(colour: Colour) -> bool:
    return len(colour) not in (len("#rgba"), len("#rrggbbaa"))


@lru_cache(maxsize=256)
def ink_on(ground: Colour) -> Colour:
    """Ink or white, whichever reads better."""
    return max(INK, WHITE, key=lambda ink: contrast(ink, ground))


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=1024)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour with a share, from 0 to 1, of another stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(own + (added - own) * share):02x}" for own, added in pairs)


def _channels(colour: Colour) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[:3]


def _luminance(colour: Colour) -> float:
    red, green, blue = (float(((part / 255 + 0.055) / 1.055) ** 2.4) for part in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
