"""The lead over the average rival that the bonus tiles promise, and how a deal changes it."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from rules.artdecko.bonuses import award, measure, scored_halls
from rules.artdecko.cards import Pile, Style, without
from rules.artdecko.edition import Bonus
from rules.artdecko.position import Hall, Hanging, Position
from rules.game import Seat

_BY_HALL = ("most-halls", "most-here")
"""Only these tiles mind where a painting hangs, and they do not mind its style. So an exhibit is
judged once for each hall and once for each style, and not for every pair."""


class Tiles:
    def __init__(
        self,
        position: Position,
        seat: Seat,
        owned: Pile,
        rivals: Mapping[Seat, Pile],
        rounds: float,
    ) -> None:
        self._position, self._seat, self._owned, self._rounds = position, seat, owned, rounds
        self._theirs = {
            hall.name: tuple([measure(position, hall, *rival) for rival in rivals.items()])
            for hall in position.halls
        }
        self._chances = self._chances_in(position)
        self._now = _expected(self._chances, self._leads(position, owned))
        self._by_hall: dict[str, tuple[dict[str, float], dict[str, float]]] = {}
        self._by_style: dict[Style, dict[str, float]] = {}

    def owning(self, owned: Pile) -> float:
        """The gain from owning these cards in place of the present ones."""
        return _expected(self._chances, self._leads(self._position, owned)) - self._now

    def exhibiting(self, hall: Hall, style: Style) -> float:
        if style not in self._by_style:
            left = without(self._owned, [style])
            self._by_style[style] = self._leads(self._hung(hall, style), left)
        if hall.name not in self._by_hall:
            after = self._hung(hall, style)
            leads = {
                one.name: self._lead(after, one, self._owned)
                for one in after.halls
                if one.bonus.name in _BY_HALL
            }
            self._by_hall[hall.name] = self._chances_in(after), leads
        chances, leads = self._by_hall[hall.name]
        return _expected(chances, self._by_style[style] | leads) - self._now

    def _hung(self, hall: Hall, style: Style) -> Position:
        fuller = replace(hall, hung=(*hall.hung, Hanging(self._seat, style, style, 0)))
        halls = [fuller if other is hall else other for other in self._position.halls]
        return replace(self._position, halls=tuple(halls))

    def _leads(self, position: Position, owned: Pile) -> dict[str, float]:
        return {hall.name: self._lead(position, hall, owned) for hall in position.halls}

    def _lead(self, position: Position, hall: Hall, owned: Pile) -> float:
        own, doubt = measure(position, hall, self._seat, owned), (round(self._rounds) + 1) // 2
        return _tile_lead(hall.bonus, (own, *self._theirs[hall.name]), doubt)

    def _chances_in(self, position: Position) -> dict[str, float]:
        """How likely each hall's tile is to count."""
        if position.all_bonuses or not self._rounds:
            scored = scored_halls(position)
            return {hall.name: float(hall in scored) for hall in position.halls}
        filled = 0.75 if self._rounds > 3 else 0.5
        return {hall.name: filled ** (len(hall.spaces) - len(hall.hung)) for hall in position.halls}


def _expected(chances: Mapping[str, float], leads: Mapping[str, float]) -> float:
    return sum([chances[hall] * lead for hall, lead in leads.items()])


@lru_cache(maxsize=4096)
def _tile_lead(bonus: Bonus, measures: tuple[int, ...], doubt: int) -> float:
    """What a tile should pay the first of these measures, less the average of the others."""
    # Whoever is a little behind may yet catch up, and the other way round.
    shifts = range(-doubt, doubt + 1)

    def expected(index: int) -> float:
        own, others = measures[index], measures[:index] + measures[index + 1 :]
        return sum([award(bonus, max(0, own + shift), others) for shift in shifts]) / len(shifts)

    own, *theirs = map(expected, range(len(measures)))
    return own - sum(theirs) / len(theirs)
