"""What a zoo may still gain, beyond what it scores now."""

from opponents.trucks.outlook import Odds, Outlook
from rules.trucks.score import STALL_POINTS
from rules.trucks.tiles import KIND, STALLS, ZOO, Kind
from rules.trucks.zoo import Enclosure, Zoo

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
    return _enclosures(zoo, outlook) + _stalls(zoo, outlook) + _barn(zoo, outlook)


def _enclosures(zoo: Zoo, outlook: Outlook) -> float:
    newcomers = outlook.newcomers(ZOO, (enclosure.species for enclosure in zoo.enclosures))
    stall_chance = STALL_SPACE * outlook.chance_of(STALLS, ZOO)
    promised: dict[Kind, int] = {}
    hopes = 0.0
    for enclosure in sorted(zoo.enclosures, key=lambda enclosure: enclosure.room):
        if species := enclosure.species:
            # Of two enclosures of one species, the fuller one is served first.
            ahead = promised.get(species, 0)
            promised[species] = ahead + enclosure.room
            odds = outlook.arrivals(species, enclosure.animals)
            hopes += _growth(enclosure, odds, ahead, stall_chance, outlook.coin)
        elif newcomers:
            odds = outlook.arrivals(newcomers.pop(0))
            hopes += NEWCOMER * _growth(enclosure, odds, 0, stall_chance, outlook.coin)
            hopes += SHELTER * outlook.time_for[ZOO]
    return hopes


def _growth(
    enclosure: Enclosure, odds: Odds, ahead: int, stall_chance: float, coin: float
) -> float:
    """The points and coins to expect from new animals, of which the first `ahead` go elsewhere."""
    plan, room, held = enclosure.plan, enclosure.room, len(enclosure.animals)
    if not room:
        return 0.0
    an_animal = 1.0 if enclosure.stalls else stall_chance
    expected = 0.0
    for arrivals, chance in enumerate(odds):
        joining = max(0, arrivals - ahead)
        if joining >= room:
            expected += chance * (plan.points_full + plan.coins * coin)
        elif joining == room - 1:
            expected += chance * plan.points_one_short
        else:
            expected += chance * (held + joining) * an_animal
    return expected - enclosure.points


def _stalls(zoo: Zoo, outlook: Outlook) -> float:
    on_show = [stall for enclosure in zoo.enclosures for stall in enclosure.stalls]
    free = sum(enclosure.plan.stall_spaces for enclosure in zoo.enclosures) - len(on_show)
    missing = (outlook.chance_of([stall], ZOO) for stall in STALLS if stall not in on_show)
    return STALL_SPACE * STALL_POINTS * sum(sorted(missing, reverse=True)[:free])


def _barn(zoo: Zoo, outlook: Outlook) -> float:
    kinds = len({KIND[tile] for tile in zoo.barn})
    return outlook.time * (BARN_RELIEF * kinds - BARN_CLUTTER * (len(zoo.barn) - kinds))
