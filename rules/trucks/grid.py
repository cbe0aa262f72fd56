"""The squared ground that a park lies on. A space is its name, such as `k11`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

Space = str
Shape = tuple[tuple[int, int], ...]

_COLUMNS = "abcdefghijklmnopqrstu"

SPACE_AT: Mapping[tuple[int, int], Space] = {
    (column, row): f"{letter}{row}"
    for row in range(1, len(_COLUMNS) + 1)
    for column, letter in enumerate(_COLUMNS, 1)
}
COORDINATES: Mapping[Space, tuple[int, int]] = {space: at for at, space in SPACE_AT.items()}
"""Each space's (column, row), from 1."""
_READING_ORDER = {space: index for index, space in enumerate(COORDINATES)}


def _neighbours(steps: Shape) -> Mapping[Space, frozenset[Space]]:
    return {
        space: frozenset(
            SPACE_AT[at]
            for right, down in steps
            if (at := (column + right, row + down)) in SPACE_AT
        )
        for space, (column, row) in COORDINATES.items()
    }


_EDGES = ((0, -1), (-1, 0), (1, 0), (0, 1))
TOUCHING = _neighbours(_EDGES)
AROUND = _neighbours((*_EDGES, (-1, -1), (1, -1), (-1, 1), (1, 1)))

FIRST_SPACES = frozenset(
    f"{letter}{row}"
    for row, letters in {9: "jkl", 10: "ijklm", 11: "ijklm", 12: "jklm", 13: "kl"}.items()
    for letter in letters
)
ENTRANCE = frozenset({"i12", "i13", "j13"})
"""Where the cash desks and feeding stations stand: never used or covered."""

LARGE: Shape = ((0, 0), (1, 0), (0, 1), (1, 1))
SMALL: tuple[Shape, ...] = tuple(
    tuple(corner for corner in LARGE if corner != missing) for missing in reversed(LARGE)
)


def in_reading_order(spaces: Iterable[Space]) -> tuple[Space, ...]:
    return tuple(sorted(spaces, key=_READING_ORDER.__getitem__))


def rim(spaces: Iterable[Space]) -> frozenset[Space]:
    """Every space that touches one of these."""
    return frozenset().union(*map(TOUCHING.__getitem__, spaces))


def shape_of(spaces: Iterable[Space]) -> Shape:
    """The spaces as steps right and down from the corner of the box around them."""
    points = [COORDINATES[space] for space in in_reading_order(spaces)]
    left, top = min(column for column, _ in points), min(row for _, row in points)
    return tuple((column - left, row - top) for column, row in points)


def layings(shape: Shape, over: Iterable[Space]) -> set[tuple[Space, ...]]:
    """Every way to lay a shape on the ground so that it covers one of the spaces `over`."""
    return {laying for space in over for laying in _layings_over(shape, space)}


@lru_cache(maxsize=4096)
def _layings_over(shape: Shape, space: Space) -> tuple[tuple[Space, ...], ...]:
    column, row = COORDINATES[space]
    corners = [(column - right, row - down) for right, down in shape]
    laid = ([(left + right, top + down) for right, down in shape] for left, top in corners)
    return tuple(
        tuple(SPACE_AT[at] for at in points)
        for points in laid
        if all(at in SPACE_AT for at in points)
    )
