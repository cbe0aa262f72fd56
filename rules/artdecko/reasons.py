"""Why a move is not among the legal ones.

`legal` alone decides what is legal. Each function here is asked only about a move that is not, so
its last reason needs no test. Values named `card`, `style`, `invitation`, `gallery` and `hall` are
the notation's words, for `render` to translate. Reasons speak of the hand, so they are private.
"""

from rules.artdecko import cards
from rules.artdecko.cards import Pile, lacking
from rules.artdecko.legal import purse
from rules.artdecko.moves import Acquire, Deal, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Position
from rules.refusal import IllegalMove


def why_not(position: Position, hand: Pile, move: Move) -> IllegalMove:
    if position.due:
        if isinstance(move, Pay):
            return _payment(position, hand, position.due, move.cards)
        return IllegalMove("art-pay-first", price=position.price(position.due))
    match move:
        case Pay():
            return IllegalMove("art-nothing-due")
        case Use():
            return _ability(hand, move)
        case End() if position.actions:
            return IllegalMove("art-actions-left", count=position.actions)
        case End(dropped):
            return _not_held(hand, lacking(hand, dropped)[0])
        case _ if not position.actions:
            return IllegalMove("art-no-action-left")
        case Haggle(card):
            return _not_held(hand, card)
        case Acquire():
            return _not_on_sale(position, move) or _too_dear(position, hand, move)
        case Exhibit():
            return _not_invited(position, hand, move) or _too_dear(position, hand, move)


def _payment(position: Position, hand: Pile, deal: Deal, money: Pile) -> IllegalMove:
    if missing := lacking(hand, money):
        return _not_held(hand, missing[0])
    if missing := lacking(purse(hand, deal), money):
        return IllegalMove("art-pays-for-itself", style=missing[0])
    price, paid = position.price(deal), position.worth(money)
    if paid < price:
        return IllegalMove("art-too-little", price=price, paid=paid)
    return IllegalMove("art-card-to-spare", price=price, card=min(money, key=position.pays))


def _ability(hand: Pile, move: Use) -> IllegalMove:
    if move.card not in cards.ABILITIES:
        return IllegalMove("art-no-ability", card=move.card)
    if move.card not in hand:
        return _not_held(hand, move.card)
    if move.card not in cards.TARGETS:
        return IllegalMove("art-takes-no-target", card=move.card)
    code = "art-styles-only" if move.target else "art-needs-target"
    return IllegalMove(code, card=move.card)


def _not_on_sale(position: Position, move: Acquire) -> IllegalMove | None:
    if move.source == cards.BANK:
        there = position.fives if move.card == cards.GOLD5 else move.card in position.threes
        return None if there else IllegalMove("art-not-in-bank", card=move.card)
    if move.card not in position.gallery(move.source).paintings:
        return IllegalMove("art-not-in-gallery", gallery=move.source, card=move.card)
    if position.one_per_gallery and move.source in position.visited:
        return IllegalMove("art-one-per-gallery", gallery=move.source)
    return None


def _not_invited(position: Position, hand: Pile, move: Exhibit) -> IllegalMove | None:
    assert position.mover is not None
    hall = position.hall(move.hall)
    if not position.ribbons(position.mover):
        return IllegalMove("art-no-ribbon")
    if move.style not in hand:
        return _not_held(hand, move.style)
    if hall.full:
        return IllegalMove("art-hall-full", hall=hall.name)
    if position.favour and not move.invitation:
        return IllegalMove("art-name-invitation", hall=hall.name, style=move.style)
    if move.invitation and not position.favour:
        return IllegalMove("art-no-favour")
    if not (
        move.invitation in hall.invitations if position.favour else hall.invitation_for(move.style)
    ):
        invitation = move.invitation or move.style
        return IllegalMove("art-no-invitation", hall=hall.name, invitation=invitation)
    return None


def _too_dear(position: Position, hand: Pile, deal: Deal) -> IllegalMove:
    money = position.worth(purse(hand, deal))
    return IllegalMove("art-too-dear", price=position.price(deal), money=money)


def _not_held(hand: Pile, card: str) -> IllegalMove:
    """`count` is how many the hand does hold."""
    return IllegalMove("art-not-in-hand", card=card, count=hand.count(card))
