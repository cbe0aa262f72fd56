"""For each kind of tile: who has room for it, who has it in store, and whom it would hurt."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.trucks import grid
from rules.trucks.grid import Space
from rules.trucks.park import MANAGER, Expansion, Park
from rules.trucks.position import Player, Position
from rules.trucks.score import MANAGED_PENALTY, PENALTY
from rules.trucks.tiles import COIN, KIND, MARK, SORT, STALLS, ZOO, Kind, Mark, Tile
from rules.trucks.zoo import Zoo

_SEXES: tuple[Mark, ...] = ("m", "f")


class Fit(StrEnum):
    """What one tile would do for a player, as their boards stand."""

    HELPS = "helps"
    """A coin, a stall with a space, or an animal that can join its kind."""
    STARTS = "starts"
    """It would take up an empty enclosure, or begin a basin."""
    HARMLESS = "harmless"
    """It would be stored with others of its kind, which costs no more."""
    HURTS = "hurts"
    """It would be a new kind in the barn or the depot."""


class Lodging(NamedTuple):
    """How one player is placed for a species or a kind of stall."""

    kind: Kind
    shown: int
    """How many are on show."""
    room: int
    """How many more could join those. For a stall, the free stall spaces."""
    fresh_room: int
    """How many an empty enclosure or a new basin could hold."""
    singles: tuple[Mark, ...]
    """The sexes that wait for a mate where there is room for one."""
    stored: int
    on_top: bool = False
    """Whether one lies on top of the depot, where it can be bought."""

    @property
    def fit(self) -> Fit:
        if self.room:
            return Fit.HELPS
        if self.fresh_room:
            return Fit.STARTS
        return Fit.HARMLESS if self.stored else Fit.HURTS


def fit(player: Player, tile: Tile) -> Fit:
    """As its kind's `Lodging` would say, without measuring the room."""
    if tile == COIN:
        return Fit.HELPS
    kind, board = KIND[tile], _board(player, tile)
    places = board.places_for(tile)
    if not places:
        stored = board.depot if isinstance(board, Park) else board.barn
        return Fit.HARMLESS if kind in map(KIND.get, stored) else Fit.HURTS
    if isinstance(board, Park):
        return Fit.HELPS if board.basin(kind) else Fit.STARTS
    joins = kind in STALLS or any(board.enclosure(place).animals for place in places)
    return Fit.HELPS if joins else Fit.STARTS


def lodging(player: Player, kind: Kind) -> Lodging:
    return lodging_on(_board(player, kind), kind)


def lodging_on(board: Zoo | Park, kind: Kind) -> Lodging:
    if isinstance(board, Park):
        return _in_park(board, kind)
    return _for_stall(board, kind) if kind in STALLS else _in_zoo(board, kind)


def penalty(position: Position, player: Player, kind: Kind) -> int:
    """What it costs the player to have this kind in store."""
    is_managed = player.park is not None and MANAGER in player.park.coworkers
    is_covered = kind not in STALLS or position.manager_covers_stalls
    return MANAGED_PENALTY if is_managed and is_covered else PENALTY


def empty_enclosures(zoo: Zoo) -> tuple[int, ...]:
    """Their sizes."""
    return tuple(each.plan.spaces for each in zoo.enclosures if not each.animals)


def basins_to_spare(park: Park) -> int:
    """How many more are allowed, if there is a clear space to begin one on."""
    return park.basin_limit - len(park.basins) if _clear_spaces(park, None) else 0


@lru_cache(maxsize=128)
def room_for_a_basin(park: Park) -> int:
    """How many animals a new basin could hold, if one is allowed."""
    clear, widest = _clear_spaces(park, None) if basins_to_spare(park) else frozenset(), 0
    while clear:
        first = min(clear)
        patch = _reach([first], clear) | {first}
        clear, widest = clear - patch, max(widest, len(patch))
    return widest


def inlets(park: Park, site: Expansion) -> dict[Kind, Space]:
    """By species, a space of its basin from which it could grow straight onto the site."""
    built = replace(park, expansions=(*park.expansions, site))
    return {
        basin.species: min(grid.rim(reached).intersection(basin.spaces))
        for basin in park.basins
        if (reached := set(site).intersection(built.places_for(basin.species)))
    }


def _board(player: Player, tile: Tile) -> Zoo | Park:
    board = player.zoo if SORT[tile] == ZOO else player.park
    assert board
    return board


def _for_stall(zoo: Zoo, kind: Kind) -> Lodging:
    shown = sum(each.stalls.count(kind) for each in zoo.enclosures)
    free = sum(each.plan.stall_spaces - len(each.stalls) for each in zoo.enclosures)
    return Lodging(kind, shown, free, 0, (), zoo.barn.count(kind))


def _in_zoo(zoo: Zoo, kind: Kind) -> Lodging:
    homes = [each for each in zoo.enclosures if each.species == kind]
    return Lodging(
        kind,
        shown=sum(len(home.animals) for home in homes),
        room=sum(home.room for home in homes),
        fresh_room=max(empty_enclosures(zoo), default=0),
        singles=_sexes([animal for home in homes if home.room for animal in home.animals]),
        stored=sum(KIND[tile] == kind for tile in zoo.barn),
    )


@lru_cache(maxsize=256)
def _in_park(park: Park, kind: Kind) -> Lodging:
    stack = [KIND[tile] for tile in park.depot]
    stored, on_top = stack.count(kind), stack[-1:] == [kind]
    if basin := park.basin(kind):
        room = len(_reach(basin.spaces, _clear_spaces(park, kind)))
        singles = _sexes(basin.animals) if room else ()
        return Lodging(kind, len(basin.animals), room, 0, singles, stored, on_top)
    return Lodging(kind, 0, 0, room_for_a_basin(park), (), stored, on_top)


def _clear_spaces(park: Park, kind: Kind | None) -> frozenset[Space]:
    """The empty spaces that touch no other species."""
    strangers = (space for each in park.basins if each.species != kind for space in each.spaces)
    return park.empty_spaces - grid.rim(strangers)


def _reach(spaces: Sequence[Space], clear: frozenset[Space]) -> frozenset[Space]:
    """The clear spaces that a basin on these could spread to, one animal at a time."""
    reached, edge = frozenset[Space](), grid.rim(spaces) & clear
    while edge:
        reached |= edge
        edge = grid.rim(edge) & clear - reached
    return reached


def _sexes(animals: Sequence[Tile]) -> tuple[Mark, ...]:
    marks = {MARK[animal] for animal in animals}
    return tuple(sex for sex in _SEXES if sex in marks)
