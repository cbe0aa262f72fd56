"""A truck game's position, which is all public, and the order of the piles, which is not."""

from msgspec import Struct

from rules.game import Seat
from rules.trucks.park import Park
from rules.trucks.tiles import Kind, Sort, Tile
from rules.trucks.zoo import Zoo

RESERVE = 15


class Player(Struct, frozen=True, cache_hash=True):
    coins: int
    zoo: Zoo | None = None
    park: Park | None = None


class Truck(Struct, frozen=True):
    size: int
    tiles: tuple[Tile, ...] = ()
    sort: Sort | None = None
    """Set by the first tile, and kept for the round even after the truck is taken."""
    taken_by: Seat | None = None

    @property
    def has_room(self) -> bool:
        return self.taken_by is None and len(self.tiles) < self.size


class Pile(Struct, frozen=True):
    sort: Sort
    species: tuple[Kind, ...]
    left: int
    """Tiles not yet drawn, the reserve included."""
    in_play: bool = True

    @property
    def in_last_round(self) -> bool:
        return self.in_play and self.left < RESERVE


class Drawn(Struct, frozen=True):
    tile: Tile
    sort: Sort


class Position(Struct, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    trucks: tuple[Truck, ...]
    piles: tuple[Pile, ...]
    manager_covers_stalls: bool = True
    round: int = 1
    turn: int = 1
    mover: Seat | None = 1
    """None once the game is over."""

    # What the mover still has to do this turn.
    drawn: Drawn | None = None
    young: Tile | None = None
    coworkers_due: int = 0
    unloaded: tuple[Tile, ...] = ()

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def mid_turn(self) -> bool:
        return bool(self.drawn or self.young or self.coworkers_due or self.unloaded)

    @property
    def last_round(self) -> bool:
        """Whether the game ends with this round."""
        return self.mover is not None and all(pile.left < RESERVE for pile in self.piles)

    @property
    def sorts_in_play(self) -> list[Sort]:
        return [pile.sort for pile in self.piles if pile.in_play]

    @property
    def sorts_awaited(self) -> list[Sort]:
        """With two piles in play, the sorts that have no truck yet this round."""
        if len(self.piles) < 2 or len(sorts := self.sorts_in_play) < 2:
            return []
        served = [truck.sort for truck in self.trucks]
        return [sort for sort in sorts if sort not in served]

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def has_truck(self, seat: Seat) -> bool:
        return any(truck.taken_by == seat for truck in self.trucks)

    def kept_for(self) -> Sort | None:
        """The sort that the last empty truck is being kept for, if it is."""
        awaited = self.sorts_awaited
        if awaited and sum(truck.sort is None for truck in self.trucks) == 1:
            return awaited[0]
        return None

    def trucks_for(self, sort: Sort) -> list[int]:
        """The numbers of the trucks that would accept a tile of this sort."""
        empty_goes_to = self.kept_for() or sort
        return [
            number
            for number, truck in enumerate(self.trucks, 1)
            if truck.has_room and (truck.sort or empty_goes_to) == sort
        ]


class State(Struct, frozen=True):
    position: Position
    piles: tuple[tuple[Tile, ...], ...]
    """For each of the position's piles, what is left of it, in drawing order."""


class View(Struct, frozen=True):
    position: Position
    unseen: tuple[tuple[Tile, ...], ...]
    """What is left of each pile, in alphabetical order: anyone can work that out by counting."""
