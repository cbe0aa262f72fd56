"""Computer players, and the moves that they suggest to people."""

from opponents.player import LEVELS, appraise, choose, propose
from opponents.thinkers import Thinkers
from workers import NoAnswer

__all__ = ["LEVELS", "NoAnswer", "Thinkers", "appraise", "choose", "propose"]
