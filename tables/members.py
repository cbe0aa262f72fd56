"""What only Discord knows about a table's people, and tells only when asked."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import Protocol


class Absence(Enum):
    LEFT = auto()
    """They are not on the server."""
    SHUT_OUT = auto()
    """They cannot see the channel, or cannot act in it."""


class Members(Protocol):
    """It goes over the network, so it is asked before a table is locked."""

    async def absent(
        self, guild_id: int, channel_id: int, user_ids: Collection[int], /
    ) -> Mapping[int, Absence]:
        """Whoever cannot be found out about counts as present."""


class AllPresent:
    async def absent(self, _guild: int, _channel: int, _: Collection[int]) -> dict[int, Absence]:
        return {}
