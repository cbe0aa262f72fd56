"""The `normal` player's turn: draw, take a truck, or spend."""

from opponents.trucks.judge import Judge
from opponents.trucks.spending import best_action
from opponents.trucks.unloading import THOROUGH, finish
from opponents.trucks.yard import Yard
from rules import Chance
from rules.trucks.legal import legal_moves
from rules.trucks.moves import Draw, Load, Move, Take
from rules.trucks.position import View

WORTHWHILE = 0.5
"""A money action that gains less than this many points is not worth a turn."""
CAN_WAIT = 0.6
"""Before the last round only this much of a money action's gain is lost by putting it off."""


def choose(view: View, chance: Chance) -> Move:
    """The best move found. Chance decides only between moves that look equally good."""
    moves = legal_moves(view.position)
    if len(moves) == 1:
        return moves[0]
    if routine := propose(view):
        return routine[0]
    merits = _merits(view, moves)
    return max(chance.shuffled(merits), key=merits.__getitem__)


def propose(view: View) -> tuple[Move, ...]:
    position = view.position
    if position.mover is None or position.drawn or not position.mid_turn:
        return ()
    return finish(Judge(view), position, position.mover, THOROUGH).moves


def _merits(view: View, moves: list[Move]) -> dict[Move, float]:
    position, judge = view.position, Judge(view)
    assert position.mover is not None
    yard = Yard(judge, view, position.mover)
    merits: dict[Move, float] = {}
    for move in moves:
        match move:
            case Load(truck) if position.drawn:
                merits[move] = yard.loading(position.drawn, truck)
            case Draw(sort):
                merits[move] = yard.drawing(sort)
            case Take(truck):
                merits[move] = yard.taking(truck)
    if best := best_action(judge, position, position.mover):
        gain, action = best
        if gain >= WORTHWHILE:
            merits[action] = yard.waiting() + gain * (1 if position.last_round else CAN_WAIT)
    return merits
