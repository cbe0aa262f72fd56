"""What a park may still gain, beyond what it scores now."""

from functools import lru_cache

from opponents.trucks.layout import Room, rooms, sprawl
from opponents.trucks.outlook import Odds, Outlook
from rules.trucks import grid
from rules.trucks.park import CASHIER, COIN_AT, COWORKER_AT, KEEPER, MANAGER, Park
from rules.trucks.tiles import AQUA, KIND, PERFORMERS

COWORKER = 4.5
"""What a coworker who is yet to come will score."""
SHELTER = 0.7
"""A basin not yet begun keeps one more species out of the depot."""
NEWCOMER = 0.9
"""A new basin seldom gets the very species that would suit it best."""
BEYOND_ROOM = 0.5
"""What is left of an animal's worth if an expansion must be built for it."""
UNTIDINESS = 0.12
"""The cost of each empty space that a basin shuts to other species."""
COINS_TO_COME = 2.5
"""What a cashier hired early can expect the purse to grow by."""
TRAINER_SPACE = 0.6
"""The chance that an empty space around a trainer, beside performers, gets one."""
MANAGER_TO_COME = 1.0
DEPOT_RELIEF = 0.3
"""Early on, a species in the depot may yet be sold or moved out."""
DEPOT_CLUTTER = 0.35
"""Each further tile of a species makes that species dearer to clear."""


def park_hopes(park: Park, outlook: Outlook) -> float:
    return _basins(park, outlook) + _coworkers(park, outlook) + _depot(park, outlook)


def _basins(park: Park, outlook: Outlook) -> float:
    all_rooms = rooms(park)
    hopes = -UNTIDINESS * sprawl(park) * outlook.time_for[AQUA]
    for basin, room in zip(park.basins, all_rooms, strict=False):
        odds = outlook.arrivals(basin.species, basin.animals)
        hopes += _growth(len(basin.animals), room, odds, outlook.coin)
    newcomers = outlook.newcomers(AQUA, (basin.species for basin in park.basins))
    for species, room in zip(newcomers, all_rooms[len(park.basins) :], strict=False):
        hopes += NEWCOMER * _growth(0, room, outlook.arrivals(species), outlook.coin)
        hopes += SHELTER * outlook.time_for[AQUA] * bool(room.spaces)
    return hopes


@lru_cache(maxsize=512)
def _growth(held: int, room: Room, odds: Odds, coin: float) -> float:
    """The points, coins and coworkers to expect from a basin's new animals."""
    expected, at_least = 0.0, 1.0
    for arrival, chance_of_fewer in enumerate(odds[:-1], 1):
        at_least -= chance_of_fewer
        size = held + arrival
        worth = 1 + coin * (size in COIN_AT) + COWORKER * (size in COWORKER_AT)
        if arrival > room.spaces:
            worth *= BEYOND_ROOM * room.at_edge
        expected += at_least * worth
    return expected


def _coworkers(park: Park, outlook: Outlook) -> float:
    if not park.coworkers:
        return 0.0
    time = outlook.time_for[AQUA]
    fish = sum(outlook.unseen[f"{basin.species}-fish"] for basin in park.basins)
    return (
        park.coworkers.count(CASHIER) * COINS_TO_COME * outlook.time
        + park.coworkers.count(KEEPER) * fish * outlook.share[AQUA]
        + park.coworkers.count(MANAGER) * MANAGER_TO_COME * outlook.time
        + _spaces_by_trainers(park) * TRAINER_SPACE * time
    )


def _spaces_by_trainers(park: Park) -> int:
    """The empty spaces around each trainer on which a performer could go."""
    if not park.trainers:
        return 0
    stage = [s for basin in park.basins if basin.species in PERFORMERS for s in basin.spaces]
    open_stage = park.empty_spaces & grid.rim(stage)
    return sum(len(grid.AROUND[trainer] & open_stage) for trainer in park.trainers)


def _depot(park: Park, outlook: Outlook) -> float:
    species = len({KIND[tile] for tile in park.depot})
    return outlook.time * (DEPOT_RELIEF * species - DEPOT_CLUTTER * (len(park.depot) - species))
