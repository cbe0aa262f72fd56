"""Saying how to start, on joining a server."""

from cogs.base import TurnpostCog


class Greeting(TurnpostCog):
    pass
