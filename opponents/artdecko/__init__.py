"""The computer player of Art Decko."""

from opponents.artdecko import easy, search, turn
from opponents.strategy import Strategy

STRATEGY = Strategy(easy.choose, turn.choose, search.search, turn.propose)

__all__ = ["STRATEGY"]
