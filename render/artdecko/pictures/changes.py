"""What a scene's events changed, sorted by where a picture marks it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rules import Seat
from rules.artdecko import events
from rules.artdecko.cards import GOLD5, Card, Market, Pile, Style


class Changes:
    def __init__(self, happened: Iterable[events.Event]) -> None:
        self._sales: list[events.Acquired] = []
        self.buyers: defaultdict[str, list[Seat]] = defaultdict(list)
        """By gallery, who has left a gap that is still there."""
        self.hung: Counter[str] = Counter()
        """By hall, how many of its last paintings are new."""
        self.stocked: defaultdict[str, list[Style]] = defaultdict(list)
        self.dearer: set[str] = set()
        self.turned_up: list[Card] = []
        self.moved: Counter[Market] = Counter()
        self.exhibitors: set[Seat] = set()
        self.users: set[Seat] = set()
        self.drawn: list[Card] = []
        """Only the viewer's own draws name their cards."""
        for event in happened:
            self._note(event)

    def bought(self, seat: Seat) -> Pile:
        return tuple(sale.card for sale in self._sales if sale.seat == seat)

    def _note(self, event: events.Event) -> None:
        match event:
            case events.Acquired():
                self._sales.append(event)
                self.buyers[event.source].insert(0, event.seat)
                if event.card == GOLD5:
                    self.turned_up.append(GOLD5)
                if event.card in self.stocked[event.source]:
                    self.stocked[event.source].remove(event.card)
            case events.Exhibited():
                self.hung[event.hall] += 1
                self.exhibitors.add(event.seat)
            case events.GalleryRefilled():
                self.stocked[event.gallery] += event.paintings
                self.buyers[event.gallery].clear()
            case events.PriceRose():
                self.dearer.add(event.gallery)
            case events.BankRefilled():
                self.turned_up.append(event.card)
            case events.RatingMoved():
                self.moved[event.market] += event.after - event.before
            case events.Used():
                self.users.add(event.seat)
            case events.Drew():
                self.drawn += event.cards


def picked(cards: Pile, wanted: Sequence[Card]) -> set[int]:
    """Where the wanted cards lie among these: of several alike, the last."""
    if not wanted:
        return set()
    left, places = Counter(wanted), set()
    for place, card in reversed(list(enumerate(cards))):
        if left[card]:
            left[card] -= 1
            places.add(place)
    return places
