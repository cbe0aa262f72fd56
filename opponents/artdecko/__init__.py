"""The computer player of Art Decko."""

from opponents.artdecko.turn import choose, propose
from opponents.strategy import Strategy

STRATEGY = Strategy(choose, propose)

__all__ = ["STRATEGY"]
