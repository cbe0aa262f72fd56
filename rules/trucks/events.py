"""What happens in a truck game. All of it is public, and it accounts for every tile and coin.

Events are stored under their class names, so those names and their fields never change.
"""

from typing import Literal

from msgspec import Struct

from rules.game import Seat
from rules.trucks.moves import Place
from rules.trucks.park import Expansion, Post
from rules.trucks.tiles import Sort, Tile


class _Event(Struct, frozen=True, tag=True):
    pass


class Drew(_Event, frozen=True):
    seat: Seat
    tile: Tile
    sort: Sort


class ReserveOpened(_Event, frozen=True):
    sort: Sort


class Loaded(_Event, frozen=True):
    seat: Seat
    tile: Tile
    truck: int


class Took(_Event, frozen=True):
    seat: Seat
    truck: int
    tiles: tuple[Tile, ...]


class Placed(_Event, frozen=True):
    """A tile from a truck, or a young, was put down."""

    seat: Seat
    tile: Tile
    place: Place


class Born(_Event, frozen=True):
    """A pair at `place` became plain tiles. Their young is `Placed` next."""

    seat: Seat
    tile: Tile
    place: Place


class Filled(_Event, frozen=True):
    seat: Seat
    enclosure: Place


class Earned(_Event, frozen=True):
    seat: Seat
    coins: int
    source: Literal["truck", "enclosure", "basin", "sale"]


class Spent(_Event, frozen=True):
    seat: Seat
    coins: int


class Moved(_Event, frozen=True):
    seat: Seat
    tile: Tile
    source: Place
    place: Place


class Swapped(_Event, frozen=True):
    seat: Seat
    enclosure: Place
    other: Place
    left: tuple[Tile, ...]
    """The animals that left `enclosure` for `other`."""
    arrived: tuple[Tile, ...]


class Bought(_Event, frozen=True):
    seat: Seat
    seller: Seat
    tile: Tile
    place: Place


class Discarded(_Event, frozen=True):
    seat: Seat
    tile: Tile


class Expanded(_Event, frozen=True):
    seat: Seat
    enclosure: Place


class Built(_Event, frozen=True):
    seat: Seat
    spaces: Expansion


class CoworkerCame(_Event, frozen=True):
    """A basin earned a coworker, who is `Hired` or lost before the next tile."""

    seat: Seat


class Hired(_Event, frozen=True):
    seat: Seat
    post: Post


class CoworkerLost(_Event, frozen=True):
    seat: Seat


class CoworkerMoved(_Event, frozen=True):
    seat: Seat
    source: Post
    post: Post


class RoundEnded(_Event, frozen=True):
    round: int
    left_behind: tuple[Tile, ...]
    """What lay on the truck that nobody took. It leaves the game."""


class PileClosed(_Event, frozen=True):
    sort: Sort


class GameEnded(_Event, frozen=True):
    pass


Event = (
    Drew
    | ReserveOpened
    | Loaded
    | Took
    | Placed
    | Born
    | Filled
    | Earned
    | Spent
    | Moved
    | Swapped
    | Bought
    | Discarded
    | Expanded
    | Built
    | CoworkerCame
    | Hired
    | CoworkerLost
    | CoworkerMoved
    | RoundEnded
    | PileClosed
    | GameEnded
)
