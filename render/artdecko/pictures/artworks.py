"""Which of a style's 15 artworks each painting shows.

To the rules all are alike, so the choice is decoration. It rests on the position alone, which is
public; it shows no artwork twice; and it mostly leaves a painting as it was from turn to turn.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rules import Chance, Seat
from rules.artdecko.cards import PAINTINGS_OF_A_STYLE, STYLES, Card, Style
from rules.artdecko.position import Position


class Shown(NamedTuple):
    card: Card
    work: int = 0


class Artworks:
    def __init__(self, position: Position) -> None:
        # The bonus tiles differ from game to game and never change within one.
        chance = Chance("artworks", *(hall.bonus.name for hall in position.halls))
        self._first = {style: chance.below(PAINTINGS_OF_A_STYLE) for style in STYLES}
        self._taken: set[Shown] = set()
        self.halls = {
            hall.name: self._take((one.style for one in hall.hung), 3 * index)
            for index, hall in enumerate(position.halls)
        }
        # A price changes only when its gallery has sold out, which is the time for new artworks.
        self.galleries = {
            gallery.name: self._take(gallery.paintings, 4 * index + 2 * gallery.price)
            for index, gallery in enumerate(position.galleries)
        }
        self._collections = {
            seat: self._take(position.player(seat).known, 4 * seat) for seat in position.seats
        }

    def owned(self, seat: Seat, cards: Iterable[Card]) -> list[Shown]:
        """Some of a seat's cards. Those that are not public get artworks that nobody else has."""
        public, shown = list(self._collections[seat]), []
        for card in cards:
            if same := [one for one in public if one.card == card]:
                public.remove(same[0])
            shown += same[:1] or self._take([card], 4 * seat)
        return shown

    def _take(self, cards: Iterable[Card], wish: int) -> list[Shown]:
        """For each painting the first artwork, from `wish` on, that is not shown elsewhere."""
        return [self._free(card, wish) if card in STYLES else Shown(card) for card in cards]

    def _free(self, style: Style, wish: int) -> Shown:
        start = self._first[style] + wish
        for step in range(PAINTINGS_OF_A_STYLE):
            chosen = Shown(style, (start + step) % PAINTINGS_OF_A_STYLE)
            if chosen not in self._taken:
                break
        self._taken.add(chosen)
        return chosen
