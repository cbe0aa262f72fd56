"""`normal`'s outlook, corrected by a taste that was tuned in self-play."""

from typing import NamedTuple

from opponents.artdecko.outlook import USUAL_ROUNDS, Outlook
from rules.artdecko import cards
from rules.artdecko.cards import GOLD, GOLD_VALUE, Card, Market, Pile
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Position, View

USUAL_POINTS = 12
CHEAP_POINTS = 8
"""Exhibits are compared with these, so that one correction does not shift another."""
LAST_PICK = 3
"""Taking a hall's last space is like being this many points ahead of the next painting."""


class Taste(NamedTuple):
    """Corrections in points. With all of them 0, the expert judges as `normal` does."""

    pay_now: float
    """For each coin that a card pays above the deck's average, each time that it is drawn."""
    pay_later: float
    """The same for what it is likely to pay later."""
    painting: float
    gold: float
    """For each time that a new painting, or a gold card from the bank, is drawn."""
    invited: float
    """For a painting of a style that dear halls invite, and of which one has few."""
    small_ability: float
    large_ability: float
    """For keeping the ability of a starting card, or of one from the bank."""
    rise: float
    """The share by which `normal` underrates moving a rating."""
    step: float
    """For each painting more than the rivals' that a rise soon makes pay a coin more."""
    exhibit: float
    early_exhibit: float
    exhibit_points: float
    first_pick: float
    """For each point that the next painting in the same hall scores less."""
    bonuses: float
    """The share by which `normal` underrates the bonus tiles."""
    haggle: float
    """For haggling while an action is left to use the new cards."""
    next_hand: float
    """For each coin more in the next turn's hand."""


TASTE = Taste(
    pay_now=0.75,
    pay_later=0.5,
    painting=-0.79,
    gold=0.92,
    invited=3.41,
    small_ability=0.45,
    large_ability=-0.51,
    rise=0.05,
    step=-0.46,
    exhibit=0.84,
    early_exhibit=-1.84,
    exhibit_points=0.4,
    first_pick=0.77,
    bonuses=-0.19,
    haggle=-0.32,
    next_hand=0.5,
)


class Expert(Outlook):
    def __init__(self, view: View, taste: Taste) -> None:
        self._taste = taste
        super().__init__(view)
        self._time = self.rounds / USUAL_ROUNDS
        self._pay_now = self.position.worth(self.owned) / max(1, len(self.owned))

    def deal(self, deal: Deal) -> float:
        worth, taste = super().deal(deal), self._taste
        if isinstance(deal, Exhibit):
            hall = self.position.hall(deal.hall)
            points, *later = hall.spaces[len(hall.hung) :]
            worth += taste.exhibit + taste.early_exhibit * self._time
            worth += taste.exhibit_points * (points - USUAL_POINTS)
            worth += taste.first_pick * (points - later[0] if later else LAST_PICK)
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
        invited = sum(hall.next_points - CHEAP_POINTS for hall in halls if card in hall.invitations)
        wanted = invited / 10 / (1 + self.owned.count(card))
        return worth + taste.painting * self._draws + taste.invited * wanted * min(1, self._draws)

    def _bonuses(self, position: Position, owned: Pile) -> float:
        return super()._bonuses(position, owned) * (1 + self._taste.bonuses)
