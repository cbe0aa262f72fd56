"""The trucks: what each is worth to whom, and who is likely to get which."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from opponents.trucks.judge import Judge
from opponents.trucks.unloading import ROUGH, finish
from rules.game import Seat
from rules.trucks.moves import Take
from rules.trucks.play import advance
from rules.trucks.position import Position, Truck
from rules.trucks.tiles import KIND, Sort, Tile

EMPTY_SLOT = 0.5
"""What a free slot promises to someone who waits for it to be filled."""
TEMPTING = 2.0
"""A rival takes a truck once it gives this much for each slot that it leaves empty."""
RIVALRY = 0.7
"""What a point for the average rival costs, in one's own points."""


class _Offer(NamedTuple):
    """A truck that nobody has taken."""

    gains: Mapping[Seat, float]
    free: int

    def in_time(self, seat: Seat) -> float:
        return self.gains[seat] + EMPTY_SLOT * self.free


class Yard:
    """Each method says how far ahead of the rivals the mover would come out of this round."""

    def __init__(self, judge: Judge, position: Position, seat: Seat) -> None:
        self._judge = judge
        self._position = replace(position, drawn=None)
        self._seat = seat
        order = [*position.seats[seat:], *position.seats[: seat - 1]]
        self._rivals = [rival for rival in order if not position.has_truck(rival)]
        self._gain = cache(self._unload)
        self._offers = {
            number: self._offer(truck.tiles, truck.size)
            for number, truck in enumerate(position.trucks, 1)
            if truck.taken_by is None
        }

    def taking(self, number: int) -> float:
        others = [offer for other, offer in self._offers.items() if other != number]
        return self._offers[number].gains[self._seat] - self._rivals_share(self._rivals, others)

    def waiting(self) -> float:
        return self._share_out(list(self._offers.values()))

    def loading(self, tile: Tile, number: int) -> float:
        truck = self._position.trucks[number - 1]
        loaded = self._offer((*truck.tiles, tile), truck.size)
        return self._share_out(list({**self._offers, number: loaded}.values()))

    def drawing(self, sort: Sort, unseen: Sequence[Tile]) -> float:
        """Over every kind that may come, each on the truck that suits the mover best."""
        numbers = self._position.trucks_for(sort)
        total = 0.0
        for kind, copies in Counter(KIND[tile] for tile in unseen).items():
            total += copies * max(self._loading_roughly(kind, number) for number in numbers)
        return total / len(unseen)

    def _loading_roughly(self, tile: Tile, number: int) -> float:
        """Like `loading`, but as if the tile were worth the same on any truck."""
        gains, free = self._offers[number]
        more = {seat: gain + self._gain(seat, (tile,)) for seat, gain in gains.items()}
        return self._share_out(list({**self._offers, number: _Offer(more, free - 1)}.values()))

    def _share_out(self, offers: list[_Offer]) -> float:
        """Rivals take what tempts them, then the mover chooses, and then the other rivals."""
        patient, lost = [], 0.0
        for rival in self._rivals:
            best = max(offers, key=lambda offer: offer.in_time(rival))
            if best.gains[rival] >= TEMPTING * best.free:
                offers.remove(best)
                lost += self._cost_of(best.gains[rival])
            else:
                patient.append(rival)
        own = max(offers, key=lambda offer: offer.in_time(self._seat))
        offers.remove(own)
        return own.in_time(self._seat) - lost - self._rivals_share(patient, offers)

    def _rivals_share(self, rivals: list[Seat], offers: list[_Offer]) -> float:
        gained = 0.0
        for rival in rivals:
            best = max(offers, key=lambda offer: offer.in_time(rival))
            offers.remove(best)
            gained += best.in_time(rival)
        return self._cost_of(gained)

    def _cost_of(self, rivals_gain: float) -> float:
        return RIVALRY * rivals_gain / (len(self._position.players) - 1)

    def _offer(self, tiles: tuple[Tile, ...], size: int) -> _Offer:
        gains = {seat: self._gain(seat, tiles) for seat in (self._seat, *self._rivals)}
        return _Offer(gains, size - len(tiles))

    def _unload(self, seat: Seat, tiles: tuple[Tile, ...]) -> float:
        """What a seat would gain by a truck with these tiles."""
        if not tiles:
            return 0.0
        offered = replace(self._position, mover=seat, trucks=(Truck(len(tiles), tiles),))
        taken, _ = advance(offered, Take(1))
        worth = finish(self._judge, taken, seat, ROUGH).worth
        return worth - self._judge.worth(offered.player(seat))
