"""A game of Zooloretto that is all but decided."""

import itertools
from functools import cache

import opponents
from rules import GAMES, Chance, Setup

GAME = GAMES["zooloretto"]
_DEAL = GAME.start


@cache
def _near_the_end(players):
    """A game with one turn to go, and its places, all different."""
    for seed in range(99):
        state, chance = _DEAL(Setup(players=players, seed=seed)), Chance(seed)
        while seat := GAME.to_move(state):
            if not state.position.mid_turn:
                last_turn = state
            state, _ = GAME.play(
                state, opponents.choose(GAME, GAME.view(state, seat), "random", chance)
            )
        totals = sorted(score.total for score in GAME.scores(last_turn))
        if all(higher - lower > 5 for lower, higher in itertools.pairwise(totals)):
            return last_turn, GAME.places(state)
    return None


def deal_the_last_turn(monkeypatch, people):
    """For every new game. Returns the people from first place to last."""
    state, places = _near_the_end(len(people))
    monkeypatch.setattr(GAME, "start", lambda _: state)
    return [person for _, person in sorted(zip(places, people, strict=True), key=lambda p: p[0])]


def deal_the_last_rounds(monkeypatch, rounds):
    """For every new game of two: seat 1 begins a round, and about that many more follow."""
    state, chance, starts = _DEAL(Setup(players=2, seed=0)), Chance(0), {}
    while seat := GAME.to_move(state):
        starts.setdefault(state.position.round, state)
        state, _ = GAME.play(
            state, opponents.choose(GAME, GAME.view(state, seat), "random", chance)
        )
    *_, start = (one for one in [*starts.values()][:-rounds] if GAME.to_move(one) == 1)
    monkeypatch.setattr(GAME, "start", lambda _: start)
