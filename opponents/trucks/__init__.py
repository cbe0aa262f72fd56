"""The computer player of Zooloretto, Aquaretto and the combined game."""

from opponents.strategy import Strategy
from opponents.trucks import easy, search, turn

STRATEGY = Strategy(easy.choose, turn.choose, search.search, turn.propose)

__all__ = ["STRATEGY"]
