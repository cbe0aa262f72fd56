"""The `easy` player: a beginner who minds only their own boards, and often forgets their coins."""

from opponents.trucks.gains import Gains
from opponents.trucks.judge import Judge
from opponents.trucks.spending import best_action
from opponents.trucks.unloading import ROUGH, finish
from rules import Chance
from rules.trucks.legal import legal_moves
from rules.trucks.moves import Draw, Load, Move, Take
from rules.trucks.position import View

THINKS_OF_COINS = 2
"""In one turn of this many."""
PLAIN_GAIN = 0.7
"""A money action that gains fewer points is overlooked."""
FREE_SLOT = 1.0
"""What any free slot seems to promise, whatever is left in the pile and whoever will fill it."""
MISJUDGES = 1.0
"""A truck may seem this many points better or worse than it is."""


def choose(view: View, chance: Chance) -> Move:
    position, moves = view.position, legal_moves(view.position)
    if len(moves) == 1:
        return moves[0]
    assert position.mover is not None
    judge, player = Judge(view), position.player(position.mover)
    if position.mid_turn and not position.drawn:
        return finish(judge, position, position.mover, ROUGH).moves[0]
    gains = Gains(judge, player)

    def seeming(truck: int) -> float:
        error = MISJUDGES * (chance.below(201) / 100 - 1)
        return gains.of(position.trucks[truck - 1].tiles) + error

    if position.drawn:
        # What pleases goes on the favourite truck and the rest far from it, whoever that helps.
        pleases = gains.of((position.drawn.tile,)) > 0
        return Load(
            (max if pleases else min)(position.trucks_for(position.drawn.sort), key=seeming)
        )
    if not chance.below(THINKS_OF_COINS):
        spending = best_action(judge, position, position.mover)
        if spending and spending[0] >= PLAIN_GAIN:
            return spending[1]
    takes = {move: seeming(move.truck) for move in moves if isinstance(move, Take)}
    draws = [move for move in moves if isinstance(move, Draw)]
    hopes = [
        gains.of(truck.tiles) + FREE_SLOT * (truck.size - len(truck.tiles))
        for truck in position.trucks
        if truck.has_room
    ]
    if draws and all(gain < max(hopes) for gain in takes.values()):
        return chance.pick(draws)
    return max(takes, key=takes.__getitem__)
