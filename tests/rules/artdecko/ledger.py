"""Replays events with nothing but counting, to show that they account for every card and point."""

from collections import Counter

from rules.artdecko import ARTDECKO, events
from rules.artdecko.cards import BANK, GOLD5, MARKETS


def audit(start, happened, state):
    """Assert that `happened`, all the events since `start`, lead to `state`."""
    ledger = Ledger(start)
    for event in happened:
        ledger.move_cards(event)
        ledger.mark_board(event)
    assert vars(ledger) == vars(Ledger(state))
    assert ledger.points == {
        seat: dict(score.parts)["exhibits"] for seat, score in enumerate(ARTDECKO.scores(state), 1)
    }


class Ledger:
    def __init__(self, state):
        position = state.position
        self.piles = {
            "paintings": Counter(state.paintings),
            "threes": Counter(state.threes),
            BANK: Counter(position.threes + (GOLD5,) * position.fives),
            "reserve": Counter(position.reserve),
        }
        for seat, own in enumerate(state.cards, 1):
            self.piles[seat, "hand"] = Counter(own.hand)
            self.piles[seat, "deck"] = Counter(own.deck)
            self.piles[seat, "discard"] = Counter(own.discard)
            self.piles[seat, "used"] = Counter(position.player(seat).used)
        for gallery in position.galleries:
            self.piles[gallery.name] = Counter(gallery.paintings)
        for hall in position.halls:
            self.piles[hall.name, "open"] = Counter(hall.invitations)
            self.piles[hall.name, "taken"] = Counter(one.invitation for one in hall.hung)
            for seat in position.seats:
                styles = (one.style for one in hall.hung if one.seat == seat)
                self.piles[hall.name, seat] = Counter(styles)
        self.points = {s: sum(one.points for one in position.exhibits(s)) for s in position.seats}
        self.ratings = dict(zip(MARKETS, position.ratings, strict=True))
        self.prices = {gallery.name: gallery.price for gallery in position.galleries}
        self.turn = position.turn
        self.ending = position.ending
        self.over = position.mover is None

    def move(self, things, source, place):
        things = Counter(things)
        assert things <= self.piles[source], f"{source} does not hold {things}"
        self.piles[source] -= things
        if place:
            self.piles[place] += things

    def move_cards(self, event):
        match event:
            case events.Haggled(seat, card):
                self.move([card], (seat, "hand"), (seat, "discard"))
            case events.Paid(seat, cards):
                self.move(cards, (seat, "hand"), (seat, "discard"))
            case events.Dropped(seat, count, cards):
                assert count == len(cards)
                self.move(cards, (seat, "hand"), (seat, "discard"))
            case events.Drew(seat, count, cards):
                assert count == len(cards)
                self.move(cards, (seat, "deck"), (seat, "hand"))
            case events.Shuffled(seat, count):
                assert not self.piles[seat, "deck"]
                assert count == self.piles[seat, "discard"].total()
                self.move(self.piles[seat, "discard"], (seat, "discard"), (seat, "deck"))
            case events.Acquired(seat, card, source):
                self.move([card], source, (seat, "discard"))
            case events.Exhibited(seat, style, hall, invitation):
                self.move([style], (seat, "hand"), (hall, seat))
                self.move([invitation], (hall, "open"), (hall, "taken"))
            case events.Used(seat, card):
                self.move([card], (seat, "hand"), (seat, "used"))
            case events.BankRefilled(card):
                self.move([card], "threes", BANK)
            case events.GalleryRefilled(gallery, paintings):
                self.move(paintings, "paintings", gallery)

    def mark_board(self, event):
        assert not self.over
        match event:
            case events.Exhibited(seat, points=points):
                self.points[seat] += points
            case events.RatingMoved(market, before, after):
                assert self.ratings[market] == before
                self.ratings[market] = after
            case events.PriceRose(gallery, before, after):
                assert self.prices[gallery] == before
                self.move([after], "reserve", None)
                self.prices[gallery] = after
            case events.TurnEnded():
                self.turn += 1
            case events.EndSetOff(ending):
                assert self.ending is None
                self.ending = ending
            case events.GameEnded():
                self.over = True
