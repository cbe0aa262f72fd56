"""A player's water park: basins, expansions, coworkers and the depot."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from rules.trucks import grid
from rules.trucks.grid import Space
from rules.trucks.tiles import KIND, Kind, Tile

DEPOT: Final = "depot"
CASHIER: Final = "cashier"
KEEPER: Final = "keeper"
MANAGER: Final = "manager"
JOBS: Mapping[str, int] = {CASHIER: 2, KEEPER: 2, MANAGER: 1}
"""How many coworkers each job takes. Trainers are limited only by empty spaces."""

Post = str
"""Where a coworker works: one of the `JOBS`, or the space that a trainer fills."""
Expansion = tuple[Space, ...]

FIRST_BASINS = 3
EXPANSIONS_OF_A_SIZE = 2
COIN_AT = (3, 6, 9, 12)
COWORKER_AT = (5, 10)


class Basin(Struct, frozen=True, cache_hash=True):
    """One species' animals and their spaces, both in order of arrival."""

    spaces: tuple[Space, ...]
    animals: tuple[Tile, ...]

    @property
    def species(self) -> Kind:
        return KIND[self.animals[0]]


class Park(Struct, frozen=True, cache_hash=True):
    basins: tuple[Basin, ...] = ()
    expansions: tuple[Expansion, ...] = ()
    coworkers: tuple[Post, ...] = ()
    depot: tuple[Tile, ...] = ()
    """From the bottom of the stack to its top."""

    @property
    def spaces(self) -> frozenset[Space]:
        return grid.FIRST_SPACES.union(*self.expansions)

    @property
    def animals(self) -> dict[Space, Tile]:
        return {
            space: animal
            for basin in self.basins
            for space, animal in zip(basin.spaces, basin.animals, strict=True)
        }

    @property
    def trainers(self) -> list[Space]:
        return [post for post in self.coworkers if post not in JOBS]

    @property
    def empty_spaces(self) -> frozenset[Space]:
        return self.spaces.difference(self.coworkers, *(basin.spaces for basin in self.basins))

    @property
    def basin_limit(self) -> int:
        return FIRST_BASINS + self.built(len(grid.LARGE))

    def built(self, size: int) -> int:
        """How many expansions of that many spaces the park has."""
        return [*map(len, self.expansions)].count(size)

    def left_to_build(self, size: int) -> int:
        return EXPANSIONS_OF_A_SIZE - self.built(size)

    def basin(self, species: Kind) -> Basin | None:
        for basin in self.basins:
            if KIND[basin.animals[0]] == species:
                return basin
        return None

    def places_for(self, tile: Tile) -> tuple[Space, ...]:
        """The spaces on which an animal may be put."""
        own = self.basin(KIND[tile])
        if own is None and len(self.basins) >= self.basin_limit:
            return ()
        others = tuple([basin.spaces for basin in self.basins if basin is not own])
        return _places(self.expansions, self.coworkers, own.spaces if own else (), others)

    def open_posts(self) -> list[Post]:
        jobs = [job for job, most in JOBS.items() if self.coworkers.count(job) < most]
        return [*jobs, *grid.in_reading_order(self.empty_spaces)]

    def sites(self, size: int) -> tuple[Expansion, ...]:
        """Where an expansion of that many spaces may be built, if one is left."""
        return _sites(self.spaces, size) if self.left_to_build(size) else ()

    def with_basin(self, basin: Basin) -> "Park":
        """With this basin in place of its species' old one, or as a new one."""
        if self.basin(basin.species) is None:
            return replace(self, basins=(*self.basins, basin))
        basins = (basin if old.species == basin.species else old for old in self.basins)
        return replace(self, basins=tuple(basins))


@lru_cache(maxsize=1024)
def _places(
    expansions: tuple[Expansion, ...],
    coworkers: tuple[Post, ...],
    own: tuple[Space, ...],
    others: tuple[tuple[Space, ...], ...],
) -> tuple[Space, ...]:
    """Where the basin on the spaces `own` may grow, or with none begin."""
    strangers = sum(others, ())
    ground = grid.FIRST_SPACES.union(*expansions)
    spaces = ground.difference(coworkers, own, strangers, grid.rim(strangers))
    return grid.in_reading_order(spaces & grid.rim(own) if own else spaces)


@lru_cache(maxsize=256)
def _sites(spaces: frozenset[Space], size: int) -> tuple[Expansion, ...]:
    taken = spaces | grid.ENTRANCE
    beside = grid.rim(spaces) - taken
    shapes = (grid.LARGE,) if size == len(grid.LARGE) else grid.SMALL
    return tuple(
        site
        for shape in shapes
        for site in sorted(grid.layings(shape, beside), key=lambda s: grid.COORDINATES[s[0]][::-1])
        if taken.isdisjoint(site)
    )
