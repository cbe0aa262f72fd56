"""The stand-in, with what the fault run needs of servers: threads, and commands with options."""

import asyncio
import zlib
from collections.abc import Sequence

from aiohttp import web

from benchmarks.loopback import payloads
from benchmarks.loopback.channels import Channel, Interaction
from benchmarks.loopback.payloads import OWNER_ID, Json
from benchmarks.loopback.standin import StandIn, error, reply, within_limits

_SUBCOMMAND, _USER, _CHANNEL = 1, 6, 7
_AUTOMOD_TITLE, _NAMES_TO_A_REFUSAL = 200001, 4
_TYPES = {str: 3, int: 4, bool: 5}
_EVERY_RIGHT = {"permissions": str(2**47 - 1)}


class Member(int):
    """A user's id, as the value of an option."""


class Servers(StandIn):
    """Each has a hall for leagues and the queue, and a gallery for mirrors."""

    def __init__(self, guilds: Sequence[int], shards: int) -> None:
        super().__init__(guilds, shards)
        self.halls = {guild: Channel(guild + 1, guild) for guild in guilds}
        self.galleries = {guild: Channel(guild + 2, guild) for guild in guilds}
        self.channels |= {c.id: c for c in (*self.halls.values(), *self.galleries.values())}
        self.is_up = asyncio.Event()
        """Whether people find the bot online."""
        self.when_opened = lambda thread: None
        self.more_routes = [
            web.get("/api/channels/{channel}", self._describe),
            web.get("/api/webhooks/{app}/secret-of-{call}/messages/@original", self._original),
            web.patch("/api/channels/{channel}", self._edit_thread),
        ]

    def wake_everyone(self) -> None:
        """Whoever waits for an answer looks again."""
        for channel in self.channels.values():
            channel.wake()

    async def repeat_deletions(self) -> None:
        """A bot that died as a message was deleted cannot know of it."""
        for channel in list(self.channels.values()):
            for message_id in {message.id for message in channel.sent} - channel.messages.keys():
                await self.tell_of_deletion(channel, message_id)

    async def ask(
        self, user_id: int, channel: Channel, command: str, options: dict[str, object]
    ) -> Interaction | None:
        """A command, perhaps of two words. None if the gateway is down."""
        name, _, inner = command.partition(" ")
        resolved: Json = {"users": {}, "members": {}, "channels": {}}
        given = [{"name": n, **_option(value, resolved)} for n, value in options.items()]
        given = [{"name": inner, "type": _SUBCOMMAND, "options": given}] if inner else given
        data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}
        fields = {"type": 2, "data": data}
        if user_id == OWNER_ID:
            fields["member"] = payloads.member(payloads.user(user_id)) | _EVERY_RIGHT
        return await self._interact(user_id, Interaction(channel, None), fields)

    async def _describe(self, request: web.Request) -> web.Response:
        channel = self.channel_of(request)
        plain = payloads.channel(channel.id) | {"guild_id": str(channel.guild_id)}
        return within_limits(self.gateway.threads.get(channel.id, plain))

    async def _original(self, request: web.Request) -> web.Response:
        return reply(self._call_of(request).original.json)

    async def _open_thread(self, request: web.Request) -> web.Response:
        parent, name = self.channel_of(request), (await request.json())["name"]
        if " · " in name and zlib.crc32(name.encode()) % _NAMES_TO_A_REFUSAL == 0:
            self.counts["names refused"] += 1
            return error(400, _AUTOMOD_TITLE)
        channel = Channel(next(self._ids), parent.guild_id)
        thread = payloads.thread(channel.id, parent.id, parent.guild_id, name)
        self.channels[channel.id], self.gateway.threads[channel.id] = channel, thread
        self.when_opened(channel)
        await self.gateway.emit(parent.guild_id, "THREAD_CREATE", thread | {"newly_created": True})
        return within_limits(thread)

    async def _edit_thread(self, request: web.Request) -> web.Response:
        channel, body = self.channel_of(request), await request.json()
        thread = self.gateway.threads[channel.id]
        thread["name"] = body.pop("name", thread["name"])
        thread["thread_metadata"] |= body
        await self.gateway.emit(channel.guild_id, "THREAD_UPDATE", thread)
        return within_limits(thread)


def _option(value: object, resolved: Json) -> Json:
    if isinstance(value, Member):
        resolved["users"][str(value)] = user = payloads.user(value)
        resolved["members"][str(value)] = payloads.member(user) | _EVERY_RIGHT
        return {"type": _USER, "value": str(value)}
    if isinstance(value, Channel):
        resolved["channels"][str(value.id)] = payloads.channel(value.id) | _EVERY_RIGHT
        return {"type": _CHANNEL, "value": str(value.id)}
    return {"type": _TYPES[type(value)], "value": value}
