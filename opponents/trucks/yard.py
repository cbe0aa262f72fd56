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
from rules.trucks.position import Drawn, Truck, View
from rules.trucks.tiles import KIND, Sort, Tile

FILLED = 0.7
"""The chance that a free slot gets a tile before its truck is taken."""
CHOICE = 0.5
"""What a free slot promises beyond an average tile, since those who wait can pick and steer."""
TEMPTING = 2.0
"""A rival takes a truck once it gives this much for each slot that it leaves empty."""
UNSPOILED = 0.65
"""The chance that one rival neither takes nor spoils the truck that the mover is waiting for."""
RIVALRY = 0.5
"""What a point for the average rival costs, in one's own points."""


class _Offer(NamedTuple):
    """A truck that nobody has taken."""

    gains: Mapping[Seat, float]
    free: int
    slot: float
    """What each free slot promises."""

    def in_time(self, seat: Seat) -> float:
        return self.gains[seat] + self.slot * self.free


class _Draw(NamedTuple):
    chance: float
    gain: float
    """For the mover."""


class Yard:
    """Each method says how far ahead of the rivals the mover would come out of this round."""

    def __init__(self, judge: Judge, view: View, seat: Seat) -> None:
        position = view.position
        self._judge = judge
        self._position = replace(position, drawn=None)
        self._seat = seat
        order = [*position.seats[seat:], *position.seats[: seat - 1]]
        self._rivals = [rival for rival in order if not position.has_truck(rival)]
        self._gain = cache(self._unload)
        self._draws = {
            pile.sort: self._possible_draws(unseen)
            for pile, unseen in zip(position.piles, view.unseen, strict=True)
            if pile.in_play
        }
        self._offers = {
            number: self._offer(truck)
            for number, truck in enumerate(position.trucks, 1)
            if truck.taken_by is None
        }

    def taking(self, number: int) -> float:
        others = [offer for other, offer in self._offers.items() if other != number]
        return self._offers[number].gains[self._seat] - self._rivals_share(self._rivals, others)

    def waiting(self) -> float:
        return self._share_out(list(self._offers.values()))

    def loading(self, drawn: Drawn, number: int) -> float:
        truck = self._position.trucks[number - 1]
        loaded = Truck(truck.size, (*truck.tiles, drawn.tile), drawn.sort)
        return self._share_out_with(number, self._offer(loaded))

    def drawing(self, sort: Sort) -> float:
        """Over every kind that may come, each on the truck that suits the mover best."""
        numbers = self._position.trucks_for(sort)
        return sum(
            draw.chance * max(self._loading_roughly(sort, draw.gain, number) for number in numbers)
            for draw in self._draws[sort]
        )

    def _loading_roughly(self, sort: Sort, own_gain: float, number: int) -> float:
        """As if the tile were worth the same on any truck, and were an average one to rivals."""
        offer, average = self._offers[number], self._average_draw(sort)
        gains = {seat: gain + average for seat, gain in offer.gains.items()}
        gains[self._seat] = offer.gains[self._seat] + own_gain
        return self._share_out_with(number, _Offer(gains, offer.free - 1, self._slot(sort)))

    def _share_out_with(self, number: int, changed: _Offer) -> float:
        return self._share_out(list({**self._offers, number: changed}.values()))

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
        first, *others = sorted(offers, key=lambda offer: -offer.in_time(self._seat))
        own = first.in_time(self._seat)
        if patient:
            second = others[0].in_time(self._seat)
            own = second + (own - second) * UNSPOILED ** len(patient)
        return own - lost - self._rivals_share(patient, others)

    def _rivals_share(self, rivals: list[Seat], offers: list[_Offer]) -> float:
        gained = 0.0
        for rival in rivals:
            best = max(offers, key=lambda offer: offer.in_time(rival))
            offers.remove(best)
            gained += best.in_time(rival)
        return self._cost_of(gained)

    def _cost_of(self, rivals_gain: float) -> float:
        return RIVALRY * rivals_gain / (len(self._position.players) - 1)

    def _offer(self, truck: Truck) -> _Offer:
        gains = {seat: self._gain(seat, truck.tiles) for seat in (self._seat, *self._rivals)}
        return _Offer(gains, truck.size - len(truck.tiles), self._slot(truck.sort))

    def _slot(self, sort: Sort | None) -> float:
        sorts = [sort] if sort else self._draws
        return CHOICE + FILLED * sum(map(self._average_draw, sorts)) / len(sorts)

    def _average_draw(self, sort: Sort) -> float:
        return sum(draw.chance * draw.gain for draw in self._draws[sort])

    def _possible_draws(self, unseen: Sequence[Tile]) -> list[_Draw]:
        """A plain tile stands for all of its kind."""
        kinds = Counter(KIND[tile] for tile in unseen)
        return [
            _Draw(copies / len(unseen), self._gain(self._seat, (kind,)))
            for kind, copies in kinds.items()
        ]

    def _unload(self, seat: Seat, tiles: tuple[Tile, ...]) -> float:
        """What a seat would gain by a truck with these tiles."""
        if not tiles:
            return 0.0
        offered = replace(self._position, mover=seat, trucks=(Truck(len(tiles), tiles),))
        taken, _ = advance(offered, Take(1))
        worth = finish(self._judge, taken, seat, ROUGH).worth
        return worth - self._judge.worth(offered.player(seat))
