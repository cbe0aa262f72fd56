"""What charts share: where a value stands, and the rules and figures around it."""

from dataclasses import dataclass
from itertools import count
from math import ceil

from render.art import Box, Canvas, theme
from render.art.theme import FAINT_INK, PAPER
from render.words import number

NIGHT = "#23305c"
_RULE = theme.mix(PAPER, FAINT_INK, 0.25)


@dataclass(frozen=True)
class Plot:
    box: Box
    steps: int
    low: int
    high: int

    def x(self, step: int) -> float:
        return self.box.x + self.box.w * step / self.steps

    def y(self, points: int) -> float:
        return self.box.bottom - self.box.h * (points - self.low) / (self.high - self.low)


def draw_axes(canvas: Canvas, plot: Plot, caption: str) -> None:
    """`caption` says what the steps are."""
    box, stride = plot.box, round_step(plot.high - plot.low, 7)
    for points in range(ceil(plot.low / stride) * stride, plot.high + 1, stride):
        y = plot.y(points)
        canvas.rect(Box(box.x, y - 2, box.w, 4), _RULE if points else FAINT_INK)
        figure = Box(box.x - 136, y - 30, 116, 60)
        canvas.text(number(points), figure, FAINT_INK, size=44, align="right")
    stride = round_step(plot.steps, 6)
    for step in range(stride, plot.steps + 1, stride):
        canvas.rect(Box(plot.x(step) - 2, box.bottom, 4, 14), FAINT_INK)
        figure = Box.around(plot.x(step), box.bottom + 56, 120, 60)
        canvas.text(str(step), figure, FAINT_INK, size=44)
    canvas.text(caption, Box.around(box.x - 20, box.bottom + 56, 150, 60), FAINT_INK, size=44)


def round_step(span: int, most: int) -> int:
    """The smallest round number that divides the span into no more than so many parts."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)
