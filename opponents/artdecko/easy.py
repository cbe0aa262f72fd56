"""The `easy` player: a beginner who buys paintings on impulse, and only at today's ratings."""

from opponents.artdecko.turn import HeedlessTurn, kind_of
from rules import Chance
from rules.artdecko import legal
from rules.artdecko.moves import Deal, End, Move
from rules.artdecko.position import View

THINKS_OF_ABILITIES = 2
"""In one decision of this many."""
ON_IMPULSE = 2
"""In one action of this many it grabs what looks best, with no thought for the other action."""
FONDNESS = 1.0
"""A painting for sale seems this many points better than it is."""
MISJUDGES = 2.0
"""Any deal may seem this many points better or worse than it is."""


def choose(view: View, chance: Chance) -> Move:
    position, turn = view.position, HeedlessTurn(view, {})
    if position.due:
        return turn.payment(position.due)
    if not chance.below(THINKS_OF_ABILITIES) and (use := turn.ability(chance)):
        return use
    if not position.actions:
        # Half of the time it keeps whatever is left, and so draws less.
        return turn.end() if chance.below(2) else End()

    def seeming(deal: Deal) -> float:
        error = MISJUDGES * (chance.below(201) / 100 - 1)
        return turn.outlook.deal(deal) + FONDNESS * (kind_of(deal) == "paintings") + error

    deals = legal.deals(position, view.hand)
    if deals and not chance.below(ON_IMPULSE):
        return max(deals, key=seeming)
    return turn.action(chance)
