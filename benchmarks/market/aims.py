"""What a house edition must achieve. docs/art-decko-balance.md explains each aim."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean, median, pstdev
from typing import NamedTuple

from benchmarks.market.games import KINDS, Result, Series
from rules.artdecko.cards import ABILITIES


class Aim(NamedTuple):
    name: str
    sample: Callable[[Result], float | None]
    """One game's figure; None if the game says nothing about it."""
    low: float = -math.inf
    high: float = math.inf
    market: bool = False
    """If aims collide, the market's come first."""
    summary: Callable[[Sequence[float]], float] = fmean
    digits: int = 1

    def samples(self, results: Iterable[Result]) -> list[float]:
        return [one for one in map(self.sample, results) if one is not None]

    def figure(self, results: Iterable[Result]) -> float:
        return self.summary(self.samples(results))

    def margin(self, results: Iterable[Result]) -> float:
        """Half of the 95% interval."""
        samples = self.samples(results)
        return 1.96 * pstdev(samples) / math.sqrt(len(samples))

    def met(self, results: Iterable[Result], slack: float = 0) -> bool:
        return self.low - slack <= round(self.figure(results), 9) <= self.high + slack


def aims_of(series: Series, ratios: Iterable[int]) -> list[Aim]:
    """`ratios` are those on the edition's gold track."""
    match series.kind:
        case "normal":
            return [*_market(ratios), *_abilities(), *_course(series.players)]
        case "leaning":
            return [*_leanings(), *_endings(), *_course(series.players)]
        case "heedless":
            return [Aim("The heedless player wins, %", _heedless_wins, high=40, market=True)]
    return [*_market(ratios)]


def _market(ratios: Iterable[int]) -> Iterator[Aim]:
    aim = partial(Aim, market=True)
    yield aim("The best style scores 5 or more, %", lambda r: 100 * (r.best_style >= 5), 70)
    yield aim("Ended by a rating of 70, %", lambda r: 100 * (r.ending == "rating"), 10, 40)
    yield aim("Styles that pay 2 or more at halfway, %", lambda r: 100 * r.paying_more, 60)
    for n in dict.fromkeys(ratios):
        yield aim(f"Gold ends at {n}:1, %", lambda r, n=n: 100 * (r.ratio == n), high=40)
    yield aim("Paintings' part of the score, %", lambda r: 100 * r.parts["paintings"], 35, 55)
    for part in ("exhibits", "gold", "bonuses"):
        yield aim(f"Its lead over {part}, points", partial(_paintings_lead, part), 0)


def _abilities() -> Iterator[Aim]:
    for card in ABILITIES:
        name = f"{card.partition('-')[2].title()} is used, %"
        yield Aim(name, lambda r, card=card: 100 * (card in r.used), 5, market=True)


def _course(players: int) -> Iterator[Aim]:
    yield Aim("Median rounds", lambda r: r.rounds, 8, 16, summary=median)
    for seat in range(players):
        name = f"Seat {seat + 1} wins, points over its share"
        yield Aim(name, lambda r, seat=seat: 100 * (r.wins[seat] - 1 / players), -5, 5)


def _leanings() -> Iterator[Aim]:
    for kind in KINDS:
        name = f"Leaning to {kind} wins, times its share"
        yield Aim(name, partial(_shares_won, kind), 0.6, 1.4, digits=2)


def _endings() -> Iterator[Aim]:
    for ending in ("museum", "paintings", "rating"):
        yield Aim(f"Ended by {ending}, %", lambda r, e=ending: 100 * (r.ending == e), 0.05)


def _paintings_lead(part: str, result: Result) -> float:
    return 100 * (result.parts["paintings"] - result.parts[part])


def _shares_won(player: str, result: Result) -> float | None:
    wins = [win for win, one in zip(result.wins, result.seated, strict=True) if one == player]
    return fmean(wins) * len(result.wins) if wins else None


def _heedless_wins(result: Result) -> float:
    return 100 * result.wins[result.seated.index("heedless")]
