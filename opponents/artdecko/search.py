"""The `hard` player: it weighs each move, and near the end plays the best ones out."""

from statistics import fmean

from opponents.artdecko.outlook import rounds_left
from opponents.artdecko.weighing import ExpertTurn, Weighing
from rules import Chance
from rules.artdecko import ARTDECKO
from rules.artdecko.moves import Move
from rules.artdecko.position import State, View
from rules.game import Seat

MOVES_PLAYED_OUT = 4
IN_DOUBT = 8.0
"""A move that weighs this many points less than the best is not played out."""
FARTHEST = 4.0
"""Games are played out when no more turns than this seem to be left, of all players together."""
TURNS = 90
"""The amount of search: how many turns are played out for one decision."""
MOST_GUESSES = 10
LONGEST = 8
"""A game that goes on for more turns after all is scored as it stands."""
NOISE = 1.5
"""For each turn left, it takes this many guesses to count as much as the weighing does."""
VICTORY = 4.0
"""What winning is worth beyond the lead."""


def search(view: View, chance: Chance, including: Move | None) -> dict[Move, float]:
    weighing, seed = Weighing(view), chance.below(1 << 64)
    moves = dict.fromkeys([*weighing.candidates(), *([including] if including else [])])
    if len(moves) == 1:
        return dict.fromkeys(moves, 0.0)
    worths = {move: weighing.worth(move, seed) for move in moves}
    turns = _turns_left(view)
    best, *others = sorted(worths, key=lambda move: -worths[move])[:MOVES_PLAYED_OUT]
    tried = [best, *(move for move in others if worths[move] > worths[best] - IN_DOUBT)]
    if turns > FARTHEST or view.position.due or (len(tried) == 1 and not including):
        return worths
    count = max(2, min(MOST_GUESSES, round(TURNS / turns / len(tried))))
    guesses = [ARTDECKO.sample(view, chance) for _ in range(count)]
    leads = {
        move: fmean(_play_out(guess, move) for guess in guesses)
        for move in dict.fromkeys([*tried, *([including] if including else [])])
    }
    trust, weight_of_best = count / (count + NOISE * (turns - 1)), worths[best]
    for move, lead in leads.items():
        worths[move] += trust * (weight_of_best + lead - leads[best] - worths[move])
    return worths


def _turns_left(view: View) -> float:
    """Of all players, this one included."""
    position, players = view.position, len(view.sizes)
    assert position.mover is not None
    return players - position.mover + 1 + max(0.0, rounds_left(view) - 0.3) * players


def _play_out(state: State, move: Move) -> float:
    """The mover's lead in the end, if all go on as the expert would without searching."""
    seat, last_turn = state.position.mover, state.position.turn + LONGEST
    assert seat is not None
    state, _ = ARTDECKO.apply(state, move)
    while (mover := state.position.mover) and state.position.turn <= last_turn:
        chance = Chance(state.seed, state.position.turn)
        state, _ = ARTDECKO.apply(state, ExpertTurn(ARTDECKO.view(state, mover)).move(chance))
    return _lead(state, seat)


def _lead(state: State, seat: Seat) -> float:
    totals = [score.total for score in ARTDECKO.scores(state)]
    own = totals.pop(seat - 1)
    return own - (max(totals) + fmean(totals)) / 2 + VICTORY * (own > max(totals))
