"""A game of Zooloretto that is all but decided."""

import itertools
from functools import cache

import opponents
from rules import GAMES, Chance, Setup

GAME = GAMES["zooloretto"]
_DEAL = GAME.start


def _states(players, seed):
    """Of a random game, from the deal to the end."""
    state, chance = _DEAL(Setup(players=players, seed=seed)), Chance(seed)
    while seat := GAME.to_move(state):
        yield state
        move = opponents.choose(GAME, GAME.view(state, seat), "random", chance)
        state, _ = GAME.play(state, move)
    yield state


@cache
def _near_the_end(players):
    """A game with one turn to go, and its places, all different."""
    for seed in range(99):
        *earlier, end = _states(players, seed)
        *_, last_turn = (state for state in earlier if not state.position.mid_turn)
        totals = sorted(score.total for score in GAME.scores(last_turn))
        if all(higher - lower > 5 for lower, higher in itertools.pairwise(totals)):
            return last_turn, GAME.places(end)
    return None


def deal_the_last_turn(monkeypatch, people):
    """For every new game. Returns the people from first place to last."""
    state, places = _near_the_end(len(people))
    monkeypatch.setattr(GAME, "start", lambda _: state)
    return [person for _, person in sorted(zip(places, people, strict=True), key=lambda p: p[0])]


def deal_the_last_rounds(monkeypatch, rounds):
    """For every new game of two: seat 1 begins a round, and about that many more follow."""
    starts = {}
    for state in _states(2, 0):
        starts.setdefault(state.position.round, state)
    *_, start = (one for one in [*starts.values()][:-rounds] if GAME.to_move(one) == 1)
    monkeypatch.setattr(GAME, "start", lambda _: start)
