"""The traits of a player's boards that `normal` overlooks or may misjudge, each as a number."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from opponents.trucks.layout import rooms, sprawl
from opponents.trucks.outlook import Outlook
from opponents.trucks.zoo import growth, stall_hopes
from rules.trucks.grid import LARGE
from rules.trucks.moves import MoveWorker
from rules.trucks.park import (
    CASHIER,
    COWORKER_AT,
    JOBS,
    KEEPER,
    MANAGER,
    Park,
)
from rules.trucks.tiles import AQUA, KIND, MARK, PERFORMERS, ZOO, Kind, Tile
from rules.trucks.zoo import PLANS, Enclosure, Zoo, most_enclosures

POCKET_MONEY = 5
"""Coins beyond these are a hoard."""


class ZooTraits(NamedTuple):
    hopes: float
    stall_hopes: float
    points: int
    animals: int
    empty: int
    full: int
    unmated: int
    stall_spaces: int
    barn_species: int
    barn_stalls: int
    barn_singles: int
    barn_tiles: int
    barn_movable: int
    threats: float
    """How many species are likely to come that have no room, and are not in the barn yet."""
    overflow: float
    best_swap: float
    expansions_left: int
    crowded: bool
    """Whether an expansion is left, and there is no empty enclosure."""
    herd_for_expansion: int


class ParkTraits(NamedTuple):
    hopes: float
    animals: int
    arrivals: float
    coworkers_to_come: float
    fish: int
    fish_for_keepers: float
    performers: int
    performers_for_trainers: float
    unmated: int
    basins_left: int
    sprawl: int
    shortage: float
    """How many animals are likely to come that their basin has no room for."""
    threats: float
    cashiers: int
    keepers: int
    manager: bool
    trainers: int
    depot_species: int
    depot_tiles: int
    depot_movable: bool
    small_left: int
    large_left: int


class PurseTraits(NamedTuple):
    coins: int
    first_coin: bool
    second_coin: bool
    third_coin: bool
    saved_for_enclosure: int
    saved_for_basin: int
    saved_for_cashier: float
    with_cashiers: int
    for_swap: float
    for_barn: int


class JointTraits(NamedTuple):
    """What only the combined game has: one purse and one staff serve both boards."""

    hoard: int
    cashiers: int
    manager: bool
    managed_barn: int
    """The kinds in the barn, if there is a manager."""
    managed_depot: int
    managed_threats: float
    jobs_to_come: float
    """What the coworkers who are likely to come would score in the best open job."""
    best_transfer: int
    """What a coworker would gain by changing to that job."""
    depot_species: int
    depot_movable: bool
    """The depot can still be cleared when only the zoo's pile is left."""


def zoo_traits(zoo: Zoo, hopes: float, players: int, outlook: Outlook) -> ZooTraits:
    enclosures, herds = zoo.enclosures, zoo.herds_in_barn()
    barn = [KIND[tile] for tile in zoo.barn]
    animals = [animal for enclosure in enclosures for animal in enclosure.animals]
    room: dict[Kind | None, int] = {}
    for enclosure in enclosures:
        room[enclosure.species] = room.get(enclosure.species, 0) + enclosure.room
    empty = sum([not enclosure.animals for enclosure in enclosures])
    threats = overflow = 0.0
    for species in outlook.species[ZOO]:
        if species not in herds:
            odds = outlook.arrivals(species)
            if species in room:
                overflow += sum(odds[room[species] + 1 :])
            else:
                threats += 1 - odds[0]
    left = most_enclosures(players) - len(enclosures)
    return ZooTraits(
        hopes=hopes,
        stall_hopes=stall_hopes(tuple([one.stalls for one in enclosures]), outlook),
        points=sum([enclosure.points for enclosure in enclosures]),
        animals=len(animals),
        empty=empty,
        full=sum([not enclosure.room for enclosure in enclosures]),
        unmated=_unmated(animals),
        stall_spaces=sum([one.plan.stall_spaces - len(one.stalls) for one in enclosures]),
        barn_species=len(herds),
        barn_stalls=len({*barn}) - len(herds),
        barn_singles=sum([barn.count(kind) == 1 for kind in barn]),
        barn_tiles=len(barn),
        barn_movable=sum([bool(empty or room.get(species)) for species in herds]),
        threats=max(0.0, threats - empty),
        overflow=overflow,
        best_swap=_best_swap(zoo, herds, outlook),
        expansions_left=left,
        crowded=bool(left and not empty),
        herd_for_expansion=max(map(len, herds.values()), default=0) if left else 0,
    )


def park_traits(park: Park, hopes: float, outlook: Outlook) -> ParkTraits:
    animals = [animal for basin in park.basins for animal in basin.animals]
    fish = sum([MARK[animal] == "fish" for animal in animals])
    performers = sum([KIND[one] in PERFORMERS and MARK[one] != "bolt" for one in animals])
    arrivals = coworkers = shortage = 0.0
    for basin, room in zip(park.basins, rooms(park), strict=False):
        more, hired, too_many = _basin_outlook(basin.animals, room.spaces, outlook)
        arrivals, coworkers, shortage = arrivals + more, coworkers + hired, shortage + too_many
    stored = {KIND[tile] for tile in park.depot}
    homeless = outlook.newcomers(AQUA, [*stored, *[basin.species for basin in park.basins]])
    basins_left = park.basin_limit - len(park.basins)
    return ParkTraits(
        hopes=hopes,
        animals=len(animals),
        arrivals=arrivals,
        coworkers_to_come=coworkers,
        fish=fish,
        fish_for_keepers=fish * min(coworkers, 2 - park.coworkers.count(KEEPER)),
        performers=performers,
        performers_for_trainers=performers * coworkers,
        unmated=_unmated(animals),
        basins_left=basins_left,
        sprawl=sprawl(park),
        shortage=shortage,
        threats=sum([1 - outlook.arrivals(species)[0] for species in homeless[basins_left:]]),
        cashiers=park.coworkers.count(CASHIER),
        keepers=park.coworkers.count(KEEPER),
        manager=MANAGER in park.coworkers,
        trainers=len(park.trainers),
        depot_species=len(stored),
        depot_tiles=len(park.depot),
        depot_movable=bool(park.depot and park.places_for(park.depot[-1])),
        small_left=park.left_to_build(len(LARGE) - 1),
        large_left=park.left_to_build(len(LARGE)),
    )


def purse_traits(coins: int, zoo: ZooTraits | None, park: ParkTraits | None) -> PurseTraits:
    return PurseTraits(
        coins=coins,
        first_coin=coins >= 1,
        second_coin=coins >= 2,
        third_coin=coins >= 3,
        saved_for_enclosure=min(coins, 3) if zoo and zoo.expansions_left else 0,
        saved_for_basin=min(coins, 2) if park and park.large_left and not park.basins_left else 0,
        saved_for_cashier=coins * min(park.coworkers_to_come, 2 - park.cashiers) if park else 0,
        with_cashiers=coins * park.cashiers if park else 0,
        for_swap=zoo.best_swap if zoo and coins else 0,
        for_barn=min(coins // 2, zoo.barn_singles) if zoo else 0,
    )


def joint_traits(coins: int, zoo: ZooTraits, park: ParkTraits) -> JointTraits:
    barn = zoo.barn_species + zoo.barn_stalls
    jobs = (
        (CASHIER, park.cashiers, coins),
        (KEEPER, park.keepers, park.fish),
        (MANAGER, park.manager, barn + park.depot_species),
    )
    best_open = max([points for job, staff, points in jobs if staff < JOBS[job]], default=0)
    worst_held = min([points for _, staff, points in jobs if staff], default=best_open)
    return JointTraits(
        hoard=max(0, coins - POCKET_MONEY),
        cashiers=park.cashiers,
        manager=park.manager,
        managed_barn=park.manager * barn,
        managed_depot=park.manager * park.depot_species,
        managed_threats=park.manager * (zoo.threats + zoo.overflow + park.threats),
        jobs_to_come=park.coworkers_to_come * best_open,
        best_transfer=max(0, best_open - worst_held - MoveWorker.cost) if coins else 0,
        depot_species=park.depot_species,
        depot_movable=park.depot_movable,
    )


def _unmated(animals: list[Tile]) -> int:
    return sum([MARK[animal] in ("m", "f") for animal in animals])


def _best_swap(zoo: Zoo, herds: dict[Kind, tuple[Tile, ...]], outlook: Outlook) -> float:
    """What the best swap would gain, if anything, before its coin is paid."""
    stocked = [
        (one, _housing(one.name, one.stalls, one.animals, outlook))
        for one in zoo.enclosures
        if one.animals
    ]
    gains = [0.0]
    for (one, own), (other, others) in combinations(stocked, 2):
        here = _housing(one.name, one.stalls, other.animals, outlook)
        gains.append(here + _housing(other.name, other.stalls, one.animals, outlook) - own - others)
    for herd in herds.values():
        gains += [_housing(one.name, one.stalls, herd, outlook) - own for one, own in stocked]
    return max(gains)


@lru_cache(maxsize=512)
def _housing(
    name: str, stalls: tuple[Tile, ...], herd: tuple[Tile, ...], outlook: Outlook
) -> float:
    """What an enclosure would score in the end with this herd in it."""
    if len(herd) > PLANS[name].spaces:
        return -float("inf")
    enclosure = Enclosure(name, herd, stalls)
    return enclosure.points + growth(enclosure, KIND[herd[0]], 0, outlook)


@lru_cache(maxsize=256)
def _basin_outlook(
    animals: tuple[Tile, ...], room: int, outlook: Outlook
) -> tuple[float, float, float]:
    """The new animals to expect, the coworkers, and the animals beyond the basin's room."""
    odds, held = outlook.arrivals(KIND[animals[0]], animals), len(animals)
    return (
        sum([count * chance for count, chance in enumerate(odds)]),
        sum([sum(odds[size - held :]) for size in COWORKER_AT if size > held]),
        sum([count * chance for count, chance in enumerate(odds[room:])]),
    )
