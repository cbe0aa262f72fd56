"""The `hard` player: it weighs each move, and near the end plays the best ones out."""

from statistics import fmean

from opponents.artdecko.forecast import rounds_left
from opponents.artdecko.weighing import ExpertTurn, Weighing
from rules import Chance
from rules.artdecko import ARTDECKO
from rules.artdecko.moves import Move
from rules.artdecko.position import State, View
from rules.game import Seat

MOVES_PLAYED_OUT = 3
IN_DOUBT = 5.0
"""A move that weighs this many points less than the best is not played out."""
FARTHEST = 4.0
"""Games are played out when no more turns than this seem to be left, of all players together."""
TURNS = 24
"""The amount of search: no new guess is begun once this many turns have been played out."""
MOST_GUESSES = 8
LONGEST = 5
"""A game that goes on for more turns after all is scored as it stands."""
NOISE = 1.5
"""For each turn left, it takes this many guesses to count as much as the weighing does."""
LASTING = 0.45
"""Far from the end, about this share of a weighed advantage shows in the final lead."""
VICTORY = 4.0
"""What winning is worth beyond the lead."""


def search(view: View, chance: Chance, including: Move | None) -> dict[Move, float]:
    worths = Weighing(view).worths(chance, including)
    turns = _turns_left(view)
    if turns > FARTHEST:
        return {move: LASTING * worth for move, worth in worths.items()}
    best, *others = sorted(worths, key=lambda move: -worths[move])[:MOVES_PLAYED_OUT]
    tried = [best, *(move for move in others if worths[move] > worths[best] - IN_DOUBT)]
    if view.position.due or {*tried, including} <= {best, None}:
        return worths
    leads = _leads(view, [*dict.fromkeys([*tried, *([including] if including else [])])], chance)
    count, worth_of_best = len(leads[best]), worths[best]
    trust = count / (count + NOISE * (turns - 1))
    for move in leads:
        played_out = worth_of_best + fmean(leads[move]) - fmean(leads[best])
        worths[move] += trust * (played_out - worths[move])
    return worths


def _leads(view: View, moves: list[Move], chance: Chance) -> dict[Move, list[float]]:
    """The mover's lead in the end after each move, for each guess at what is hidden."""
    assert view.seat is not None
    leads: dict[Move, list[float]] = {move: [] for move in moves}
    spent = 0
    for _ in range(MOST_GUESSES):
        guess = ARTDECKO.sample(view, chance)
        for move in moves:
            end = _play_out(guess, move)
            leads[move].append(_lead(end, view.seat))
            spent += end.position.turn - view.position.turn
        if spent >= TURNS:
            break
    return leads


def _turns_left(view: View) -> float:
    """Of all players, this one included."""
    position, players = view.position, len(view.sizes)
    assert position.mover is not None
    return players - position.mover + 1 + max(0.0, rounds_left(view) - 0.3) * players


def _play_out(state: State, move: Move) -> State:
    """After the move, all go on as the expert would without searching."""
    last_turn = state.position.turn + LONGEST
    state, _ = ARTDECKO.apply(state, move)
    while (mover := state.position.mover) and state.position.turn <= last_turn:
        chance = Chance(state.seed, state.position.turn)
        state, _ = ARTDECKO.apply(state, ExpertTurn(ARTDECKO.view(state, mover)).move(chance))
    return state


def _lead(state: State, seat: Seat) -> float:
    totals = [score.total for score in ARTDECKO.scores(state)]
    own = totals.pop(seat - 1)
    return own - (max(totals) + fmean(totals)) / 2 + VICTORY * (own > max(totals))
