"""The series of games that an edition is judged by, and what is noted of each game."""

import itertools
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from msgspec import Struct

import opponents
from opponents.artdecko.turn import HeedlessTurn, Kind, choose
from opponents.artdecko.weighing import Weighing
from rules import Chance, Setup
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import GOLD, STYLES
from rules.artdecko.moves import Move
from rules.artdecko.position import View

KINDS: tuple[Kind, ...] = get_args(Kind)
LEAN = 3.0
"""The points that a leaning player adds to each deal of its kind."""


def _weigh(view: View, chance: Chance) -> Move:
    """As `hard`, but without playing the last turns out."""
    worths = Weighing(view).worths(chance)
    return max(worths, key=worths.__getitem__)


PLAYERS: Mapping[str, Callable[[View, Chance], Move]] = {
    "normal": choose,
    **{kind: partial(choose, leaning={kind: LEAN}) for kind in KINDS},
    "heedless": lambda view, chance: HeedlessTurn(view, {}).move(chance),
    "weighing": _weigh,
    "hard": lambda view, chance: opponents.choose(ARTDECKO, view, "hard", chance),
}


class Series(NamedTuple):
    kind: str
    """`leaning`, `heedless`, or the one of `PLAYERS` that takes every seat."""
    players: int

    def seatings(self) -> list[tuple[str, ...]]:
        if self.kind == "heedless":
            return [("heedless", "normal"), ("normal", "heedless")]
        if self.kind != "leaning":
            return [(self.kind,) * self.players]
        # Every way to seat as many different leanings as there is room for.
        every = itertools.product(KINDS, repeat=self.players)
        return [one for one in every if len(set(one)) == min(self.players, len(KINDS))]

    def table(self, edition: Mapping[str, Any], seed: str, number: int) -> "Table":
        seatings = self.seatings()
        name = f"{seed} {self.players} {self.kind} {number}"
        return Table(edition, name, seatings[number % len(seatings)])


def at_each_count(*kinds: str) -> list[Series]:
    return [Series(kind, players) for kind in kinds for players in ARTDECKO.players]


class Table(NamedTuple):
    edition: Mapping[str, Any]
    seed: str
    seated: tuple[str, ...]


class Result(Struct):
    seated: tuple[str, ...]
    wins: list[float]
    """By seat. A shared win is split."""
    rounds: int
    ending: str
    best_style: int
    """What a painting of it scores at the end."""
    paying_more: float
    """The share of the styles that pay 2 or more when half of the turns have been played."""
    ratio: int
    parts: dict[str, float]
    """Each part of the score, as a share of all the players' points."""
    used: set[str]


def play(table: Table) -> Result:
    players, chance = len(table.seated), Chance(table.seed, "players")
    state = ARTDECKO.start(Setup(players=players, seed=table.seed, edition=table.edition))
    after_turns = [state.position]
    while seat := ARTDECKO.to_move(state):
        move = PLAYERS[table.seated[seat - 1]](ARTDECKO.view(state, seat), chance)
        state, _ = ARTDECKO.apply(state, move)
        if state.position.turn > after_turns[-1].turn:
            after_turns.append(state.position)
    end, halfway = state.position, after_turns[(len(after_turns) - 1) // 2]
    winners, scores = ARTDECKO.winners(state), ARTDECKO.scores(state)
    total = max(1, sum(score.total for score in scores))
    assert end.ending is not None
    return Result(
        seated=table.seated,
        wins=[(seat in winners) / len(winners) for seat in end.seats],
        rounds=end.round,
        ending=end.ending,
        best_style=max(end.edition.scores(end.rating(style)) for style in STYLES),
        paying_more=sum(halfway.pays(style) >= 2 for style in STYLES) / len(STYLES),
        ratio=end.edition.ratio(end.rating(GOLD)),
        parts={
            part: sum(dict(score.parts)[part] for score in scores) / total
            for part, _ in scores[0].parts
        },
        used={card for player in end.players for card in player.used},
    )
