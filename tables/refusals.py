"""The refusals of a table that callers do more about than show."""

from rules import Refusal
from tables.plain import Table


class Stale(Refusal):
    """The request belongs to a moment that has passed, or to somebody else's turn."""

    def __init__(self, table: Table) -> None:
        super().__init__("stale")
        self.table = table


class BadMove(Refusal):
    """A record holds a move that its game refuses, for `reason`."""

    def __init__(self, number: int, move: str, reason: Refusal) -> None:
        super().__init__("record-move", number=number, move=move)
        self.reason = reason


class NotAGameChannel(Refusal):
    def __init__(self, channels: tuple[int, ...]) -> None:
        super().__init__("not-a-game-channel")
        self.channels = channels


class Damaged(Refusal):
    """What is stored of a table cannot be read."""

    def __init__(self, table_id: int, part: str) -> None:
        super().__init__("table-damaged", table=table_id)
        self.table_id = table_id
        self._part = part

    def __str__(self) -> str:
        """For the log."""
        return f"The stored {self._part} of table {self.table_id} cannot be read."


class WouldDropWork(Refusal):
    """A move that could only be played in place of what the mover has drafted."""

    def __init__(self) -> None:
        super().__init__("would-drop-work")
