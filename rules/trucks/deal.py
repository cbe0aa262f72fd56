"""Setting up a truck game, from a seed or from whole piles."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.chance import Chance
from rules.game import Setup
from rules.refusal import BadSetup
from rules.trucks.park import Park
from rules.trucks.position import Pile, Player, Position, State, Truck
from rules.trucks.tiles import (
    AQUA,
    KIND,
    PERFORMERS,
    SPECIES,
    ZOO,
    Kind,
    Sort,
    Tile,
    whole_pile,
)
from rules.trucks.zoo import Zoo

_ALWAYS_IN_PLAY: Mapping[Sort, tuple[Kind, ...]] = {ZOO: (), AQUA: PERFORMERS}


def deal(sorts: tuple[Sort, ...], setup: Setup) -> State:
    count = setup.players
    piles = tuple(_pile(sort, setup) for sort in sorts)
    player = Player(
        coins=2 if ZOO in sorts else 1,
        zoo=Zoo() if ZOO in sorts else None,
        park=Park() if AQUA in sorts else None,
    )
    position = Position(
        players=(player,) * count,
        trucks=(Truck(3), Truck(2), Truck(1)) if count == 2 else (Truck(3),) * count,
        piles=tuple(
            Pile(sort, _species_in(sort, tiles), len(tiles))
            for sort, tiles in zip(sorts, piles, strict=True)
        ),
        manager_covers_stalls=setup.options.get("manager_covers_stalls", True),
    )
    return State(position, piles)


def _pile(sort: Sort, setup: Setup) -> tuple[Tile, ...]:
    species_count = setup.players + 3
    if setup.piles is not None:
        if sort not in setup.piles:
            raise BadSetup("pile-missing", sort=sort)
        return _checked(sort, setup.piles[sort], species_count)
    if setup.seed is None:
        raise BadSetup("no-chance")
    chance = Chance(setup.seed, sort)
    always = _ALWAYS_IN_PLAY[sort]
    others = chance.shuffled(species for species in SPECIES[sort] if species not in always)
    return tuple(chance.shuffled(whole_pile(sort, (*always, *others)[:species_count])))


def _checked(sort: Sort, given: Sequence[str], species_count: int) -> tuple[Tile, ...]:
    tiles = tuple(tile.strip().lower() for tile in given)
    for tile in tiles:
        if tile not in KIND:
            raise BadSetup("pile-unknown-tile", sort=sort, word=tile)
    species = {*_species_in(sort, tiles), *_ALWAYS_IN_PLAY[sort]}
    if len(species) != species_count:
        raise BadSetup("pile-species", sort=sort, found=len(species), wanted=species_count)
    found, wanted = Counter(tiles), Counter(whole_pile(sort, species))
    for tile in sorted(found | wanted):
        if found[tile] != wanted[tile]:
            raise BadSetup(
                "pile-copies", sort=sort, word=tile, found=found[tile], wanted=wanted[tile]
            )
    return tiles


def _species_in(sort: Sort, tiles: Sequence[Tile]) -> tuple[Kind, ...]:
    kinds = {KIND[tile] for tile in tiles}
    return tuple(species for species in SPECIES[sort] if species in kinds)
