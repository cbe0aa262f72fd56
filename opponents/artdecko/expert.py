"""`normal`'s outlook, corrected by a taste that was tuned in self-play."""

from opponents.artdecko.forecast import rounds_left
from opponents.artdecko.outlook import LONG_GAME, Outlook
from opponents.artdecko.taste import Taste
from rules.artdecko import cards
from rules.artdecko.cards import GOLD, GOLD_VALUE, Card, Market
from rules.artdecko.moves import Acquire, Deal, Exhibit
from rules.artdecko.position import View

USUAL_POINTS = 12
CHEAP_POINTS = 8
USUAL_HOLDING = 2
USUAL_RISE = 5
"""Deals are compared with these, so that one correction does not shift another."""
LAST_PICK = 3
"""Taking a hall's last space is like being this many points ahead of the next painting."""
SOON = 3
"""In rounds. What takes time to pay off counts for less when fewer are left."""


class Expert(Outlook):
    def __init__(self, view: View, taste: Taste) -> None:
        super().__init__(view, rounds_left(view) * (1 + taste.horizon))
        self._taste = taste
        self.tile_weight = 1 + taste.bonuses
        self._time, self._unhurried = self.rounds / LONG_GAME, min(1, self.rounds / SOON)
        self._pay_now = self.position.worth(self.owned) / max(1, len(self.owned))

    def deal(self, deal: Deal) -> float:
        if isinstance(deal, Exhibit):
            return super().deal(deal) + self._exhibiting(deal)
        return super().deal(deal) + (0 if deal.source == cards.BANK else self._collecting(deal))

    def rise(self, market: Market, change: int) -> float:
        taste = self._taste
        worth = super().rise(market, change) * (1 + taste.rise + taste.early_rise * self._time)
        if market == GOLD:
            return worth
        moved = self.position.rating_after(market, change) - self.position.rating(market)
        return worth + taste.any_rise * moved / USUAL_RISE * self._ahead[market] * self._unhurried

    def _exhibiting(self, deal: Exhibit) -> float:
        taste, hall = self._taste, self.position.hall(deal.hall)
        points, *later = hall.spaces[len(hall.hung) :]
        return (
            taste.exhibit
            + taste.early_exhibit * self._time
            + taste.full_museum * (2 * self.position.hung / cards.FULL_MUSEUM - 1)
            + taste.exhibit_points * (points - USUAL_POINTS)
            + taste.first_pick * (points - later[0] if later else LAST_PICK)
        )

    def _collecting(self, deal: Acquire) -> float:
        taste, own, ahead = self._taste, self.owned.count(deal.card), self._ahead[deal.card]
        held = taste.own_style * (own - USUAL_HOLDING) + taste.their_style * (own - ahead)
        last = len(self.position.gallery(deal.source).paintings) == 1
        return held * self._unhurried + taste.early_lead * ahead * self._time + taste.sellout * last

    def _card(self, card: Card) -> float:
        taste, worth = self._taste, super()._card(card)
        worth += taste.pay_now * self._draws * (self.position.pays(card) - self._pay_now)
        worth += taste.pay_later * self._draws * (self._pay[card] - self._usual_pay)
        return worth + (self._gold(card) if card in GOLD_VALUE else self._painting(card))

    def _gold(self, card: Card) -> float:
        taste = self._taste
        worth = taste.gold_points * GOLD_VALUE[card] * self._points(GOLD, self._final[GOLD])
        if card in (cards.RUMOUR, cards.TIP):
            return worth + (taste.tip if card == cards.TIP else taste.rumour) * min(1, self._draws)
        worth += (taste.gold + taste.five * (card == cards.GOLD5)) * self._draws
        ability = taste.ability * (card in cards.THREES) + taste.aimed * (card in cards.TARGETS)
        return worth + ability * min(1, self._draws)

    def _painting(self, style: Card) -> float:
        taste, halls = self._taste, self.position.halls
        invited = sum(one.next_points - CHEAP_POINTS for one in halls if style in one.invitations)
        return (
            taste.painting_points * self._points(style, self._final[style])
            + taste.painting * self._draws
            + taste.early_painting * self._time
            + taste.invited * invited / 10 / (1 + self.owned.count(style)) * min(1, self._draws)
        )
