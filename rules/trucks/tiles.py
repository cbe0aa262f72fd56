"""The tiles in the two boxes. A tile is its name in the notation, such as `zebra-m`."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal

Tile = str
Kind = str
"""What a tile is, marks aside: a species, one of the four stalls, or `coin`."""
Sort = Literal["zoo", "aqua"]
Mark = Literal["m", "f", "young", "fish", "bolt"]

ZOO: Final = "zoo"
AQUA: Final = "aqua"
COIN: Final = "coin"
STALLS = ("stall-a", "stall-b", "stall-c", "stall-d")
ZOO_SPECIES = (
    "flamingo",
    "camel",
    "leopard",
    "elephant",
    "panda",
    "chimpanzee",
    "zebra",
    "kangaroo",
)
PERFORMERS = ("dolphin", "orca", "sealion")
"""Always in play, and the only animals that score for a trainer."""
FISH_EATERS = ("polarbear", "penguin", "turtle", "crocodile", "hippo")
SPECIES: Mapping[Sort, tuple[Kind, ...]] = {ZOO: ZOO_SPECIES, AQUA: PERFORMERS + FISH_EATERS}

_COPIES: Mapping[Kind, Mapping[Mark | None, int]] = {
    **{species: {None: 7, "m": 2, "f": 2, "young": 0} for species in ZOO_SPECIES},
    **{species: {None: 5, "bolt": 2, "m": 2, "f": 2, "young": 0} for species in PERFORMERS},
    **{species: {None: 1, "fish": 6, "m": 2, "f": 2, "young": 0} for species in FISH_EATERS},
    **{stall: {None: 3} for stall in STALLS},
}
_COINS: Mapping[Sort, int] = {ZOO: 12, AQUA: 10}


def tile_of(kind: Kind, mark: Mark | None) -> Tile:
    return f"{kind}-{mark}" if mark else kind


KIND: Mapping[Tile, Kind] = {
    COIN: COIN,
    **{tile_of(kind, mark): kind for kind, marks in _COPIES.items() for mark in marks},
}
MARK: Mapping[Tile, Mark | None] = {
    COIN: None,
    **{tile_of(kind, mark): mark for kind, marks in _COPIES.items() for mark in marks},
}
SORT: Mapping[Tile, Sort] = {
    tile: AQUA if kind in SPECIES[AQUA] else ZOO for tile, kind in KIND.items() if kind != COIN
}
"""Which board a tile goes on. Coins come in both sorts and go on neither."""


def whole_pile(sort: Sort, species: Iterable[Kind]) -> list[Tile]:
    """Every tile of a pile with these species, in alphabetical order."""
    kinds = (*species, *STALLS) if sort == ZOO else species
    tiles = [
        tile_of(kind, mark)
        for kind in kinds
        for mark, copies in _COPIES[kind].items()
        for _ in range(copies)
    ]
    return sorted(tiles + [COIN] * _COINS[sort])


def without(tiles: tuple[str, ...], tile: str) -> tuple[str, ...]:
    """The tiles less one copy of `tile`."""
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]


def breed(animals: tuple[Tile, ...]) -> tuple[tuple[Tile, ...], Tile | None]:
    """Let one pair among animals of a species breed: the animals afterwards, and their young."""
    species = KIND[animals[0]]
    male, female = f"{species}-m", f"{species}-f"
    if male not in animals or female not in animals:
        return animals, None
    after = list(animals)
    after[animals.index(male)] = after[animals.index(female)] = species
    return tuple(after), f"{species}-young"
