"""The games there are, in the order in which they are offered."""

import copyreg
from collections.abc import Mapping
from typing import Any

from rules import artdecko, trucks
from rules.game import Game
from rules.refusal import BadSetup

AnyGame = Game[Any, Any, Any, Any]

_SHELF: tuple[AnyGame, ...] = (
    trucks.ZOOLORETTO,
    trucks.AQUARETTO,
    trucks.COMBINED,
    artdecko.ARTDECKO,
)
GAMES: Mapping[str, AnyGame] = {game.name: game for game in _SHELF}


def find_game(name: str) -> AnyGame:
    """The game of that name, in any letter case and with any spacing."""
    game = GAMES.get("".join(name.lower().split()))
    if game is None:
        raise BadSetup("unknown-game", name=name, known=", ".join(GAMES))
    return game


# Each game exists once in a process, so only its name travels to another.
for _kind in {type(game) for game in GAMES.values()}:
    copyreg.pickle(_kind, lambda game: (find_game, (game.name,)))
