"""What any change to a table does to its orders."""

from msgspec.structs import replace

from db import Transaction
from tables.core.change import Change
from tables.core.orders import SeatOrders
from tables.events import Agent, SeatChanged
from tables.plain import Handover, Reason
from tables.play.ordered_turn import OrderedTurn


async def keep_orders(_: Transaction, change: Change) -> None:
    if not change.orders:
        return
    table, before = change.table, change.before
    reseated = any(
        isinstance(event, SeatChanged) and event.how is not Handover.STOOD_IN
        for event in change.events
    )
    for seat, own in change.orders.items():
        if table.is_over or table.player(seat).user_id != before.player(seat).user_id:
            change.set_orders(seat, None)
        elif reseated:
            change.set_orders(seat, _stopped(own, "order-seat-changed"))
        elif change.moves_kept is not None:
            change.set_orders(seat, _stopped(own, "order-undone"))
        elif seat == before.mover and table.step != before.step and change.actor is not Agent.ORDER:
            change.set_orders(seat, _after_own_step(change, own))


def play_ordered_turn(change: Change, turn: OrderedTurn) -> None:
    """A plan is followed once. A standing order outlives a call."""
    seat, moment = change.table.mover or 0, change.table.moment
    own = replace(change.orders_of(seat), plan=None, draft=None, called=None)
    own = replace(own, known=turn.known)
    if turn.call:
        own = replace(own, called=Reason(turn.call.code, turn.call.values), held_at=moment)
    change.set_orders(seat, replace(own, deputy=None) if turn.lapsed else own)
    if turn.moves:
        change.play(turn.moves, by_order=True)
    if change.table.moment != moment:
        change.note_back_in_play(seat)


def _stopped(own: SeatOrders, code: str) -> SeatOrders:
    called = Reason(code) if own.plan or own.deputy else own.called
    return replace(own, plan=None, draft=None, deputy=None, called=called)


def _after_own_step(change: Change, own: SeatOrders) -> SeatOrders:
    """A turn that its player has begun is theirs to finish."""
    own, moment = replace(own, plan=None, draft=None, called=None), change.table.moment
    return replace(own, held_at=moment) if moment == change.before.moment else own
