"""The `easy` player: a beginner who likes buying paintings, and does not plan a turn."""

from opponents.artdecko.turn import Turn, kind_of
from rules import Chance
from rules.artdecko import legal
from rules.artdecko.moves import Deal, End, Haggle, Move
from rules.artdecko.position import View

THINKS_OF_ABILITIES = 3
"""In one decision of this many."""
FONDNESS = 1.5
"""A painting for sale seems this many points better than it is."""
MISJUDGES = 3.0
"""Any deal may seem this many points better or worse than it is."""


def choose(view: View, chance: Chance) -> Move:
    position, turn = view.position, Turn(view, {})
    if position.due:
        return turn.payment(position.due)
    if not chance.below(THINKS_OF_ABILITIES) and (use := turn.ability(chance)):
        return use
    if not position.actions:
        return End()

    def seeming(deal: Deal) -> float:
        error = MISJUDGES * (chance.below(201) / 100 - 1)
        return turn.outlook.deal(deal) + FONDNESS * (kind_of(deal) == "paintings") + error

    deals = legal.deals(position, view.hand)
    return max(deals, key=seeming) if deals else Haggle(min(view.hand, key=position.pays))
