"""What people see of the stand-in: channels, messages, and the answers to their clicks."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

from benchmarks.loopback.payloads import Json

PRIVATE = 64
QUESTIONS = ("end-vote", "undo-vote", "offer", "watch", "match")
"""The verbs of their buttons."""


class Control(NamedTuple):
    """A button, or one option of a list."""

    id: str
    value: str | None = None

    @property
    def verb(self) -> str:
        return self.id.split(":")[1]

    @property
    def table(self) -> int:
        return int(self.id.split(":")[2])

    @property
    def count(self) -> int:
        """The moment, step or vote that it belongs to."""
        return int(self.id.split(":")[3])

    @property
    def key(self) -> str:
        return self.value or self.id.split(":", 4)[4]


def controls_in(rows: list[Json]) -> list[Control]:
    parts = (part for row in rows for part in row["components"] if not part.get("disabled"))
    return [
        Control(part["custom_id"], option.get("value"))
        for part in parts
        for option in part.get("options", [{}])
    ]


@dataclass(eq=False)
class Message:
    json: Json
    pinged: tuple[int, ...] = ()
    first_controls: list[Control] = field(default_factory=list)
    picture_bytes: int = 0
    edits: int = 0
    sent_at: float = field(default_factory=monotonic)

    @property
    def id(self) -> int:
        return int(self.json["id"])

    @property
    def text(self) -> str:
        return self.json["content"]

    @property
    def mentioned(self) -> list[int]:
        return [int(user_id) for user_id in re.findall(r"<@(\d+)>", self.text)]

    @property
    def is_private(self) -> bool:
        return bool(self.json["flags"] & PRIVATE)

    @property
    def controls(self) -> list[Control]:
        return controls_in(self.json["components"])

    @property
    def table(self) -> int:
        return self._first_control.table

    @property
    def is_question(self) -> bool:
        return bool(self.json["components"]) and self._first_control.verb in QUESTIONS

    @property
    def _first_control(self) -> Control:
        return Control(self.json["components"][0]["components"][0]["custom_id"])


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int
    messages: dict[int, Message] = field(default_factory=dict)
    """The public ones."""
    sent: list[Message] = field(default_factory=list)
    """The same, with those since deleted."""
    on_change: Callable[[], None] | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def post(self) -> Message | None:
        """The newest table's latest with something to press, other than a question.

        A result that had to be sent again can arrive after the next game's first post.
        """
        latest = reversed(self.messages.values())
        posts = (m for m in latest if m.json["components"] and not m.is_question)
        return max(posts, key=lambda message: message.table, default=None)

    def changed(self) -> None:
        if self.on_change:
            self.on_change()
        self.wake()

    def wake(self) -> None:
        """Whoever waits here looks again."""
        self._changed.set()
        self._changed.clear()

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        try:
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._changed.wait()
        except TimeoutError:
            return False
        return True


@dataclass(eq=False)
class Interaction:
    channel: Channel
    original: Message | None
    """The message that was clicked, until the answer makes another."""
    sent_at: float = field(default_factory=monotonic)
    answered_at: float | None = None
    shown: Message | None = None
    """The private message that it made or changed."""
    shown_at: float | None = None
    follow_ups: dict[str, Message] = field(default_factory=dict)
    dismissed: bool = False
    on_dismissal: Callable[[], None] | None = None

    def show(self, message: Message) -> None:
        if message.is_private:
            self.shown, self.shown_at = message, monotonic()
        self.channel.changed()
