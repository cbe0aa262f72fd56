"""Seeded random games of any game, kept step by step."""

import itertools
from functools import cache
from typing import Any, NamedTuple

from rules import GAMES, Chance, Setup

MOST_MOVES = 5000


class Step(NamedTuple):
    state: Any
    legal: tuple
    move: Any
    events: tuple
    after: Any


class Table(NamedTuple):
    name: str
    players: int
    switched: tuple[str, ...] = ()
    """The options that differ from their defaults."""

    def __str__(self):
        return "-".join((self.name, str(self.players), *self.switched))

    @property
    def game(self):
        return GAMES[self.name]

    @property
    def setup(self):
        options = {o.name: not o.default for o in self.game.options if o.name in self.switched}
        return Setup(players=self.players, options=options, seed=str(self))


def every_table():
    """Each game with each player count and each combination of its options."""
    return [
        Table(name, players, switched)
        for name, game in GAMES.items()
        for players in game.players
        for count in range(len(game.options) + 1)
        for switched in itertools.combinations([option.name for option in game.options], count)
    ]


@cache
def playout(table):
    """A whole game. The verb is picked first, so that one with many forms drowns out no other."""
    game, chance = table.game, Chance(str(table), "moves")
    state, steps = game.start(table.setup), []
    while game.to_move(state) is not None:
        assert len(steps) < MOST_MOVES, "the game does not end"
        legal = tuple(game.legal_moves(state))
        assert legal, f"no legal move after {[str(step.move) for step in steps]}"
        by_verb = {}
        for move in legal:
            by_verb.setdefault(str(move).split()[0], []).append(move)
        move = chance.pick(chance.pick(list(by_verb.values())))
        after, events = game.apply(state, move)
        steps.append(Step(state, legal, move, events, after))
        state = after
    return tuple(steps)


def some_steps(table, count):
    """The first step, the last, one for each verb that was played, and `count` others."""
    steps = playout(table)
    shuffled = Chance(str(table), "steps").shuffled(range(len(steps)))
    by_verb = {str(steps[ply].move).split()[0]: ply for ply in shuffled}
    return [steps[ply] for ply in sorted({0, len(steps) - 1, *by_verb.values(), *shuffled[:count]})]
