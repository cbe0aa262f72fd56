"""The legal moves. They follow from the position and the mover's hand, and from nothing else."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import overload

from rules.artdecko import cards
from rules.artdecko.cards import Pile, lacking, without
from rules.artdecko.moves import Acquire, Deal, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Position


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
    money = position.worth(hand)
    return [
        *(deal for deal in on_sale(position) if position.price(deal) <= money),
        *(
            deal
            for deal in invited(position, hand)
            if position.price(deal) <= money - position.pays(deal.style)
        ),
    ]


def on_sale(position: Position) -> Iterator[Acquire]:
    """What the mover may acquire, whatever it costs."""
    for gallery in position.galleries:
        if not (position.one_per_gallery and gallery.name in position.visited):
            for style in dict.fromkeys(gallery.paintings):
                yield Acquire(gallery.name, style)
    for card in dict.fromkeys(position.threes):
        yield Acquire(cards.BANK, card)
    if position.fives:
        yield Acquire(cards.BANK, cards.GOLD5)


def invited(position: Position, hand: Pile) -> Iterator[Exhibit]:
    """What the mover may exhibit from this hand, whatever it costs."""
    if position.mover is None or not position.ribbons(position.mover):
        return
    styles = [style for style in cards.STYLES if style in hand]
    for hall, style in itertools.product(position.halls, styles):
        if position.favour:
            for invitation in dict.fromkeys(hall.invitations):
                yield Exhibit(hall.name, style, invitation)
        elif hall.invitation_for(style):
            yield Exhibit(hall.name, style)


def uses(hand: Pile) -> tuple[Use, ...]:
    return tuple(
        Use(card, target)
        for card in cards.ABILITIES
        if card in hand
        for target in cards.TARGETS.get(card, (None,))
    )


def purse(hand: Pile, deal: Deal) -> Pile:
    """The cards that may pay for a deal: a painting cannot help pay for its own exhibit."""
    return without(hand, [deal.style]) if isinstance(deal, Exhibit) else hand


def payments(position: Position, hand: Pile, deal: Deal) -> tuple[Pay, ...]:
    """Every way to pay for a deal with no card to spare."""
    # Dearest first: the card that completes a payment is then its cheapest, and is needed.
    money = sorted(((position.pays(card), card) for card in purse(hand, deal)), reverse=True)

    def completed(paid: Pile, owing: int, first: int) -> Iterator[Pay]:
        if owing <= 0:
            yield Pay(paid)
            return
        for index in range(first, len(money)):
            if index == first or money[index] != money[index - 1]:
                value, card = money[index]
                yield from completed((*paid, card), owing - value, index + 1)

    return tuple(completed((), position.price(deal), 0))


@dataclass(frozen=True)
class _LastMoves(Sequence[Move]):
    """The abilities, then an `end` for each part of the hand.

    A player who only haggles can gather a hand with millions of parts, so these are not listed.
    """

    abilities: tuple[Use, ...]
    hand: Pile

    def __len__(self) -> int:
        return len(self.abilities) + math.prod(count + 1 for count in Counter(self.hand).values())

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
        for card, count in Counter(self.hand).items():
            number, copies = divmod(number, count + 1)
            dropped += (card,) * copies
        return End(dropped)
