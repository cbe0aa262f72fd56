"""The legal moves. They follow from the position and the mover's hand, and from nothing else."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.artdecko import cards
from rules.artdecko.cards import Pile, without
from rules.artdecko.moves import Acquire, Deal, Exhibit, Haggle, Move, Use
from rules.artdecko.position import Position
from rules.artdecko.unlisted import LastMoves, Payments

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
    return LastMoves(uses(hand), hand)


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


def payments(position: Position, hand: Pile, deal: Deal) -> Payments:
    money = [(position.pays(card), card) for card in purse(hand, deal)]
    return Payments(money, position.price(deal))
