"""Zooloretto, Aquaretto and the combined game: one truck game with a zoo, a park, or both.

The modules here are shared with this game's packages in `render` and `opponents` only.
"""

from rules.trucks.game import AQUARETTO, COMBINED, ZOOLORETTO

__all__ = ["AQUARETTO", "COMBINED", "ZOOLORETTO"]
