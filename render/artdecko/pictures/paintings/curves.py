"""Outlines, as a painter would jot them down."""

import math
from collections.abc import Sequence

Point = tuple[float, float]

Outline = str | Sequence[Point]
"""Points joined by straight lines, or a text such as "0,0! 5,2 9,8".

A curve runs through the text's points, and turns a corner at each that is marked with "!".
"""

_STEPS = 10


def trace(outline: Outline, *, closed: bool) -> Sequence[Point]:
    if not isinstance(outline, str):
        return outline
    words = outline.split()
    knots = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(knots)

    def heading(index: int) -> complex:
        if words[index].endswith("!") or (not closed and index in (0, count - 1)):
            return 0
        return (knots[(index + 1) % count] - knots[index - 1]) / 5.4

    curve = [knots[0]]
    for start in range(count if closed else count - 1):
        end = (start + 1) % count
        a, d = knots[start], knots[end]
        b, c = a + heading(start), d - heading(end)
        for step in range(1, _STEPS + 1):
            t, u = step / _STEPS, 1 - step / _STEPS
            curve.append(u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d)
    return [(point.real, point.imag) for point in curve]


def ribbon(path: Sequence[Point], width: float) -> list[Point]:
    """The outline of a stroke along a path, widest in the middle and pointed at both ends."""
    spine = [complex(*point) for point in path]
    last = len(spine) - 1
    left, right = [], []
    for index, point in enumerate(spine):
        along = spine[min(index + 1, last)] - spine[max(index - 1, 0)]
        aside = along / abs(along) * 1j * width / 2 * abs(math.sin(math.pi * index / last))
        left.append(point + aside)
        right.append(point - aside)
    return [(point.real, point.imag) for point in left + right[::-1]]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def oval(x: float, y: float, radius: float, tall: float = 1) -> list[Point]:
    rim = (polar(0, 0, radius, degrees) for degrees in range(0, 360, 6 if radius > 4 else 20))
    return [(x + across, y + down * tall) for across, down in rim]


def block(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def arch(left: float, top: float, right: float, bottom: float) -> list[Point]:
    radius = (right - left) / 2
    vault = [polar(left + radius, top + radius, radius, degrees) for degrees in range(-90, 91, 6)]
    return [*vault, (right, bottom), (left, bottom)]


def star(x: float, y: float, outer: float, inner: float, rays: int) -> list[Point]:
    return [polar(x, y, inner if i % 2 else outer, i * 180 / rays) for i in range(2 * rays)]


def spiral(x: float, y: float, radius: float, start: float, turns: float) -> list[Point]:
    """Winding inwards from a bearing; anticlockwise if the turns are negative."""
    return [polar(x, y, radius * (1 - i / 66), start + turns * 6 * i) for i in range(61)]
