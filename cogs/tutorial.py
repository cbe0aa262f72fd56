"""`/tutorial`."""

from cogs.base import TurnpostCog


class Tutorial(TurnpostCog):
    pass
