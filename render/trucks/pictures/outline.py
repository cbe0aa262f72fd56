"""The edge of a group of squares as an SVG path: a fence, a pool, a park's boundary."""

from collections import defaultdict
from collections.abc import Iterator, Set
from itertools import product

Cell = tuple[int, int]
"""A column and a row."""

CELL = 100
"""A square's side, in a board's units."""

_Edge = tuple[Cell, Cell]
"""A square, and the step that walks along one of its sides with the square on the right."""


def outline(cells: Set[Cell], inset: float, radius: float) -> str:
    """Drawn `inset` inside the squares' edge, with round corners, and round any hole too."""
    edges = {
        ((x, y), (right, down))
        for x, y in cells
        for right, down in ((1, 0), (0, 1), (-1, 0), (0, -1))
        if (x + down, y - right) not in cells
    }
    loops = []
    while edges:
        corners = []
        for (cell, step), turned in _walk(cells, min(edges)):
            edges.remove((cell, step))
            if turned != step:
                corners.append(_corner(cell, step, turned, inset, radius))
        loops.append("M" + "L".join(corners) + "Z")
    return "".join(loops)


def junctions(cells: Set[Cell]) -> dict[Cell, frozenset[Cell]]:
    """By each corner of the squares, which of the two by two round it are among them."""
    found = defaultdict(list)
    for (x, y), (right, down) in product(cells, ((0, 0), (1, 0), (0, 1), (1, 1))):
        found[x + right, y + down].append((1 - right, 1 - down))
    return {corner: frozenset(squares) for corner, squares in found.items()}


def _walk(cells: Set[Cell], start: _Edge) -> Iterator[tuple[_Edge, Cell]]:
    """Each side of one loop, with the step that follows it."""
    edge = start
    while True:
        (x, y), (right, down) = edge
        ahead, ahead_left = (x + right, y + down), (x + right + down, y + down - right)
        if ahead not in cells:
            following = (x, y), (-down, right)
        elif ahead_left in cells:
            following = ahead_left, (down, -right)
        else:
            following = ahead, (right, down)
        yield edge, following[1]
        if (edge := following) == start:
            return


def _corner(cell: Cell, step: Cell, turned: Cell, inset: float, radius: float) -> str:
    (right, down), (next_right, next_down) = step, turned
    x = (cell[0] + (1 + right + down) / 2) * CELL - inset * (down + next_down)
    y = (cell[1] + (1 + down - right) / 2) * CELL + inset * (right + next_right)
    before = f"{x - right * radius:g} {y - down * radius:g}"
    after = f"{x + next_right * radius:g} {y + next_down * radius:g}"
    return f"{before}Q{x:g} {y:g} {after}"
