"""Channels and messages as plain data, as one person's Discord client would hold them."""

from dataclasses import dataclass
from typing import Any, Literal

Payload = dict[str, Any]
"""A command, a component, a form or an attachment, in Discord's documented format."""


@dataclass(frozen=True)
class ChatChannel:
    id: int
    kind: Literal["text", "thread", "direct"]
    name: str
    parent_id: int | None


@dataclass(frozen=True)
class ChatMessage:
    id: int
    channel_id: int
    author_id: int
    text: str
    rows: list[Payload]
    attachments: list[Payload]
    pinged: list[int]
    is_private: bool
    is_edited: bool
    is_loading: bool
    command: tuple[int, str] | None
    """Who used which command, if it answers one."""
    thread_id: int | None
    """The thread that it announces."""

    @property
    def controls(self) -> list[Payload]:
        return [part for row in self.rows for part in row["components"]]

    def control(self, verb: str) -> Payload | None:
        """The first whose id has this verb, which is the same in every language."""
        found = (c for c in self.controls if c.get("custom_id", "").startswith(f"tp:{verb}:"))
        return next(found, None)
