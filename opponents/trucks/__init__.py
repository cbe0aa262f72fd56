"""The computer player of Zooloretto, Aquaretto and the combined game."""

from opponents.strategy import Strategy
from opponents.trucks.turn import choose, propose

STRATEGY = Strategy(choose, propose)

__all__ = ["STRATEGY"]
