"""What a zoo may still gain, beyond what it scores now."""

from functools import lru_cache
from operator import attrgetter

from opponents.trucks.outlook import Outlook
from rules.trucks.score import STALL_POINTS
from rules.trucks.tiles import KIND, STALLS, ZOO, Kind, Tile
from rules.trucks.zoo import PLANS, Enclosure, Zoo

SHELTER = 1.2
"""An empty enclosure keeps one more species out of the barn."""
NEWCOMER = 0.9
"""An empty enclosure seldom gets the very species that would suit it best."""
STALL_SPACE = 0.75
"""How much of a missing stall's points a free stall space can hope for."""
BARN_RELIEF = 0.7
"""Early on, a kind in the barn may yet be sold, swapped or moved out."""
BARN_CLUTTER = 0.15
"""Each further tile of a kind makes that kind dearer to clear."""


def zoo_hopes(zoo: Zoo, outlook: Outlook) -> float:
    stalls = tuple([enclosure.stalls for enclosure in zoo.enclosures])
    return _enclosures(zoo, outlook) + stall_hopes(stalls, outlook) + _barn(zoo, outlook)


def _enclosures(zoo: Zoo, outlook: Outlook) -> float:
    newcomers = outlook.newcomers(ZOO, [enclosure.species for enclosure in zoo.enclosures])
    promised: dict[Kind, int] = {}
    hopes = 0.0
    for enclosure in sorted(zoo.enclosures, key=attrgetter("room")):
        if species := enclosure.species:
            # Of two enclosures of one species, the fuller one is served first.
            ahead = promised.get(species, 0)
            promised[species] = ahead + enclosure.room
            hopes += growth(enclosure, species, ahead, outlook)
        elif newcomers:
            hopes += NEWCOMER * growth(enclosure, newcomers.pop(0), 0, outlook)
            hopes += SHELTER * outlook.time_for[ZOO]
    return hopes


@lru_cache(maxsize=512)
def growth(enclosure: Enclosure, species: Kind, ahead: int, outlook: Outlook) -> float:
    """The points and coins to expect from new animals, of which the first `ahead` go elsewhere."""
    plan, room, held = enclosure.plan, enclosure.room, len(enclosure.animals)
    if not room:
        return 0.0
    an_animal = 1.0 if enclosure.stalls else STALL_SPACE * outlook.chance_of(STALLS, ZOO)
    expected = 0.0
    for arrivals, chance in enumerate(outlook.arrivals(species, enclosure.animals)):
        joining = arrivals - ahead if arrivals > ahead else 0
        if joining >= room:
            expected += chance * (plan.points_full + plan.coins * outlook.coin)
        elif joining == room - 1:
            expected += chance * plan.points_one_short
        else:
            expected += chance * (held + joining) * an_animal
    return expected - enclosure.points


@lru_cache(maxsize=64)
def stall_hopes(stalls: tuple[tuple[Tile, ...], ...], outlook: Outlook) -> float:
    """`stalls` are those beside each enclosure."""
    on_show = sum(stalls, ())
    free = sum(plan.stall_spaces for plan in [*PLANS.values()][: len(stalls)]) - len(on_show)
    missing = (outlook.chance_of((stall,), ZOO) for stall in STALLS if stall not in on_show)
    return STALL_SPACE * STALL_POINTS * sum(sorted(missing, reverse=True)[:free])


def _barn(zoo: Zoo, outlook: Outlook) -> float:
    kinds = len({KIND[tile] for tile in zoo.barn})
    return outlook.time * (BARN_RELIEF * kinds - BARN_CLUTTER * (len(zoo.barn) - kinds))
