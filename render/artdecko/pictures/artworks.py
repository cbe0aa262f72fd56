"""Which of a style's 15 artworks each painting shows.

To the rules all are alike, so the choice is decoration. It rests on the position alone, which is
public; it shows no artwork twice; and it mostly leaves a painting as it was from turn to turn.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules import Chance, Seat
from rules.artdecko.cards import PAINTINGS_OF_A_STYLE, STYLES, Card, Style
from rules.artdecko.position import Hall, Position


class Shown(NamedTuple):
    card: Card
    work: int = 0


class Hung(NamedTuple):
    """A painting in the museum."""

    shown: Shown
    seat: Seat
    points: int
    is_new: bool


class Artworks:
    def __init__(self, position: Position) -> None:
        self._position = position
        # The bonus tiles differ from game to game and never change within one.
        self._first = _first_works(*[hall.bonus.name for hall in position.halls])
        self._taken: dict[Style, set[int]] = {style: set() for style in STYLES}
        self.halls = {
            hall.name: self._take([one.style for one in hall.hung], 3 * index)
            for index, hall in enumerate(position.halls)
        }
        # A price changes only when its gallery has sold out, which is the time for new artworks.
        self.galleries = {
            gallery.name: self._take(gallery.paintings, 4 * index + 2 * gallery.price)
            for index, gallery in enumerate(position.galleries)
        }

    def hung(self, hall: Hall, new: int) -> tuple[Hung, ...]:
        """What hangs in a hall, of which so many are new. They are the last."""
        old = len(hall.hung) - new
        return tuple(
            Hung(shown, one.seat, one.points, index >= old)
            for index, (one, shown) in enumerate(zip(hall.hung, self.halls[hall.name], strict=True))
        )

    def owned(self, seat: Seat, cards: Iterable[Card]) -> list[Shown]:
        """Some of a seat's cards. Those that are not public get artworks that nobody else has."""
        public, shown = list(self._collections[seat]), []
        for card in cards:
            if same := [one for one in public if one.card == card]:
                public.remove(same[0])
            shown += same[:1] or self._take([card], 4 * seat)
        return shown

    @cached_property
    def _collections(self) -> dict[Seat, list[Shown]]:
        """The paintings that each seat is known to own."""
        return {
            seat: [self._free(card, 4 * seat) for card in player.known if card in STYLES]
            for seat, player in enumerate(self._position.players, 1)
        }

    def _take(self, cards: Iterable[Card], wish: int) -> list[Shown]:
        return [self._free(card, wish) if card in STYLES else Shown(card) for card in cards]

    def _free(self, style: Style, wish: int) -> Shown:
        """The first artwork, from `wish` on, that is not shown elsewhere."""
        start, taken = self._first[style] + wish, self._taken[style]
        for step in range(start, start + PAINTINGS_OF_A_STYLE):
            if (work := step % PAINTINGS_OF_A_STYLE) not in taken:
                break
        taken.add(work)
        return Shown(style, work)


@lru_cache(maxsize=256)
def _first_works(*bonuses: str) -> Mapping[Style, int]:
    chance = Chance("artworks", *bonuses)
    return {style: chance.below(PAINTINGS_OF_A_STYLE) for style in STYLES}
