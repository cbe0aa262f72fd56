"""Art Decko: deck-building in which paintings are both money and points.

The modules here are shared with this game's packages in `render` and `opponents` only.
"""

from rules.artdecko.game import ARTDECKO

__all__ = ["ARTDECKO"]
