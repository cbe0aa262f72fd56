"""What the games so far say about how each aim answers to each knob, and where to go next.

A trial plays a few games with an edition of its own, near the present one. A weighted ridge
regression then gives each aim a slope for each knob, so every game informs all the knobs at once.
"""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

import numpy as np
from msgspec import Struct

from benchmarks.market.aims import aims_of
from benchmarks.market.games import Series, at_each_count, play
from benchmarks.market.knobs import KNOBS, edition_at

GAMES = {"normal": 8, "leaning": 6, "heedless": 2, "weighing": 3}
"""In each series of a trial. `weighing` stands in for `hard`, at a fraction of the cost."""
SERIES = [*at_each_count("normal", "leaning", "weighing"), Series("heedless", 2)]
AIMS = {series: aims_of(series, range(1, 7)) for series in SERIES}
ROWS = [(series, aim) for series, aims in AIMS.items() for aim in aims]

STEPS, LEAST, MOST = np.array([(k.step, k.least, k.most) for k in KNOBS.values()]).T
LOWS, HIGHS = np.array([(aim.low, aim.high) for _, aim in ROWS]).T
WEIGHTS = np.array([0.25 if one.kind == "weighing" else 1 + aim.market for one, aim in ROWS])
MEMORY = 2.0
"""Trials of a round this many steps away still count for 60%."""
RIDGE = 5.0
NEAR = 0.055
"""An aim is in danger within this share of one game's spread: about 1,000 games' own noise."""


class Trial(Struct):
    round: int
    centre: tuple[int, ...]
    knobs: tuple[int, ...]
    figures: list[float]
    """One for each of `ROWS`."""


def figures_of(knobs: Sequence[int], seed: str, number: int) -> list[float]:
    edition, figures = edition_at(knobs), []
    for series, aims in AIMS.items():
        games = GAMES[series.kind]
        results = [play(series.table(edition, seed, number * games + n)) for n in range(games)]
        figures += [fmean(aim.samples(results)) for aim in aims]
    return figures


class Model:
    def __init__(self, trials: Sequence[Trial], centre: Sequence[int]) -> None:
        self.centre = np.array(centre)
        offsets = (np.array([trial.knobs for trial in trials]) - self.centre) / STEPS
        drift = (np.array([trial.centre for trial in trials]) - self.centre) / STEPS
        weights = np.exp(-(drift**2).sum(1) / (2 * MEMORY**2))
        # The last column takes up curvature, which would otherwise shift the figure at the centre.
        x = np.column_stack([np.ones(len(trials)), offsets, (offsets**2).sum(1) / 8])
        y = np.array([trial.figures for trial in trials])
        ridge = RIDGE * np.diag([0] + [1] * (len(KNOBS) + 1))
        fit = np.linalg.solve(x.T * weights @ x + ridge, x.T * weights @ y)
        self._values, self._slopes = fit[0], fit[1:-1]
        variances = np.average((y - x @ fit) ** 2, axis=0, weights=weights)
        spreads = np.sqrt(variances * [GAMES[series.kind] for series, _ in ROWS])
        self._near = NEAR * np.maximum(spreads, 1e-6)

    def figures(self, knobs: np.ndarray) -> np.ndarray:
        return self._values + (knobs - self.centre) / STEPS @ self._slopes

    def dangers(self, knobs: np.ndarray) -> np.ndarray:
        """By aim: about 0 if it is safe, 0.7 on its limit, and growing evenly beyond."""
        figures = self.figures(knobs)
        return np.logaddexp(0, 1.7 * np.maximum(LOWS - figures, figures - HIGHS) / self._near)

    def loss(self, knobs: np.ndarray) -> np.ndarray:
        return self.dangers(knobs) @ WEIGHTS

    def best_nearby(self, caution: float) -> tuple[int, ...]:
        """Turn one knob or two by 1 while that helps. A move costs `caution` a squared step."""
        single = [way * turn for turn in np.eye(len(KNOBS), dtype=int) for way in (1, -1)]
        turns = np.array([0 * STEPS, *single, *map(sum, combinations(single, 2))])
        low, high = np.maximum(LEAST, self.centre - STEPS), np.minimum(MOST, self.centre + STEPS)
        best = self.centre
        while True:
            near = np.clip(best + turns, low, high)
            costs = self.loss(near) + caution * (((near - self.centre) / STEPS) ** 2).sum(1)
            if costs.min() > costs[0] - 1e-9:
                return tuple(best.tolist())
            best = near[costs.argmin()]
