"""Rectangles, and the ways in which a layout divides them."""

from math import ceil
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float | None = None) -> "Box":
        """Centred on a point; square unless given a height."""
        h = w if h is None else h
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w * 0.5, self.y + self.h * 0.5

    def at(self, across: float, down: float) -> tuple[float, float]:
        """A point, by shares of the width and height."""
        return self.x + self.w * across, self.y + self.h * down

    def part(self, across: float, down: float, w: float, h: float) -> "Box":
        """A box within this one, by shares of the width and height."""
        return Box(*self.at(across, down), self.w * w, self.h * h)

    def overlaps(self, other: "Box") -> bool:
        apart = self.right <= other.x or other.right <= self.x
        return not (apart or self.bottom <= other.y or other.bottom <= self.y)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.w, self.h)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller all round, or by another amount at top and bottom. Negative grows it."""
        x, y, w, h = self
        ends = sides if ends is None else ends
        return Box(x + sides, y + ends, w - 2 * sides, h - 2 * ends)

    def scaled(self, factor: float) -> "Box":
        return Box.around(*self.centre, self.w * factor, self.h * factor)

    def aligned(self, scale: float) -> "Box":
        """On whole pixels, so that what is drawn in it lies alike wherever the box is."""
        x, y, w, h = self
        width, height = round(w * scale), round(h * scale)
        left, top = round((x + w / 2) * scale - width / 2), round((y + h / 2) * scale - height / 2)
        # A hair off, or the noise of floats would decide which way a half rounds.
        return Box((left + 0.01) / scale, (top + 0.01) / scale, width / scale, height / scale)

    def fit(self, aspect: float = 1) -> "Box":
        """The largest box of that width to height in the middle of this one."""
        height = min(self.h, self.w / aspect)
        return Box.around(*self.centre, height * aspect, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest. The other cuts also give the strip first."""
        rest = Box(self.x, self.y + height + gap, self.w, self.h - height - gap)
        return Box(self.x, self.y, self.w, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.h - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.w - width - gap, self.h)
        return Box(self.x, self.y, width, self.h), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.w - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.w + gap) / count
        return [Box(self.x + n * step, self.y, step - gap, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.h + gap) / count
        return [Box(self.x, self.y + n * step, self.w, step - gap) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def pack(self, count: int, largest: float, gap: float = 0, aspect: float = 1) -> list["Box"]:
        """So many cells, as tall as will fit up to `largest`, in centred rows."""
        if not count:
            return []

        def height(columns: int) -> float:
            across = ((self.w + gap) / columns - gap) / aspect
            return min(largest, across, (self.h + gap) / ceil(count / columns) - gap)

        rows = ceil(count / max(range(count, 0, -1), key=height))
        columns = ceil(count / rows)
        h = height(columns)
        x, y = self.centre
        cells = []
        for index in range(count):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            right = (column - (in_row - 1) / 2) * (h * aspect + gap)
            cells.append(
                Box.around(x + right, y + (row - (rows - 1) / 2) * (h + gap), h * aspect, h)
            )
        return cells
