"""Seeded boards that are alike at a glance, and what the rules let a tile do on each."""

from msgspec.structs import replace

from rules.trucks.legal import places_for
from rules.trucks.park import Basin, Park
from rules.trucks.tiles import KIND, SORT, STALLS, ZOO
from rules.trucks.zoo import PLANS
from tests.rules.trucks.positions import zoo

TRUCKFUL = 3


def some_park(rng, species):
    """Two or three of the first species, two of each if they fit, wherever chance puts them."""
    park = Park(depot=(*rng.sample(species[:4], rng.randrange(2)), *species[-1:] * 2))
    for kind in 2 * species[: rng.choice((2, 3))]:
        if places := park.places_for(kind):
            park = with_animal(park, kind, rng.choice(places))
    trainers = rng.sample(sorted(park.empty_spaces), rng.choice((0, 5)))
    return replace(park, coworkers=tuple(sorted(trainers)))


def some_zoo(rng, species):
    held = {}
    for name in [*PLANS][: rng.choice((3, 4))]:
        animals = rng.choice((0, 3, 4))
        stalls = rng.choice((0, PLANS[name].stall_spaces, PLANS[name].stall_spaces))
        held[name] = f"{rng.choice(species[:2])}*{animals} stall-a*{stalls}"
    return zoo(barn=rng.choice(("", species[0], species[2], "stall-b")), **held)


def with_animal(park, kind, space):
    old = park.basin(kind) or Basin((), ())
    return park.with_basin(Basin((*old.spaces, space), (*old.animals, kind)))


def where_it_could_go(player, kind):
    """Whether one could join its kind, whether one could go on show, and whether one is stored."""
    places = places_for(player, kind)
    if SORT[kind] == ZOO:
        homes = [player.zoo.enclosure(place).species for place in places]
        joins, store = bool(places) and (kind in STALLS or kind in homes), player.zoo.barn
    else:
        joins, store = bool(places and player.park.basin(kind)), player.park.depot
    return joins, bool(places), not places and kind in map(KIND.get, store)


def how_many_fit(player, kind, most=TRUCKFUL):
    """Of a truck full of that kind."""
    if SORT[kind] == ZOO:
        homes = [player.zoo.enclosure(place) for place in places_for(player, kind)]
        if kind in STALLS:
            return min(most, sum(home.plan.stall_spaces - len(home.stalls) for home in homes))
        return min(most, sum(home.room for home in homes))
    best = 0
    for space in player.park.places_for(kind) if most else ():
        grown = replace(player, park=with_animal(player.park, kind, space))
        if (best := max(best, 1 + how_many_fit(grown, kind, most - 1))) == most:
            break
    return best
