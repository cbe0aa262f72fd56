"""Computer players, and the moves that they suggest to people."""

from opponents.player import LEVELS, choose, propose

__all__ = ["LEVELS", "choose", "propose"]
