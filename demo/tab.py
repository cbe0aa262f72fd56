"""What one browser tab shows, and what it has yet to be told of that."""

from collections.abc import Mapping
from io import BytesIO
from urllib.parse import quote, urlsplit

import discord
import msgspec
from PIL import Image

from demo import commands
from demo.chat import ChatMessage, Payload
from demo.community import Community
from demo.markdown import to_html
from demo.words import LANGUAGES, discord_locale, words_in


class Look(msgspec.Struct, frozen=True):
    """What a tab asks to see. Where that does not exist, it is shown where the demo opens."""

    viewer: int = 0
    channel: int = 0
    language: str = ""
    visible: bool = True


class Tab:
    def __init__(self, community: Community) -> None:
        self._community = community
        self._simulation = community.simulation
        self._look: Look | None = None
        self._commands: list[Payload] = []
        self._told: Payload = {}
        self._shown: dict[int, ChatMessage] = {}

    def look_at(self, wish: Look | None) -> None:
        """With None, at nothing any more."""
        community, old = self._community, self._look
        self._look = look = wish and self._possible(wish)
        if old:
            community.readers[old.channel] -= old.visible
        if look:
            community.readers[look.channel] += look.visible
            on_offer = self._simulation.commands(look.viewer, look.channel)
            self._commands = commands.listed(on_offer, discord_locale(look.language))
            if not old or _place(old) != _place(look):
                self._told.pop("order", None)
                self._shown = {}
        community.activity.announce()

    def _possible(self, wish: Look) -> Look:
        community = self._community
        viewer = wish.viewer if wish.viewer in community.people else next(iter(community.people))
        channel = wish.channel
        if channel in community.direct.values():
            channel = community.direct[viewer]
        elif channel not in (known.id for known in self._simulation.channels(viewer)):
            channel = community.home.id
        language = wish.language if wish.language in LANGUAGES else community.language
        return Look(viewer, channel, language, wish.visible)

    def news(self) -> Payload | None:
        """The time, and the parts of the page and the messages that changed since it last asked."""
        community, look = self._community, self._look
        if look is None:
            return None
        if look.visible:
            community.mark_read(look.viewer, look.channel)
        history = self._simulation.history(look.viewer, look.channel)
        parts = self._parts(look) | {"order": [str(message.id) for message in history]}
        news = {name: part for name, part in parts.items() if self._told.get(name) != part}
        names = {channel.id: channel.name for channel in self._simulation.channels(look.viewer)}
        names |= {member.id: member.name for member in community.members.values()}
        names |= {role.id: role.name for role in community.server_roles.values()}
        names[self._simulation.bot_id] = "Turnpost"
        messages = [
            self._message(message, look.viewer, names)
            for message in history
            if self._shown.get(message.id) != message
        ]
        self._told, self._shown = parts, {message.id: message for message in history}
        return news | {"messages": messages, "now": community.env.now().timestamp()}

    def _parts(self, look: Look) -> Payload:
        community = self._community
        unread = community.unread[look.viewer]
        return {
            "viewer": str(look.viewer),
            "channel": str(look.channel),
            "language": look.language,
            "languages": {language: words_in(language)["language"] for language in LANGUAGES},
            "words": words_in(look.language),
            "commands": self._commands,
            "members": [
                {
                    "id": str(member.id),
                    "name": member.name,
                    "role": community.roles.get(member.id),
                    "pings": sum(community.unread[member.id].values()),
                }
                for member in community.members.values()
            ],
            "roles": [{"id": str(r.id), "name": r.name} for r in community.server_roles.values()],
            "channels": [
                {
                    "id": str(channel.id),
                    "kind": channel.kind,
                    "name": channel.name,
                    "parent": channel.parent_id and str(channel.parent_id),
                    "unread": channel.id in unread,
                    "pings": unread.get(channel.id, 0),
                }
                for channel in self._simulation.channels(look.viewer)
            ],
        }

    def _message(self, message: ChatMessage, viewer: int, names: Mapping[int, str]) -> Payload:
        command = message.command
        return {
            "id": str(message.id),
            "author": {"id": str(message.author_id), "name": names[message.author_id]},
            "byBot": message.author_id == self._simulation.bot_id,
            "at": discord.utils.snowflake_time(message.id).timestamp(),
            "html": to_html(
                f"<#{message.thread_id}>" if message.thread_id else message.text, names
            ),
            "rows": [row["components"] for row in message.rows],
            "files": [self._file(attachment) for attachment in message.attachments],
            "command": command and {"by": names[command[0]], "name": command[1]},
            "opensThread": message.thread_id is not None,
            "pingsViewer": viewer in message.pinged,
            "private": message.is_private,
            "edited": message.is_edited,
            "loading": message.is_loading,
        }

    def _file(self, attachment: Payload) -> Payload:
        file = {
            "url": quote(urlsplit(attachment["url"]).path),
            "name": attachment["filename"],
            "alt": attachment.get("description") or "",
            "bytes": attachment["size"],
        }
        if attachment["content_type"].startswith("image/"):
            # Known beforehand, so that nothing jumps when the picture arrives.
            file["size"] = Image.open(BytesIO(self._simulation.file(attachment["url"]) or b"")).size
        return file


def _place(look: Look) -> tuple[int, int, str]:
    return look.viewer, look.channel, look.language
