"""The best set of deals that one hand can pay for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.artdecko import cards
from rules.artdecko.cards import Card, Pile, Style
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Position

MOST_DEALS = 3
"""Looking further ahead costs much and changes little."""


class Offer(NamedTuple):
    deal: Deal
    value: float
    price: int
    """Before patrons."""
    painting: Style | None
    """The card that an exhibit takes from the hand."""
    claims: frozenset[object]
    """Two offers that claim the same thing are not planned together."""


class Plan(NamedTuple):
    value: float
    offers: tuple[Offer, ...]


def offer(position: Position, deal: Deal, value: float, copy: int = 0) -> Offer:
    """`copy` tells apart two of the same card in one place."""
    price = position.full_price(deal)
    if not isinstance(deal, Exhibit):
        limited = position.one_per_gallery and deal.source != cards.BANK
        claim = deal.source if limited else (deal, copy)
        return Offer(deal, value, price, None, frozenset([claim]))
    invited = position.hall(deal.hall).invitation_for(deal.style)
    claims = [deal.hall] if invited else [deal.hall, cards.FAVOUR]
    return Offer(deal, value, price, deal.style, frozenset(claims))


def best_plan(
    offers: Sequence[Offer], hand: Pile, pays: Mapping[Card, int], actions: int, discount: int = 0
) -> Plan:
    """`offers` are in falling order of value. The discount goes to the dearest one taken."""
    best = Plan(0, ())
    money = sum(pays[card] for card in hand) + discount

    def extend(plan: Plan, first: int, left: Pile, spent: int) -> None:
        nonlocal best
        room = min(actions, MOST_DEALS) - len(plan.offers)
        for index in range(first, len(offers)):
            new = offers[index]
            if new.value <= 0 or plan.value + room * new.value <= best.value:
                return
            if new.painting and new.painting not in left:
                continue
            cost = spent + new.price + (pays[new.painting] if new.painting else 0)
            if cost > money or any(new.claims & old.claims for old in plan.offers):
                continue
            rest = cards.without(left, [new.painting]) if new.painting else left
            longer = Plan(plan.value + new.value, (*plan.offers, new))
            dearest, *others = sorted((one.price for one in longer.offers), reverse=True)
            coins = tuple(sorted(pays[card] for card in rest))
            if _affordable(coins, (max(0, dearest - discount), *others)):
                best = longer if longer.value > best.value else best
                if room > 1:
                    extend(longer, index + 1, rest, cost)

    if hand:
        extend(best, 0, hand, 0)
    return best


@lru_cache(maxsize=4096)
def _affordable(coins: tuple[int, ...], prices: tuple[int, ...]) -> bool:
    """Whether the coins, in rising order, can be split to cover each price with no change."""
    if sum(coins) < sum(prices):
        return False
    return len(prices) == 1 or any(
        _affordable(left, prices[1:]) for left in _left_after(coins, prices[0])
    )


def _left_after(coins: tuple[int, ...], price: int) -> Iterator[tuple[int, ...]]:
    if price <= 0:
        yield coins
        return
    for index in reversed(range(len(coins))):
        if coins[index : index + 1] != coins[index + 1 : index + 2]:
            for left in _left_after(coins[:index], price - coins[index]):
                yield left + coins[index + 1 :]
