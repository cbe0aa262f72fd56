"""What a move does to the mover's own zoo, park and purse."""

from typing import Literal

from msgspec.structs import replace

from rules.game import Seat
from rules.trucks import events
from rules.trucks.events import Event
from rules.trucks.moves import Place, Swap
from rules.trucks.park import COIN_AT, COWORKER_AT, DEPOT, Basin, Expansion, Park, Post
from rules.trucks.position import Player
from rules.trucks.tiles import KIND, SORT, STALLS, ZOO, Tile, breed, without
from rules.trucks.zoo import BARN, Zoo

_NO_ZOO, _NO_PARK = Zoo(), Park()


class Grounds:
    """One player's boards while a legal move changes them, and the events so far.

    In a game without a zoo or without a park, no legal move touches the stand-in for it.
    """

    def __init__(self, seat: Seat, player: Player, happened: list[Event]) -> None:
        self.seat = seat
        self.happened = happened
        self.coins = player.coins
        self.zoo = player.zoo or _NO_ZOO
        self.park = player.park or _NO_PARK
        self.young: Tile | None = None
        """Born in the park, where its owner chooses its space."""
        self.coworkers_earned = 0
        self._before = player

    @property
    def player(self) -> Player:
        return Player(self.coins, self._before.zoo and self.zoo, self._before.park and self.park)

    def earn(self, coins: int, source: Literal["truck", "enclosure", "basin", "sale"]) -> None:
        if coins:
            self.coins += coins
            self.happened.append(events.Earned(self.seat, coins, source))

    def spend(self, coins: int) -> None:
        self.coins -= coins
        self.happened.append(events.Spent(self.seat, coins))

    def put(self, tile: Tile, place: Place) -> None:
        """Put a tile down, with all that follows from it."""
        if SORT[tile] == ZOO:
            self.zoo = self.zoo.with_tile(tile, place)
            if place != BARN and tile not in STALLS:
                self._breed_in(place)
                self._note_if_full(place, pays=True)
        elif place == DEPOT:
            self.park = replace(self.park, depot=(*self.park.depot, tile))
        else:
            self._put_in_basin(tile, place)

    def lift(self, tile: Tile, source: Place) -> None:
        if source == DEPOT:
            self.park = replace(self.park, depot=self.park.depot[:-1])
        else:
            self.zoo = self.zoo.without_tile(tile, source)

    def swap(self, move: Swap) -> None:
        leaving = self.zoo.enclosure(move.enclosure).animals
        if move.species:
            arriving = self.zoo.herds_in_barn()[move.species]
            staying = (tile for tile in self.zoo.barn if KIND[tile] != move.species)
            self.zoo = Zoo(self.zoo.enclosures, tuple(sorted((*staying, *leaving))))
        else:
            arriving = self.zoo.enclosure(move.other).animals
            self.zoo = self.zoo.with_animals(move.other, leaving)
        self.zoo = self.zoo.with_animals(move.enclosure, arriving)
        self.happened.append(
            events.Swapped(self.seat, move.enclosure, move.other, leaving, arriving)
        )
        self._breed_in(move.enclosure)
        for place in (move.enclosure, move.other):
            if place != BARN:
                self._note_if_full(place, pays=False)

    def expand(self) -> None:
        self.zoo = self.zoo.expanded()
        self.happened.append(events.Expanded(self.seat, self.zoo.enclosures[-1].name))

    def build(self, spaces: Expansion) -> None:
        self.park = replace(self.park, expansions=(*self.park.expansions, spaces))
        self.happened.append(events.Built(self.seat, spaces))

    def staff(self, post: Post, leaving: Post | None = None) -> None:
        others = without(self.park.coworkers, leaving) if leaving else self.park.coworkers
        self.park = replace(self.park, coworkers=tuple(sorted((*others, post))))

    def _breed_in(self, name: Place) -> None:
        while True:
            parents, young = breed(self.zoo.enclosure(name).animals)
            if young is None:
                return
            home = name if self.zoo.enclosure(name).room else BARN
            self.zoo = self.zoo.with_animals(name, parents).with_tile(young, home)
            self.happened.append(events.Born(self.seat, young, name))
            self.happened.append(events.Placed(self.seat, young, home))

    def _note_if_full(self, name: Place, *, pays: bool) -> None:
        enclosure = self.zoo.enclosure(name)
        if not enclosure.room:
            self.happened.append(events.Filled(self.seat, name))
            self.earn(enclosure.plan.coins if pays else 0, "enclosure")

    def _put_in_basin(self, tile: Tile, space: Place) -> None:
        basin = self.park.basin(KIND[tile]) or Basin((), ())
        animals, self.young = breed((*basin.animals, tile))
        self.park = self.park.with_basin(Basin((*basin.spaces, space), animals))
        if len(animals) in COIN_AT:
            self.earn(1, "basin")
        if len(animals) in COWORKER_AT:
            self.coworkers_earned += 1
            self.happened.append(events.CoworkerCame(self.seat))
        if self.young:
            self.happened.append(events.Born(self.seat, self.young, space))
