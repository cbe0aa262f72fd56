"""`/privacy`."""

from cogs.base import TurnpostCog


class Privacy(TurnpostCog):
    pass
