"""One seat's orders, as they are stored with its table."""

from msgspec import Struct

from rules.orders import Glance, StandingOrder
from tables.core.steps import DraftStep
from tables.plain import Deputy, Reason


class PlannedTurn(Struct, frozen=True, omit_defaults=True):
    foreseen: str
    """A state that fits what the player saw. All that was hidden from them is only guessed."""
    steps: tuple[DraftStep, ...] = ()
    """While it is being drafted."""
    moves: tuple[str, ...] = ()


class SeatOrders(Struct, frozen=True, omit_defaults=True):
    usual: StandingOrder = StandingOrder()
    for_round: bool = False
    deputy: Deputy | None = None
    round: int = 0
    """The round for which the standing order was given."""
    known: Glance | None = None
    plan: PlannedTurn | None = None
    draft: PlannedTurn | None = None
    draft_step: int = 0
    """What a plan's panel belongs to."""
    called: Reason | None = None
    held_at: int = 0
    """The moment of a turn that is the player's own to play."""

    def cover(self, moment: int) -> bool:
        return bool(self.plan or self.deputy) and self.held_at != moment
