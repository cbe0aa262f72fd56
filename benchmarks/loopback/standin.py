"""A stand-in for the parts of Discord's HTTP API that a table uses. It keeps no pictures."""

import itertools
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from time import monotonic

from aiohttp import web
from discord.utils import time_snowflake, utcnow
from msgspec import json

from benchmarks.loopback import payloads
from benchmarks.loopback.channels import Channel, Control, Interaction, Message
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.launch import HOST
from benchmarks.loopback.payloads import Json

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
Meddler = Callable[[web.Request, Handler], Awaitable[web.StreamResponse]]

ANSWER_SECONDS = 3
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_INTERACTION = 10003, 10008, 10062
BODY = web.RequestKey("body", dict)
_NONCE_SECONDS = 180
_NEW_MESSAGE, _THINKING, _UPDATE = 4, 5, 7


def reply(body: object, status: int = 200, **headers: str) -> web.Response:
    # discord.py takes only this very content type, and a 429 only with `Via`.
    headers |= {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.encode(body), status=status, headers=headers)


def error(status: int, code: int = 0) -> web.Response:
    return reply({"code": code, "message": "Refused by the stand-in"}, status)


def too_many(seconds: float, *, everywhere: bool) -> web.Response:
    return reply({"retry_after": seconds, "global": everywhere}, 429)


class StandIn:
    def __init__(self, guilds: Sequence[int], shards: int, request_limit: int = 50) -> None:
        self.gateway = Gateway(guilds, shards)
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[int, Interaction] = {}
        self.meddler: Meddler | None = None
        """Stands between each request and its answer."""
        self.counts: Counter[str] = Counter()
        self.more_routes: list[web.RouteDef] = []
        """They come before its own."""
        self.port = 0
        self._ids = itertools.count(10**17)
        self._nonces: dict[str, Message] = {}
        self._recent: deque[float] = deque([-1.0], maxlen=request_limit)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        app = web.Application(middlewares=[self._meddle], client_max_size=10 * 2**20)
        app.add_routes(self.more_routes)
        posts, hook = "/api/channels/{channel}/messages", "/api/webhooks/{app}/secret-of-{call}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/api/guilds/{guild}/members/{user}", self._member),
                web.get("/api/{what:.*}", self._look_up),
                web.put("/api/applications/{app}/commands", self._sync),
                web.post("/api/channels/{channel}/threads", self._open_thread),
                web.put("/api/channels/{channel}/thread-members/{user}", self._add_to_thread),
                web.post(posts, self._send),
                web.patch(posts + "/{message}", self._edit),
                web.delete(posts + "/{message}", self._delete),
                web.post("/api/interactions/{call}/{token}/callback", self._answer),
                web.post(hook, self._follow_up),
                web.patch(hook + "/messages/{original}", self._edit_answer),
                web.delete(hook + "/messages/{original}", self._dismiss),
            ]
        )
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, HOST, 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield
        finally:
            await runner.cleanup()

    # What people do

    async def click(
        self, user_id: int, channel: Channel, message: Message, control: Control
    ) -> Interaction | None:
        """None if the gateway is down."""
        data: Json = {"custom_id": control.id, "component_type": 2}
        if control.value:
            data |= {"component_type": 3, "values": [control.value]}
        fields = {"type": 3, "data": data, "message": message.json}
        return await self._interact(user_id, Interaction(channel, message), fields)

    async def command(self, user_id: int, channel: Channel, name: str) -> Interaction | None:
        fields = {"type": 2, "data": {"id": "1", "type": 1, "name": name}}
        return await self._interact(user_id, Interaction(channel, None), fields)

    async def remove(self, channel: Channel, message_id: int) -> None:
        if channel.messages.pop(message_id, None):
            await self.tell_of_deletion(channel, message_id)

    async def tell_of_deletion(self, channel: Channel, message_id: int) -> None:
        gone = {"id": message_id, "channel_id": channel.id, "guild_id": channel.guild_id}
        await self.gateway.emit(channel.guild_id, "MESSAGE_DELETE", gone)

    async def _interact(self, user_id: int, call: Interaction, fields: Json) -> Interaction | None:
        # The id tells the time, and so the bot how long its token lasts.
        number = time_snowflake(utcnow()) + next(self._ids) % 2**22
        channel = call.channel
        self.interactions[number] = call
        payload = payloads.interaction(number, user_id, channel.id, channel.guild_id) | fields
        if await self.gateway.emit(channel.guild_id, "INTERACTION_CREATE", payload):
            return call
        del self.interactions[number]
        return None

    # What the bot asks

    @web.middleware
    async def _meddle(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        is_limited = bool({"channel", "guild"} & request.match_info.keys())
        if request.method == "GET" and not is_limited:
            return await handler(request)
        request[BODY] = await _body(request)
        if is_limited:
            full = len(self._recent) == self._recent.maxlen
            if full and (wait := self._recent[0] + 1 - monotonic()) > 0:
                self.counts["over the limit"] += 1
                return too_many(wait, everywhere=True)
            self._recent.append(monotonic())
            self.counts["limited requests"] += 1
        is_meddled = self.meddler and request.method != "GET"
        return await (self.meddler(request, handler) if is_meddled else handler(request))

    async def _look_up(self, request: web.Request) -> web.Response:
        gateway = {
            "url": f"ws://{request.host}/gateway",
            "shards": self.gateway.shards,
            "session_start_limit": {},
        }
        known = {
            "users/@me": payloads.bot_user(),
            "oauth2/applications/@me": payloads.application(),
            "gateway/bot": gateway,
        }
        return reply(known[what]) if (what := request.match_info["what"]) in known else error(404)

    async def _member(self, request: web.Request) -> web.Response:
        return within_limits(payloads.member(payloads.user(int(request.match_info["user"]))))

    async def _open_thread(self, request: web.Request) -> web.Response:
        parent, thread_id = self.channel_of(request), next(self._ids)
        self.channels[thread_id] = Channel(thread_id, parent.guild_id)
        self.counts["threads"] += 1
        thread = payloads.thread(thread_id, parent.id, parent.guild_id, request[BODY]["name"])
        await self.gateway.emit(parent.guild_id, "THREAD_CREATE", thread)
        return within_limits(thread)

    async def _add_to_thread(self, _: web.Request) -> web.Response:
        return within_limits({})

    async def _sync(self, _: web.Request) -> web.Response:
        return reply([])

    async def _send(self, request: web.Request) -> web.Response:
        channel, body = self.channel_of(request), request[BODY]
        message = self._nonces.get(body.get("nonce")) if body.get("enforce_nonce") else None
        if message and monotonic() - message.sent_at < _NONCE_SECONDS:
            self.counts["stopped by a nonce"] += 1
        else:
            message = self._nonces[body.get("nonce")] = await self._create(channel, body)
        return within_limits(message.json)

    async def _edit(self, request: web.Request) -> web.Response:
        channel = self.channel_of(request)
        if message := channel.messages.get(int(request.match_info["message"])):
            await self._change(channel, message, request[BODY])
            return within_limits(message.json)
        return error(404, UNKNOWN_MESSAGE)

    async def _delete(self, request: web.Request) -> web.Response:
        await self.remove(self.channel_of(request), int(request.match_info["message"]))
        return reply(None)

    async def _answer(self, request: web.Request) -> web.Response:
        call, body = self._call_of(request), request[BODY]
        if call.answered_at:
            return error(400, 40060)
        if monotonic() - call.sent_at > ANSWER_SECONDS:
            return error(404, UNKNOWN_INTERACTION)
        call.answered_at, made = monotonic(), {}
        if body["type"] == _NEW_MESSAGE:
            call.original = await self._create(call.channel, body["data"])
            call.show(call.original)
            made = {"response_message_id": call.original.id}
        elif body["type"] == _THINKING:
            call.original = await self._create(call.channel, body.get("data") or {})
        elif body["type"] == _UPDATE:
            await self._change(call.channel, call.original, body["data"])
            call.show(call.original)
        return reply({"interaction": {"id": request.match_info["call"], **made}})

    async def _follow_up(self, request: web.Request) -> web.Response:
        call = self._call_of(request)
        message = await self._create(call.channel, request[BODY])
        call.follow_ups[str(message.id)] = message
        call.show(message)
        return reply(message.json)

    async def _edit_answer(self, request: web.Request) -> web.Response:
        call = self._call_of(request)
        which = request.match_info["original"]
        message = call.original if which == "@original" else call.follow_ups.get(which)
        if not (message and (message.is_private or message.id in call.channel.messages)):
            return error(404, UNKNOWN_MESSAGE)
        await self._change(call.channel, message, request[BODY])
        call.show(message)
        return reply(message.json)

    async def _dismiss(self, request: web.Request) -> web.Response:
        call = self._call_of(request)
        call.dismissed = True
        if call.on_dismissal:
            call.on_dismissal()
        call.channel.changed()
        return reply(None)

    async def _create(self, channel: Channel, body: Json) -> Message:
        message = Message(payloads.message(next(self._ids), channel.id, channel.guild_id))
        _fill(message, body)
        message.first_controls = message.controls
        allowed = body.get("allowed_mentions", {}).get("users", [])
        message.pinged = tuple(int(user) for user in allowed if f"<@{user}>" in message.text)
        if not message.is_private:
            channel.messages[message.id] = message
            channel.sent.append(message)
            channel.changed()
            await self.gateway.emit(channel.guild_id, "MESSAGE_CREATE", message.json)
        return message

    async def _change(self, channel: Channel, message: Message, body: Json) -> None:
        _fill(message, body)
        message.edits += 1
        if not message.is_private:
            channel.changed()
            await self.gateway.emit(channel.guild_id, "MESSAGE_UPDATE", message.json)

    def channel_of(self, request: web.Request) -> Channel:
        return self.channels[int(request.match_info["channel"])]

    def _call_of(self, request: web.Request) -> Interaction:
        return self.interactions[int(request.match_info["call"])]


async def _body(request: web.Request) -> Json:
    """The JSON, and under `picture_bytes` the size of what came with it."""
    raw = await request.read()
    if not raw.startswith(b"--"):  # aiohttp takes a millisecond to read a multipart's type
        return json.decode(raw) if raw.startswith(b"{") else {}
    start = raw.index(b"\r\n\r\n")
    end = raw.index(b"\r\n--", start)
    return {**json.decode(raw[start:end]), "picture_bytes": len(raw) - end}


def _fill(message: Message, body: Json) -> None:
    message.json |= {
        name: body[name] for name in ("content", "components", "flags") if name in body
    }
    message.picture_bytes = body.get("picture_bytes", message.picture_bytes)


def within_limits(body: Json) -> web.Response:
    limits = {"Bucket": "messages", "Limit": "5", "Remaining": "4", "Reset-After": "1"}
    return reply(body, **{f"X-RateLimit-{name}": value for name, value in limits.items()})
