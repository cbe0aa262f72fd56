"""A message from `render` as discord.py takes it."""

import re
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord

from cogs.discord_patches import Upload
from cogs.rendering.components import Controls
from render.messages.message import Message
from render.messages.text import clipped, lines, small
from render.picture import ALT_LIMIT

KEEP_MENTIONS = discord.AllowedMentions(everyone=False, roles=False, users=True)
"""An edit pings nobody, but takes the highlight from each mention that it does not allow."""
_MENTION = re.compile(r"<@(\d+)>")


@dataclass(frozen=True)
class RenderedMessage:
    """A message with its picture encoded, ready to go out."""

    message: Message
    attachment: bytes | None

    def to_send(self) -> dict[str, Any]:
        fields = {"content": self.text, "allowed_mentions": self._mentions()}
        fields["silent"] = self.message.silent
        if self.message.rows:
            fields["view"] = Controls(self.message.rows)
        if self.attachment:
            fields["files"] = self._files()
        return fields

    def to_edit(self) -> dict[str, Any]:
        return {
            "content": self.text,
            "view": Controls(self.message.rows),
            "attachments": self._files(),
            "allowed_mentions": KEEP_MENTIONS,
        }

    @property
    def has_unpinged_mentions(self) -> bool:
        return any(int(user) not in self.message.pings for user in _MENTION.findall(self.text))

    @property
    def text(self) -> str:
        picture = self.message.picture
        # With no picture to be had, its alt text stands in.
        return lines(
            self.message.text, small(picture.alt) if picture and not self.attachment else ""
        )

    def _mentions(self) -> Any:
        users = [discord.Object(user) for user in self.message.pings]
        return discord.AllowedMentions(everyone=False, roles=False, users=users or False)

    def _files(self) -> list[discord.File]:
        shown = self.message.picture or self.message.file
        if not (self.attachment and shown):
            return []
        name = self.message.file.name if self.message.file else "turnpost.png"
        alt = clipped(shown.alt, ALT_LIMIT) or None
        return [Upload(BytesIO(self.attachment), name, description=alt)]
