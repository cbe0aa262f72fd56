"""The way to each legal move through the menus. Built from the moves, it reaches exactly them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from string import ascii_uppercase

from render.menu import LIST_LENGTH, Path
from rules.trucks import grid
from rules.trucks.legal import legal_moves, legal_moves_with, money_actions, truck_moves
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

_VERBS: Mapping[type[Move], str] = {
    Draw: "draw",
    Load: "load",
    Take: "take",
    Put: "put",
    Hire: "hire",
    MoveTile: "move",
    MoveWorker: "worker",
    Swap: "swap",
    Buy: "buy",
    Discard: "discard",
    Expand: "expand",
    Build: "build",
}
_KINDS = {verb: kind for kind, verb in _VERBS.items()}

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


def first_key(move: Move) -> str:
    """Of the first choice on the way to it."""
    kind = type(move)
    return str(move).replace(" ", "-") if kind in (Draw, Load, Take) else _VERBS[kind]


def first_forks(position: Position) -> Forks:
    """Before a turn, or after its draw. Each has two moves at most of a price, out of hundreds."""
    if position.mover is None or position.drawn:
        return {first_key(move): [move] for move in legal_moves(position)}
    forks = {first_key(move): [move] for move in truck_moves(position)}
    for kind, actions in money_actions(position, position.mover):
        if some := list(islice(actions, 2)):
            forks.setdefault(_VERBS[kind], []).extend(some)
    return forks


def moves_behind(position: Position, key: str) -> Iterator[Move]:
    """The legal moves to which this first choice leads."""
    kind = _KINDS.get(key.partition("-")[0])
    moves = legal_moves_with(position, kind) if kind else ()
    return (move for move in moves if first_key(move) == key)


@lru_cache(maxsize=64)
def routes_at(position: Position, key: str | None = None) -> Routes:
    """All, or those through one first choice. Kept, since each suggestion for a move asks."""
    return Routes(legal_moves(position) if key is None else list(moves_behind(position, key)))


@lru_cache(maxsize=1024)
def _route(move: Move, *, by_seller: bool) -> Path:
    first = first_key(move)
    match move:
        case Draw() | Load() | Take() | Expand():
            return (first,)
        case Put(tile, place):
            return (first, tile, place)
        case Hire(post):
            return (first, post)
        case MoveTile(tile, source, place):
            return (first, f"{source}-{tile}", place)
        case MoveWorker(source, post):
            return (first, source, post)
        case Swap(enclosure, other, species):
            return (first, f"{enclosure}-{species or other}")
        case Buy(seller, tile, place):
            offer = (f"{seller}-{tile}", place)
            return (first, f"seat-{seller}", *offer) if by_seller else (first, *offer)
        case Discard(tile):
            return (first, tile)
        case Build(spaces):
            return (first, SHAPES[grid.shape_of(spaces)], "+".join(spaces))


def _is_spot(key: str, move: Move) -> bool:
    """An enclosure has the name of a space too."""
    in_zoo = isinstance(move, Put | MoveTile | Buy) and SORT[move.tile] == ZOO
    return not in_zoo and key.partition("+")[0] in grid.COORDINATES


def _letter(index: int) -> str:
    """A to Z, then AA, BB and so on."""
    laps, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] * (laps + 1)
