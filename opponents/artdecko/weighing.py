"""What each move is worth to the expert, with the rest of the turn and the hand that it leaves."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, islice
from statistics import fmean

from msgspec.structs import replace

from opponents.artdecko.expert import Expert
from opponents.artdecko.outlook import Outlook
from opponents.artdecko.plan import Offer, best_plan, offer
from opponents.artdecko.taste import Taste, taste_for
from opponents.artdecko.turn import WORTH_USING, Turn, pays_after
from rules import Chance
from rules.artdecko import cards, legal
from rules.artdecko.cards import Card, Pile, without
from rules.artdecko.moves import Deal, End, Haggle, Move, Pay, Use
from rules.artdecko.position import View

DEALS_TRIED = 6
PAYMENTS_TRIED = 6
DROPS_VARIED = 2
"""How many cards may be kept, or dropped, against what `normal` would do."""
THRIFT = 0.01
"""Between payments that leave the same, the smaller wins."""


class ExpertTurn(Turn):
    """`normal`'s quick way of choosing, with the expert's taste."""

    def __init__(self, view: View, taste: Taste | None = None) -> None:
        super().__init__(view, {})
        self.taste = taste or taste_for(len(view.sizes))

    @cached_property
    def outlook(self) -> Outlook:
        return Expert(self.view, self.taste)


class Weighing(ExpertTurn):
    tried_draws = 12

    def worths(self, chance: Chance, including: Move | None = None) -> dict[Move, float]:
        """The sensible moves and a given one, in points, all weighed over the same draws."""
        seed = chance.below(1 << 64)
        moves = dict.fromkeys([*self._candidates(), *([including] if including else [])])
        if len(moves) == 1:
            return dict.fromkeys(moves, 0)
        return {move: self._worth(move, Chance(seed)) / self.taste.scale for move in moves}

    def _candidates(self) -> Iterator[Move]:
        position, hand = self.position, self.hand
        if position.due:
            yield from self._payments(position.due)
            return
        for card in dict.fromkeys(hand):
            if card in cards.TARGETS:
                yield from (Use(card, target) for target in cards.TARGETS[card])
            elif card in cards.ABILITIES:
                yield Use(card)
        if not position.actions:
            yield from self._ends()
            return
        affordable = legal.deals(position, hand)
        deals = dict.fromkeys(one.deal for one in self.offers if one.deal in affordable)
        yield from [*deals][:DEALS_TRIED]
        least = min(self.pays[card] for card in hand)
        yield from (Haggle(card) for card in dict.fromkeys(hand) if self.pays[card] == least)

    def _worth(self, move: Move, chance: Chance) -> float:
        actions = self.position.actions
        match move:
            case Pay() if self.position.due:
                return self._paying(self.position.due, move)
            case Haggle(card):
                return self._haggling(without(self.hand, [card]), actions - 1, chance)
            case Use():
                return self._using(move, chance) - self.outlook.loss(move.card) - WORTH_USING
            case End(dropped):
                return self._ending(without(self.hand, dropped), chance)
        assert isinstance(move, Deal)
        return self.outlook.deal(move) + max(self._paying(move, p) for p in self._payments(move))

    def _payments(self, deal: Deal) -> list[Pay]:
        payments = legal.payments(self.position, self.hand, deal)
        return [*islice(payments.thriftiest(), PAYMENTS_TRIED)]

    def _paying(self, deal: Deal, pay: Pay) -> float:
        position = self.position
        left = without(legal.purse(self.hand, deal), pay.cards)
        taken = offer(position, deal, 0).claims
        offers = [one for one in self.offers if not one.claims & taken]
        pays = pays_after(position, *position.rise(deal))
        abilities = sum(card in cards.ABILITIES for card in pay.cards)
        waste = position.worth(pay.cards) + abilities / 2
        return self._finishing(offers, left, pays, position.actions - 1) - THRIFT * waste

    def _haggling(self, hand: Pile, actions: int, chance: Chance) -> float:
        if not actions:
            return self._leaving(hand, self.pays, cards.HAGGLE_DRAWS)
        planned = self._after_drawing(hand, cards.HAGGLE_DRAWS, actions, chance)
        return planned + self.taste.haggle

    def _using(self, use: Use, chance: Chance) -> float:
        position, rest = self.position, without(self.hand, [use.card])
        amount = position.edition.ability(use.card).amount
        gain, pays = 0.0, self.pays
        if use.target:
            change = -amount if use.card == cards.CRITIC else amount
            gain = self.outlook.rise(use.target, change)
            pays = pays_after(position, use.target, change)
        elif position.actions or use.card == cards.ERRAND:
            gain = self._with_ability(use.card, chance)[1]
            return gain if position.actions else gain + self._ending((), chance)
        if not position.actions:
            return gain + self._ending(rest, chance)
        return gain + self._finishing(self.offers, rest, pays, position.actions, position.discount)

    def _finishing(
        self,
        offers: Sequence[Offer],
        hand: Pile,
        pays: Mapping[Card, int],
        actions: int,
        discount: int = 0,
    ) -> float:
        """The better of the deals that a hand can still make, and of haggling for the next turn."""
        if not (actions and hand):
            return self._leaving(hand, pays, 0)
        kept = without(hand, [min(hand, key=pays.__getitem__)])
        haggling = self._leaving(kept, pays, cards.HAGGLE_DRAWS)
        return max(haggling, best_plan(offers, hand, pays, actions, discount).value)

    def _leaving(self, hand: Pile, pays: Mapping[Card, int], drawn: int) -> float:
        """How much richer than usual the next hand is, after drawing so many more cards now."""
        usual = self._usual
        coins = sorted([*(pays[card] for card in hand), *[usual] * drawn], reverse=True)
        better = sum(max(0, coin - usual) for coin in coins[: cards.HAND])
        more = better + sum(coins[cards.HAND :])
        return self.taste.next_hand * more * (not self.position.ending)

    @cached_property
    def _usual(self) -> float:
        return fmean([self.pays[card] for card in self.own.deck or self.own.owned] or [0])

    def _ends(self) -> Iterator[End]:
        dropped = self.end().cards
        yield End(dropped)
        by_doubt = sorted(set(self.hand), key=lambda one: (abs(self.pays[one] - self._usual), one))
        for count in range(1, DROPS_VARIED + 1):
            for varied in combinations(by_doubt[: DROPS_VARIED + 2], count):
                kept = [card for card in varied if card in dropped]
                yield End((*without(dropped, kept), *(c for c in varied if c not in kept)))

    def _ending(self, kept: Pile, chance: Chance) -> float:
        """What the next turn's deals are likely to be worth."""
        if self.position.ending:
            return 0.0
        return self._next_turn._after_drawing(
            kept, max(0, cards.HAND - len(kept)), cards.ACTIONS, chance
        )

    @cached_property
    def _next_turn(self) -> "Weighing":
        position = replace(
            self.position, actions=cards.ACTIONS, discount=0, favour=False, visited=()
        )
        turn = Weighing(replace(self.view, position=position), self.taste)
        turn.outlook = self.outlook
        turn.offers = turn._offers(replace(position, discount=cards.TOP_RATING))
        return turn
