"""The setup of a new game."""

from collections.abc import Callable, Mapping
from typing import Any

from rules import AnyGame, Setup

Editions = Mapping[str, Mapping[str, Any]]
"""By game: the numbers that new games use in place of the house edition."""


class Dealer:
    def __init__(self, editions: Editions, new_seed: Callable[[], str]) -> None:
        self._editions = editions
        self._new_seed = new_seed

    def setup(self, game: AnyGame, players: int, options: Mapping[str, bool]) -> Setup:
        edition = self._editions.get(game.name) or game.house_edition()
        return Setup(players=players, options=options, seed=self._new_seed(), edition=edition)

    def specimen(self, game: AnyGame, options: Mapping[str, bool]) -> Any:
        """A spectator's view of a game as it would begin now, to take the rules' numbers from."""
        return game.view(game.start(self.setup(game, game.players[-1], options)), None)


def default_options(game: AnyGame) -> dict[str, bool]:
    return {option.name: option.default for option in game.options}
