"""`normal`'s outlook, corrected by a taste that was tuned in self-play."""

from typing import NamedTuple

from opponents.artdecko.outlook import USUAL_ROUNDS, Outlook
from rules.artdecko import cards
from rules.artdecko.cards import GOLD, GOLD_VALUE, Card, Market, Pile
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Position, View


class Taste(NamedTuple):
    """Corrections in points. With all of them 0, the expert agrees with `normal`."""

    pay_now: float = 0
    """For each coin that a card pays above the deck's average, each time that it is drawn."""
    pay_later: float = 0
    """The same for what it is likely to pay later."""
    painting: float = 0
    gold: float = 0
    invited: float = 0
    """For a painting of a style that dear halls invite, and of which one has few."""
    small_ability: float = 0
    large_ability: float = 0
    rise: float = 0
    """The share by which `normal` underrates moving a rating."""
    step: float = 0
    """For each painting more than the rivals' that a rise soon makes pay a coin more."""
    exhibit: float = 0
    early_exhibit: float = 0
    exhibit_points: float = 0
    first_pick: float = 0
    """For each point that the next painting in the same hall scores less."""
    bonuses: float = 0
    """The share by which `normal` underrates the bonus tiles."""
    haggle: float = 0
    next_hand: float = 0
    """For each coin more in the next turn's hand."""


TASTE = Taste(0.45, 0.45, -0.3, 0.1, 0.9, -0.3, 0.4, 0, 0, 0, -2.8, 0.3, 0.4, 0, 0, 0.5)


class Expert(Outlook):
    def __init__(self, view: View, taste: Taste) -> None:
        self._taste = taste
        super().__init__(view)
        self._time = self.rounds / USUAL_ROUNDS
        self._pay_now = self.position.worth(self.owned) / len(self.owned)

    def deal(self, deal: Deal) -> float:
        worth, taste = super().deal(deal), self._taste
        if isinstance(deal, Exhibit):
            hall = self.position.hall(deal.hall)
            points, *later = hall.spaces[len(hall.hung) :]
            worth += taste.exhibit + taste.early_exhibit * self._time
            worth += taste.exhibit_points * (points - 12)
            worth += taste.first_pick * (points - later[0] if later else 3)
        return worth

    def rise(self, market: Market, change: int) -> float:
        worth = super().rise(market, change) * (1 + self._taste.rise)
        if market == GOLD:
            return worth
        pays, rating = self.position.edition.pays, self.position.rating(market)
        steps = sum(
            pays(max(0, rating + more + change)) - pays(rating + more) for more in (0, 0, 3)
        )
        theirs = sum(owned.count(market) for owned in self._rivals.values()) / len(self._rivals)
        lead = self.owned.count(market) - theirs
        return worth + self._taste.step * steps / 3 * lead * min(1, self.rounds)

    def _card(self, card: Card) -> float:
        taste, worth = self._taste, super()._card(card)
        worth += taste.pay_now * self._draws * (self.position.pays(card) - self._pay_now)
        worth += taste.pay_later * self._draws * (self._pay(card) - self._usual_pay)
        if card in cards.ABILITIES:
            ability = taste.large_ability if card in cards.THREES else taste.small_ability
            worth += ability * min(1, self._draws)
        if card in GOLD_VALUE:
            return worth + taste.gold * self._draws * (card not in (cards.RUMOUR, cards.TIP))
        halls = self.position.halls
        invited = sum(hall.next_points - 8 for hall in halls if card in hall.invitations)
        wanted = invited / 10 / (1 + self.owned.count(card))
        return worth + taste.painting * self._draws + taste.invited * wanted * min(1, self._draws)

    def _bonuses(self, position: Position, owned: Pile) -> float:
        return super()._bonuses(position, owned) * (1 + self._taste.bonuses)
