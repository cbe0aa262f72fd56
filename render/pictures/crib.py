"""What all games' cribs, the rules in one picture, are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from render.art import Box, Canvas, score_chip, theme, width_of
from render.art.theme import Colour
from render.words import Words

SIDE = 1200
MARGIN = 14
GAP = 12

Icon = Callable[[Canvas, Box], object]

_NAME_HEIGHT = 37
_NAME_SIZE = 32
_NOTE_SIZE = 20
_MOST_LINES = 8


@dataclass(frozen=True)
class Entry:
    """One rule: an icon, a word or two to be read unzoomed, and small print."""

    icon: Icon
    name: str
    note: str
    points: str = ""

    @classmethod
    def written(
        cls, words: Words, key: str, icon: Icon, points: str = "", /, **values: str | int
    ) -> "Entry":
        """From the messages KEY and KEY-note."""
        return cls(icon, words(key, **values), words(f"{key}-note", **values), points)


def draw_entries(
    canvas: Canvas,
    box: Box,
    entries: Sequence[Entry],
    columns: int = 1,
    *,
    ground: Colour | None = None,
    inks: tuple[Colour, Colour] = (theme.INK, theme.INK),
    icon: float = 76,
) -> None:
    """In reading order, each on its own patch of `ground`. `inks` are for names and notes."""
    cells = box.grid(columns, ceil(len(entries) / columns), 8)
    for entry, cell in zip(entries, cells, strict=False):
        if ground:
            canvas.rect(cell, ground, 14)
        figure, text = cell.inset(8, 3).cut_left(icon, 10)
        figure = figure.inset(0, 3)
        if entry.points:
            chip, figure = figure.cut_bottom(34, -10)
            entry.icon(canvas, figure)
            score_chip(canvas, chip.inset(-3, 0), entry.points)
        else:
            entry.icon(canvas, figure)
        name, note = text.cut_top(_NAME_HEIGHT, -4)
        # One long word cannot wrap, and is better small than cut short.
        size = min(_NAME_SIZE, name.w / width_of(entry.name, 1))
        canvas.text(entry.name, name, inks[0], size=size, align="left")
        prose(canvas, note, entry.note, inks[1])


def prose(
    canvas: Canvas, box: Box, text: str, ink: Colour = theme.INK, size: float = _NOTE_SIZE
) -> None:
    """In as many lines as the box has room for, and smaller in a wordier language."""
    canvas.text(text, box, ink, size=size, align="left", lines=_MOST_LINES)


def arrow(canvas: Canvas, box: Box, colour: Colour) -> None:
    shape = '<path d="M12 50H84M56 22 86 50 56 78" fill="none" stroke-width="18"/>'
    canvas.svg(f'<g stroke="{colour}">{shape}</g>', box.fit(), (100, 100))
