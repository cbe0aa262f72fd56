"""The geometry of a park: how much room each basin has, and which spaces keep it so."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.trucks import grid
from rules.trucks.grid import Space
from rules.trucks.park import Expansion, Park
from rules.trucks.tiles import KIND, Tile

NEXT_SPACE = 0.7
"""Each further space of a basin's room is needed this often, compared with the one before."""
OPEN_SIDE = 0.4
"""A basin at the park's edge can grow onto an expansion."""
SPRAWL = 0.1
"""What it costs that one more empty space is shut to other species."""
WALLED_IN = 5
"""A basin that cannot grow is as bad as this many such spaces."""
SITES_WEIGHED = 6

_ORDER = {space: index for index, space in enumerate(grid.COORDINATES)}

Area = frozenset[Space]


class Room(NamedTuple):
    spaces: int
    at_edge: bool


class _Plot(NamedTuple):
    """A park without its animals' names. Basins that may yet be begun are empty areas."""

    ground: Area
    empty: Area
    basins: tuple[Area, ...]

    def with_animal(self, basin: int, space: Space) -> "_Plot":
        basins = (*self.basins[:basin], self.basins[basin] | {space}, *self.basins[basin + 1 :])
        return _Plot(self.ground, self.empty - {space}, basins)

    def with_expansion(self, site: Expansion) -> "_Plot":
        basins = (*self.basins, frozenset()) if len(site) == len(grid.LARGE) else self.basins
        return _Plot(self.ground.union(site), self.empty.union(site), basins)


def rooms(park: Park) -> tuple[Room, ...]:
    """The room of each basin, and then of each that may yet be begun."""
    return _rooms(_plot(park))


def sprawl(park: Park) -> int:
    """The empty spaces that each basin shuts to other species, and more if it is walled in."""
    return _sprawl(_plot(park))


def best_spaces(park: Park, tile: Tile) -> tuple[Space, ...]:
    """The legal spaces for an animal, those that leave the most room first."""
    own = park.basin(KIND[tile])
    basin = park.basins.index(own) if own else len(park.basins)
    return _best_spaces(_plot(park), basin, park.places_for(tile))


def best_sites(park: Park, size: int) -> tuple[Expansion, ...]:
    """A few legal sites for an expansion, those that give the most room first."""
    return _best_sites(_plot(park), park.sites(size))


@lru_cache(maxsize=256)
def _plot(park: Park) -> _Plot:
    begun = tuple(frozenset(basin.spaces) for basin in park.basins)
    to_come: tuple[Area, ...] = (frozenset(),) * (park.basin_limit - len(begun))
    return _Plot(park.spaces, park.empty_spaces, begun + to_come)


@lru_cache(maxsize=256)
def _best_spaces(plot: _Plot, basin: int, spaces: tuple[Space, ...]) -> tuple[Space, ...]:
    def merit(space: Space) -> float:
        after = plot.with_animal(basin, space)
        return _ease(after) - SPRAWL * _sprawl(after)

    return tuple(sorted(spaces, key=merit, reverse=True)) if len(spaces) > 1 else spaces


@lru_cache(maxsize=256)
def _best_sites(plot: _Plot, sites: tuple[Expansion, ...]) -> tuple[Expansion, ...]:
    """Weighing every site is slow, so those beside the tightest basin, and no other, go first."""
    shores = [
        (grid.rim(basin), NEXT_SPACE**room.spaces)
        for basin, room in zip(plot.basins, _rooms(plot), strict=True)
    ]

    def promise(site: Expansion) -> float:
        needs = [need for shore, need in shores if not shore.isdisjoint(site)]
        return 2 * max(needs, default=0.0) - sum(needs)

    likely = sorted(sites, key=promise, reverse=True)[:SITES_WEIGHED]
    if any(len(site) == len(grid.LARGE) for site in likely):
        # A new basin may do better far from all the others.
        wet = frozenset().union(*(shore for shore, _ in shores))
        likely += [site for site in sites if wet.isdisjoint(site)][:SITES_WEIGHED]
    return tuple(sorted(likely, key=lambda site: _ease(plot.with_expansion(site)), reverse=True))


@lru_cache(maxsize=256)
def _sprawl(plot: _Plot) -> int:
    shores = [set(grid.rim(basin) & plot.empty) for basin in plot.basins if basin]
    walled_in = sum(not shore.difference(*_others(shores, shore)) for shore in shores)
    return sum(map(len, shores)) + WALLED_IN * walled_in


def _ease(plot: _Plot) -> float:
    """High when every basin has some room, rather than one having much."""
    return sum(
        1 - NEXT_SPACE**room.spaces * (1 - OPEN_SIDE * room.at_edge) for room in _rooms(plot)
    )


@lru_cache(maxsize=256)
def _rooms(plot: _Plot) -> tuple[Room, ...]:
    """Let the basins grow in turn, each along the walls, until none can."""
    shores = [set(grid.rim(basin)) for basin in plot.basins]
    allowed = [set(plot.empty).difference(*_others(shores, shore)) for shore in shores]
    empty, claimed = set(plot.empty), set[Space]().union(*plot.basins)
    grown = [0] * len(shores)
    growing = list(range(len(shores)))
    while growing:
        for basin in tuple(growing):
            shore = shores[basin]
            choices = allowed[basin] & shore if shore else allowed[basin]
            if not choices:
                growing.remove(basin)
                continue
            space = _snuggest(choices, empty) if shore else _remotest(choices, empty, claimed)
            claimed.add(space)
            grown[basin] += 1
            empty.remove(space)
            shore |= grid.TOUCHING[space]
            for other, spaces in enumerate(allowed):
                spaces.discard(space)
                if other != basin:
                    spaces -= grid.TOUCHING[space]
    closed = plot.ground | grid.ENTRANCE
    return tuple(
        Room(spaces, at_edge=bool(shore.difference(closed, *_others(shores, shore))))
        for spaces, shore in zip(grown, shores, strict=True)
    )


def _others(shores: list[set[Space]], own: set[Space]) -> Iterable[set[Space]]:
    return (shore for shore in shores if shore is not own)


def _snuggest(choices: set[Space], empty: set[Space]) -> Space:
    return min(choices, key=lambda space: (len(grid.TOUCHING[space] & empty), _ORDER[space]))


def _remotest(choices: set[Space], empty: set[Space], claimed: set[Space]) -> Space:
    """Where a new basin would begin: able to grow, far from the others, and in a corner."""
    points = [grid.COORDINATES[space] for space in claimed]

    def crowding(space: Space) -> tuple[bool, int, int, int]:
        beside, (column, row) = grid.TOUCHING[space], grid.COORDINATES[space]
        distance = min((abs(column - x) + abs(row - y) for x, y in points), default=0)
        return beside.isdisjoint(choices), -distance, len(beside & empty), _ORDER[space]

    return min(choices, key=crowding)
