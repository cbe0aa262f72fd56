"""The legal moves. They follow from the position and the mover's hand, and from nothing else."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import overload

from rules.artdecko import cards
from rules.artdecko.cards import Pile, lacking, without
from rules.artdecko.moves import Acquire, Deal, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Position

_USES = {
    card: tuple(Use(card, target) for target in cards.TARGETS.get(card, (None,)))
    for card in cards.ABILITIES
}


def legal_moves(position: Position, hand: Pile) -> Sequence[Move]:
    if position.mover is None:
        return ()
    if position.due:
        return payments(position, hand, position.due)
    if position.actions:
        return (*deals(position, hand), *map(Haggle, dict.fromkeys(hand)), *uses(hand))
    return _LastMoves(uses(hand), hand)


def deals(position: Position, hand: Pile) -> list[Deal]:
    """What this hand can afford to acquire or exhibit, given an action."""
    money = position.worth(hand) + position.discount
    found: list[Deal] = [*on_sale(position, money)]
    for deal in invited(position, hand, money):
        if position.price(deal) <= money - position.discount - position.pays(deal.style):
            found.append(deal)
    return found


def on_sale(position: Position, most: float = math.inf) -> Iterator[Acquire]:
    """What the mover may acquire, up to a full price of `most`."""
    closed = position.visited if position.one_per_gallery else ()
    for gallery in position.galleries:
        if gallery.price <= most and gallery.name not in closed:
            yield from _purchases(gallery.name, gallery.paintings)
    if most >= cards.THREE_PRICE:
        yield from _purchases(cards.BANK, position.threes)
    if position.fives and most >= cards.FIVE_PRICE:
        yield Acquire(cards.BANK, cards.GOLD5)


@lru_cache(maxsize=1024)
def _purchases(source: str, on_show: Pile) -> tuple[Acquire, ...]:
    return tuple(Acquire(source, card) for card in dict.fromkeys(on_show))


def invited(position: Position, hand: Pile, most: float = math.inf) -> Iterator[Exhibit]:
    """What the mover may exhibit from this hand, up to a full price of `most`."""
    halls = [hall for hall in position.halls if hall.price <= most and hall.invitations]
    if not halls or position.mover is None or not position.ribbons(position.mover):
        return
    styles = [style for style in cards.STYLES if style in hand]
    for hall in halls:
        for style in styles:
            if position.favour:
                for invitation in dict.fromkeys(hall.invitations):
                    yield Exhibit(hall.name, style, invitation)
            elif hall.invitation_for(style):
                yield Exhibit(hall.name, style)


def uses(hand: Pile) -> tuple[Use, ...]:
    found: tuple[Use, ...] = ()
    for card, its_uses in _USES.items():
        if card in hand:
            found += its_uses
    return found


def purse(hand: Pile, deal: Deal) -> Pile:
    """The cards that may pay for a deal: a painting cannot help pay for its own exhibit."""
    return without(hand, [deal.style]) if isinstance(deal, Exhibit) else hand


def payments(position: Position, hand: Pile, deal: Deal) -> tuple[Pay, ...]:
    """Every way to pay for a deal with no card to spare."""
    # Dearest first: the card that completes a payment is then its cheapest, and is needed.
    money = sorted([(position.pays(card), card) for card in purse(hand, deal)], reverse=True)
    found: list[Pay] = []

    def complete(paid: Pile, owing: int, first: int) -> None:
        for index in range(first, len(money)):
            if index == first or money[index] != money[index - 1]:
                value, card = money[index]
                if value >= owing:
                    found.append(Pay((*paid, card)))
                else:
                    complete((*paid, card), owing - value, index + 1)

    if price := position.price(deal):
        complete((), price, 0)
        return tuple(found)
    return (Pay(),)


@dataclass(frozen=True)
class _LastMoves(Sequence[Move]):
    """The abilities, then an `end` for each part of the hand.

    A player who only haggles can gather a hand with millions of parts, so these are not listed.
    """

    abilities: tuple[Use, ...]
    hand: Pile

    def __len__(self) -> int:
        return len(self.abilities) + math.prod([self.hand.count(card) + 1 for card in {*self.hand}])

    def __contains__(self, move: object) -> bool:
        if isinstance(move, End):
            return not lacking(self.hand, move.cards)
        return move in self.abilities

    def __iter__(self) -> Iterator[Move]:
        yield from self.abilities
        copies = Counter(self.hand)
        choices = [[(card,) * n for n in range(copies[card] + 1)] for card in reversed(copies)]
        for groups in itertools.product(*choices):
            yield End(sum(groups, ()))

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return tuple(self[one] for one in range(len(self))[index])
        number = range(len(self))[index]
        if number < len(self.abilities):
            return self.abilities[number]
        number -= len(self.abilities)
        dropped: Pile = ()
        for card in dict.fromkeys(self.hand):
            number, copies = divmod(number, self.hand.count(card) + 1)
            dropped += (card,) * copies
        return End(dropped)
