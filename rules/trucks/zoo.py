"""A player's zoo: enclosures, the stalls beside them, and the barn."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from rules.trucks.tiles import KIND, STALLS, Kind, Tile, without

BARN: Final = "barn"


class Plan(Struct, frozen=True):
    """What the board prints on an enclosure."""

    spaces: int
    points_full: int
    points_one_short: int
    coins: int
    stall_spaces: int


PLANS: Mapping[str, Plan] = {
    "e1": Plan(spaces=5, points_full=8, points_one_short=5, coins=2, stall_spaces=1),
    "e2": Plan(spaces=4, points_full=5, points_one_short=4, coins=1, stall_spaces=2),
    "e3": Plan(spaces=6, points_full=10, points_one_short=6, coins=0, stall_spaces=1),
    "e4": Plan(spaces=5, points_full=9, points_one_short=5, coins=1, stall_spaces=1),
    "e5": Plan(spaces=5, points_full=9, points_one_short=5, coins=1, stall_spaces=1),
}
_NAMES = tuple(PLANS)


class Enclosure(Struct, frozen=True, cache_hash=True):
    name: str
    animals: tuple[Tile, ...] = ()
    stalls: tuple[Tile, ...] = ()

    @property
    def plan(self) -> Plan:
        return PLANS[self.name]

    @property
    def species(self) -> Kind | None:
        return KIND[self.animals[0]] if self.animals else None

    @property
    def room(self) -> int:
        return PLANS[self.name].spaces - len(self.animals)

    @property
    def points(self) -> int:
        plan = PLANS[self.name]
        room = plan.spaces - len(self.animals)
        if room == 0:
            return plan.points_full
        if room == 1:
            return plan.points_one_short
        return len(self.animals) if self.stalls else 0

    def accepts(self, tile: Tile) -> bool:
        if tile in STALLS:
            return len(self.stalls) < self.plan.stall_spaces
        return not self.animals or (KIND[self.animals[0]] == KIND[tile] and self.room > 0)


class Zoo(Struct, frozen=True, cache_hash=True):
    enclosures: tuple[Enclosure, ...] = (Enclosure("e1"), Enclosure("e2"), Enclosure("e3"))
    barn: tuple[Tile, ...] = ()
    """In alphabetical order."""

    def enclosure(self, name: str) -> Enclosure:
        return self.enclosures[_NAMES.index(name)]

    def places_for(self, tile: Tile) -> list[str]:
        """The enclosures that would take an animal, or have a free space for a stall."""
        return [enclosure.name for enclosure in self.enclosures if enclosure.accepts(tile)]

    def herds_in_barn(self) -> dict[Kind, tuple[Tile, ...]]:
        """The barn's animals by species."""
        herds: dict[Kind, tuple[Tile, ...]] = {}
        for tile in self.barn:
            if tile not in STALLS:
                herds[KIND[tile]] = (*herds.get(KIND[tile], ()), tile)
        return herds

    def can_expand(self, players: int) -> bool:
        return len(self.enclosures) < most_enclosures(players)

    def expanded(self) -> "Zoo":
        return Zoo((*self.enclosures, Enclosure(_NAMES[len(self.enclosures)])), self.barn)

    def with_animals(self, name: str, animals: tuple[Tile, ...]) -> "Zoo":
        return self._with(Enclosure(name, animals, self.enclosure(name).stalls))

    def with_tile(self, tile: Tile, place: str) -> "Zoo":
        if place == BARN:
            return Zoo(self.enclosures, tuple(sorted((*self.barn, tile))))
        enclosure = self.enclosure(place)
        if tile in STALLS:
            return self._with(Enclosure(place, enclosure.animals, (*enclosure.stalls, tile)))
        return self._with(Enclosure(place, (*enclosure.animals, tile), enclosure.stalls))

    def without_tile(self, tile: Tile, place: str) -> "Zoo":
        """Less a tile from the barn, or a stall from beside an enclosure."""
        if place == BARN:
            return Zoo(self.enclosures, without(self.barn, tile))
        enclosure = self.enclosure(place)
        return self._with(Enclosure(place, enclosure.animals, without(enclosure.stalls, tile)))

    def _with(self, enclosure: Enclosure) -> "Zoo":
        index = _NAMES.index(enclosure.name)
        return Zoo((*self.enclosures[:index], enclosure, *self.enclosures[index + 1 :]), self.barn)


def most_enclosures(players: int) -> int:
    return 5 if players == 2 else 4
