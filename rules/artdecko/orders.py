"""A turn of Art Decko that is planned beforehand."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.artdecko import cards, events, legal, play, views
from rules.artdecko.moves import Move
from rules.artdecko.position import View
from rules.chance import Chance
from rules.game import Seat
from rules.orders import Call, Planning, StandingOrder


class ArtDeckoPlanning(Planning[View, Move]):
    def foresee(self, view: View, seat: Seat) -> View | None:
        position = view.position
        if position.mover is None or (position.ending and seat < position.mover):
            return None
        position = replace(
            position,
            mover=seat,
            round=position.round + (seat < position.mover),
            actions=cards.ACTIONS if view.hand else 0,
            due=None,
            discount=0,
            favour=False,
            visited=(),
        )
        return replace(view, position=position)

    def follow(self, foreseen: View, view: View, plan: Sequence[Move], _: StandingOrder, /) -> None:
        if view.position.ending and not foreseen.position.ending:
            raise Call("order-last-round")
        for then, now in zip(_terms(foreseen, plan), _terms(view, plan), strict=True):
            if then != now:
                raise Call("order-terms-changed")


def _terms(view: View, plan: Sequence[Move]) -> Iterator[list[object]]:
    """For each step: its price, its points in the museum, and any end that it sets off."""
    state = views.sample(view, Chance("plan"))
    for move in plan:
        assert view.seat is not None
        if move not in legal.legal_moves(state.position, state.cards[view.seat - 1].hand):
            raise Call("order-not-possible")
        state, happened = play.advance(state, move)
        told = events.Paid | events.Exhibited | events.EndSetOff
        yield [event for event in happened if isinstance(event, told)]
