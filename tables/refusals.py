"""The refusals of a table that callers do more about than show."""

from rules import Refusal


class Stale(Refusal):
    """The request belongs to a moment that has passed, or to somebody else's turn."""

    def __init__(self) -> None:
        super().__init__("stale")


class ChannelBusy(Refusal):
    """The channel already has an open table."""

    def __init__(self) -> None:
        super().__init__("channel-busy")
