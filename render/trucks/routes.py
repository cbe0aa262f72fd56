"""The way to each legal move through the menus. Built from the moves, it reaches exactly them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import ascii_uppercase

from render.menu import LIST_LENGTH, Path
from rules.trucks import grid
from rules.trucks.legal import legal_moves
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    Move,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
    Take,
)
from rules.trucks.position import Position
from rules.trucks.tiles import SORT, ZOO

SHAPES: Mapping[grid.Shape, str] = {
    **dict(zip(grid.SMALL, ("top-left", "top-right", "bottom-left", "bottom-right"), strict=True)),
    grid.LARGE: "square",
}
"""An L is named for where its corner is."""

Forks = dict[str, list[Move]]
"""The next choices by key, each with the moves that lie behind it."""


class Routes:
    def __init__(self, moves: Sequence[Move]) -> None:
        offers = {(move.seller, move.tile) for move in moves if isinstance(move, Buy)}
        self._routes = {move: _route(move, by_seller=len(offers) > LIST_LENGTH) for move in moves}
        self._forks: dict[Path, Forks] = {}
        for move, route in self._routes.items():
            for depth, key in enumerate(route):
                self._forks.setdefault(route[:depth], {}).setdefault(key, []).append(move)

    def of(self, move: Move) -> Path:
        return self._routes[move]

    def forks(self, path: Path) -> Forks:
        return self._forks.get(path, {})

    def onward(self, path: Path) -> Path:
        """Past every step that has only one choice, short of the move itself."""
        while len(forks := self.forks(path)) == 1:
            [(key, moves)] = forks.items()
            if self.of(moves[0]) == (*path, key):
                break
            path = (*path, key)
        return path

    def letters(self, path: Path) -> dict[str, str]:
        """A label for each fork that is a place in the park, the same in picture and menu."""
        spots = [key for key, moves in self.forks(path).items() if _is_spot(key, moves[0])]
        return {key: _letter(index) for index, key in enumerate(spots)}


@lru_cache(maxsize=64)
def routes_at(position: Position) -> Routes:
    """Kept, since every suggestion for a typed move asks for them."""
    return Routes(legal_moves(position))


@lru_cache(maxsize=4096)
def _route(move: Move, *, by_seller: bool) -> Path:
    match move:
        case Draw() | Load() | Take() | Expand():
            return (str(move).replace(" ", "-"),)
        case Put(tile, place):
            return ("put", tile, place)
        case Hire(post):
            return ("hire", post)
        case MoveTile(tile, source, place):
            return ("move", f"{source}-{tile}", place)
        case MoveWorker(source, post):
            return ("worker", source, post)
        case Swap(enclosure, other, species):
            return ("swap", f"{enclosure}-{species or other}")
        case Buy(seller, tile, place):
            offer = (f"{seller}-{tile}", place)
            return ("buy", f"seat-{seller}", *offer) if by_seller else ("buy", *offer)
        case Discard(tile):
            return ("discard", tile)
        case Build(spaces):
            return ("build", SHAPES[grid.shape_of(spaces)], "+".join(spaces))


def _is_spot(key: str, move: Move) -> bool:
    """An enclosure has the name of a space too."""
    in_zoo = isinstance(move, Put | MoveTile | Buy) and SORT[move.tile] == ZOO
    return not in_zoo and key.partition("+")[0] in grid.COORDINATES


def _letter(index: int) -> str:
    """A to Z, then AA, BB and so on."""
    laps, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] * (laps + 1)
