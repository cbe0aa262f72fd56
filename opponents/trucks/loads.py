"""The rest of a round, reduced to what each truck is worth to each player who is still in it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from opponents.trucks.gains import Gains, Tiles
from rules.trucks.position import Truck, View
from rules.trucks.tiles import KIND, MARK, Sort, Tile, tile_of

Draws = Sequence[tuple[Tile, float]]
"""The tiles that may come from a pile, each with its chance."""


class Load:
    """A truck that nobody has taken. Equal ones are one object, so they compare quickly."""

    __slots__ = ("free", "gains", "grown", "sort", "tiles")

    def __init__(self, tiles: Tiles, free: int, sort: Sort | None, gains: list[float]) -> None:
        self.tiles, self.free, self.sort = tiles, free, sort
        self.gains = gains
        """By player: 0 is the mover, and the others follow in their order of play."""
        self.grown: dict[Tile, Load] = {}


Loads = tuple[Load, ...]


class Stakes:
    def __init__(self, players: Sequence[Gains], draws: Mapping[Sort, Draws], fresh: bool) -> None:
        """`fresh` says that nobody has taken a truck yet."""
        self.players = players
        self.draws = draws
        self.needs_both_sorts = fresh and len(draws) > 1
        self._loads: dict[tuple[Tiles, int, Sort | None], Load] = {}

    def load(self, truck: Truck) -> Load:
        tiles = tuple(sorted(truck.tiles))
        key = tiles, truck.size - len(tiles), truck.sort
        if key not in self._loads:
            self._loads[key] = Load(*key, [player.of(tiles) for player in self.players])
        return self._loads[key]

    def grown(self, load: Load, tile: Tile, sort: Sort) -> Load:
        """The truck with one more tile."""
        # A coin comes in either sort, and decides that of an empty truck.
        name = tile if load.sort else sort + tile
        grown = load.grown.get(name)
        if grown is None:
            key = tuple(sorted((*load.tiles, tile))), load.free - 1, sort
            grown = self._loads.get(key)
            if grown is None:
                pairs = zip(load.gains, self.players, strict=True)
                gains = [gain + player.added(load.tiles, tile) for gain, player in pairs]
                grown = self._loads[key] = Load(*key, gains)
            load.grown[name] = grown
        return grown

    def awaited(self, loads: Loads) -> Sequence[Sort]:
        """The sorts that need a truck before any is taken. Ask only while none has been."""
        if not self.needs_both_sorts:
            return ()
        served = [load.sort for load in loads]
        return [sort for sort in self.draws if sort not in served]


def accepting(loads: Loads, sort: Sort, awaited: Sequence[Sort]) -> list[int]:
    """The places among `loads` of those that would accept a tile of this sort."""
    kept = awaited and sort not in awaited and sum(not load.sort for load in loads) == 1
    return [
        place
        for place, load in enumerate(loads)
        if load.free and (load.sort == sort or not (load.sort or kept))
    ]


def likely_draws(view: View) -> dict[Sort, Draws]:
    """A kind's commonest tile stands for all of it, but for those whose mate is in sight."""
    position = view.position
    in_sight = {tile for truck in position.trucks for tile in truck.tiles}
    for player in position.players:
        enclosures = player.zoo.enclosures if player.zoo else ()
        in_sight.update(*(enclosure.animals for enclosure in enclosures))
        in_sight.update(*(basin.animals for basin in player.park.basins) if player.park else ())
    wanted = {
        tile_of(KIND[tile], "f" if MARK[tile] == "m" else "m")
        for tile in in_sight
        if MARK[tile] in ("m", "f")
    }
    draws: dict[Sort, Draws] = {}
    for pile, unseen in zip(position.piles, view.unseen, strict=True):
        if pile.in_play:
            copies = Counter(tile if tile in wanted else _usual(tile) for tile in unseen)
            draws[pile.sort] = [(tile, count / len(unseen)) for tile, count in copies.items()]
    return draws


def _usual(tile: Tile) -> Tile:
    with_fish = tile_of(KIND[tile], "fish")
    return with_fish if with_fish in KIND else KIND[tile]
