"""The moves of the truck games. `str(move)` is the standard notation."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from rules.game import Seat
from rules.trucks.park import Expansion, Post
from rules.trucks.tiles import Kind, Sort, Tile

Place = str
"""An enclosure, a space of the park, `barn` or `depot`. For `e5` the tile tells which."""

SELLERS_SHARE = 1
BUILD_COSTS: Mapping[int, int] = {3: 1, 4: 2}
"""By the number of spaces."""


class Draw(Struct, frozen=True):
    sort: Sort

    def __str__(self) -> str:
        return f"draw {self.sort}"


class Load(Struct, frozen=True):
    truck: int

    def __str__(self) -> str:
        return f"load {self.truck}"


class Take(Struct, frozen=True):
    truck: int

    def __str__(self) -> str:
        return f"take {self.truck}"


class Put(Struct, frozen=True):
    tile: Tile
    place: Place

    def __str__(self) -> str:
        return f"put {self.tile} {self.place}"


class Hire(Struct, frozen=True):
    post: Post

    def __str__(self) -> str:
        return f"hire {self.post}"


class MoveTile(Struct, frozen=True):
    cost: ClassVar[int] = 1
    tile: Tile
    source: Place
    place: Place

    def __str__(self) -> str:
        return f"move {self.tile} {self.source} {self.place}"


class MoveWorker(Struct, frozen=True):
    cost: ClassVar[int] = 1
    source: Post
    post: Post

    def __str__(self) -> str:
        return f"move worker {self.source} {self.post}"


class Swap(Struct, frozen=True):
    cost: ClassVar[int] = 1
    enclosure: Place
    other: Place
    species: Kind | None = None
    """Which animals leave the barn, if `other` is the barn."""

    def __str__(self) -> str:
        return " ".join(filter(None, ("swap", self.enclosure, self.other, self.species)))


class Buy(Struct, frozen=True):
    cost: ClassVar[int] = 2
    seller: Seat
    tile: Tile
    place: Place

    def __str__(self) -> str:
        return f"buy {self.seller} {self.tile} {self.place}"


class Discard(Struct, frozen=True):
    cost: ClassVar[int] = 2
    tile: Tile

    def __str__(self) -> str:
        return f"discard {self.tile}"


class Expand(Struct, frozen=True):
    cost: ClassVar[int] = 3

    def __str__(self) -> str:
        return "expand"


class Build(Struct, frozen=True):
    spaces: Expansion

    @property
    def cost(self) -> int:
        return BUILD_COSTS[len(self.spaces)]

    def __str__(self) -> str:
        return " ".join(("build", *self.spaces))


MoneyAction = MoveTile | MoveWorker | Swap | Buy | Discard | Expand | Build
Move = Draw | Load | Take | Put | Hire | MoneyAction
