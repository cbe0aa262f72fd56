"""The `normal` player: it plans the rest of its turn, takes the first step, and plans again."""

from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import Literal

from msgspec.structs import replace

from opponents.artdecko.forecast import rounds_left
from opponents.artdecko.outlook import COIN, Outlook, StillOutlook
from opponents.artdecko.plan import Offer, Plan, best_plan, offer
from rules import Chance
from rules.artdecko import cards, legal
from rules.artdecko.cards import Card, Market, Pile, without
from rules.artdecko.moves import Deal, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Position, View

Kind = Literal["paintings", "gold", "museum"]
Leaning = Mapping[Kind, float]
"""Points added to the worth of each deal of a kind, for a player with a taste for it."""

TRIED_PAYMENTS = 40
WORTH_USING = 0.1
"""An ability must gain this much, since a better moment may come."""


def choose(view: View, chance: Chance, leaning: Leaning | None = None) -> Move:
    return Turn(view, leaning or {}).move(chance)


def propose(view: View) -> tuple[Move, ...]:
    """The payment that is due: with the least waste, unless a little more saves a better deal."""
    due = view.position.due
    return (Turn(view, {}).payment(due),) if due else ()


def kind_of(deal: Deal) -> Kind:
    if isinstance(deal, Exhibit):
        return "museum"
    return "gold" if deal.source == cards.BANK else "paintings"


class Turn:
    tried_draws = 4

    def __init__(self, view: View, leaning: Leaning) -> None:
        assert view.cards is not None
        self.view, self.position, self.own, self.hand = view, view.position, view.cards, view.hand
        self.leaning = leaning
        self.pays = _pays(view.position)

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.view, rounds_left(self.view))

    @cached_property
    def offers(self) -> list[Offer]:
        return self._offers(self.position)

    @cached_property
    def plan(self) -> Plan:
        return self._plan(self.hand, self.position.actions)

    def move(self, chance: Chance) -> Move:
        if self.position.due:
            return self.payment(self.position.due)
        if use := self.ability(chance):
            return use
        return self.action(chance) if self.position.actions else self.end()

    def action(self, chance: Chance) -> Move:
        wanted = {one.painting for one in self.plan.offers}
        spare = min(self.hand, key=lambda card: (self.pays[card], card in wanted))
        if not self.plan.offers:
            return Haggle(spare)
        if self.position.actions > 1:
            rest, actions = without(self.hand, [spare]), self.position.actions - 1
            if self._after_drawing(rest, cards.HAGGLE_DRAWS, actions, chance) > self.plan.value:
                return Haggle(spare)
        affordable = legal.deals(self.position, self.hand)
        return max(
            (one for one in self.plan.offers if one.deal in affordable),
            key=lambda one: (cards.FAVOUR in one.claims, one.price),
        ).deal

    def payment(self, deal: Deal) -> Pay:
        position = self.position
        tried = 1 if position.actions == 1 else TRIED_PAYMENTS
        payments = [*islice(legal.payments(position, self.hand, deal).thriftiest(), tried)]
        if len(payments) == 1:
            return payments[0]
        pays = pays_after(position, *position.rise(deal))
        taken = offer(position, deal, 0).claims
        offers = [one for one in self.offers if not one.claims & taken]

        def merit(pay: Pay) -> float:
            left = without(legal.purse(self.hand, deal), pay.cards)
            spent = sum(self.pays[card] for card in pay.cards)
            return best_plan(offers, left, pays, position.actions - 1).value - COIN * spent

        return max(payments, key=merit)

    def ability(self, chance: Chance) -> Use | None:
        best, most = None, WORTH_USING
        for card in cards.ABILITIES:
            if card in self.hand:
                use, value = self._with_ability(card, chance)
                gain = value - self.plan.value - self.outlook.loss(card)
                if gain > most:
                    best, most = use, gain
        return best

    def end(self) -> End:
        """Keep the cards that make the richest next hand."""
        if not self.hand:
            return End()
        usual = fmean(self.pays[card] for card in self.own.deck or self.own.owned)
        hand = sorted(self.hand, key=lambda card: (-self.pays[card], card not in cards.ABILITIES))

        def next_hand(kept: int) -> float:
            return sum(self.pays[card] for card in hand[:kept]) + usual * max(0, cards.HAND - kept)

        return End(tuple(hand[max(range(len(hand) + 1), key=next_hand) :]))

    def _with_ability(self, card: Card, chance: Chance) -> tuple[Use, float]:
        """The best use of a card, and what it and the rest of the turn would then be worth."""
        position, rest = self.position, without(self.hand, [card])
        amount, actions = position.edition.ability(card).amount, position.actions
        match card:
            case cards.TIP | cards.RESEARCH:
                return Use(card), self._after_drawing(rest, amount, actions, chance)
            case cards.ERRAND:
                return Use(card), self._with_actions(rest, actions + amount, chance)
            case cards.PATRON:
                return Use(card), self._plan(rest, actions, amount).value
            case cards.FAVOUR:
                offers = self._offers(replace(position, favour=True)) if actions else []
                return Use(card), best_plan(
                    offers, rest, self.pays, actions, position.discount
                ).value
        gain, target = self.outlook.aimed(card)
        return Use(card, target), gain + self._plan(rest, actions).value

    def _with_actions(self, hand: Pile, actions: int, chance: Chance) -> float:
        """What so many actions are worth, if some of them may go on haggling for more money."""
        dearest_last = tuple(sorted(hand, key=self.pays.__getitem__))
        haggled = (
            self._after_drawing(dearest_last[n:], n * cards.HAGGLE_DRAWS, actions - n, chance)
            for n in range(1, actions if hand else 0)
        )
        return max([self._plan(hand, actions).value, *haggled])

    def _after_drawing(self, hand: Pile, count: int, actions: int, chance: Chance) -> float:
        if not actions:
            return 0
        sure = self.own.deck if len(self.own.deck) <= count else ()
        source = self.own.discard if len(self.own.deck) <= count else self.own.deck
        # Windows on one shuffle overlap less than separate shuffles would.
        order, needed = chance.shuffled(source), min(count - len(sure), len(source))
        draws = (
            [order[(attempt * needed + place) % len(order)] for place in range(needed)]
            for attempt in range(self.tried_draws)
        )
        return fmean([self._plan((*hand, *sure, *drawn), actions).value for drawn in draws])

    def _plan(self, hand: Pile, actions: int, discount: int = 0) -> Plan:
        if not actions:
            return Plan(0, ())
        return best_plan(self.offers, hand, self.pays, actions, self.position.discount + discount)

    def _offers(self, position: Position) -> list[Offer]:
        """All that might come within reach in this turn, the best first."""
        may_draw = position.actions > 1 and not position.due
        may_draw |= cards.ERRAND in self.hand or cards.RESEARCH in self.hand
        paintings = self.own.owned if may_draw else self.hand
        reach = position.discount + sum(self.pays[card] for card in self.hand)
        if may_draw or any(card in cards.THREES for card in self.hand):
            reach += 2 * max(self.pays[card] for card in self.own.owned)
        deals: list[Deal] = [*legal.on_sale(position), *legal.invited(position, paintings)]
        offers = []
        for deal in deals:
            if position.full_price(deal) <= reach:
                value = self.outlook.deal(deal) + self.leaning.get(kind_of(deal), 0)
                offers += [offer(position, deal, value, n) for n in range(_copies(position, deal))]
        return sorted(offers, key=lambda one: (-one.value, one.price))


class HeedlessTurn(Turn):
    """Does not mind where the ratings are heading."""

    @cached_property
    def outlook(self) -> Outlook:
        return StillOutlook(self.view, rounds_left(self.view))


def pays_after(position: Position, market: Market, change: int) -> dict[Card, int]:
    """What each card pays once a rating has moved."""
    ratings = [position.rating_after(one, change * (one == market)) for one in cards.MARKETS]
    return _pays(replace(position, ratings=tuple(ratings)))


def _pays(position: Position) -> dict[Card, int]:
    return {**cards.GOLD_VALUE, **{style: position.pays(style) for style in cards.STYLES}}


def _copies(position: Position, deal: Deal) -> int:
    if isinstance(deal, Exhibit):
        return 1
    if deal.source != cards.BANK:
        return position.gallery(deal.source).paintings.count(deal.card)
    return min(2, position.fives) if deal.card == cards.GOLD5 else position.threes.count(deal.card)
