"""All that Discord and the network do wrong, at random."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from aiohttp import web

from benchmarks.faults.servers import Servers
from benchmarks.loopback import standin
from benchmarks.loopback.channels import Channel, Message
from benchmarks.loopback.gateway import DROPS
from benchmarks.loopback.standin import Handler

_SHARES = {
    "429": 0.02,
    "500": 0.01,
    "500 after doing it": 0.01,
    "stall": 0.01,
    "stall after doing it": 0.01,
    "connection cut after doing it": 0.01,
    "403": 0.01,
    "404": 0.01,
}
_LONGEST_STALL = 5
_REQUESTS_TO_A_DROP = 150


def _is_post(request: web.Request) -> bool:
    return request.method == "POST" and request.path.endswith("/messages")


class Strike(NamedTuple):
    """A kill in place of the answer to a request."""

    fits: Callable[[web.Request], bool]
    has_arrived: bool


STRIKES = {
    "as a message was on its way": Strike(_is_post, has_arrived=False),
    "once a message had arrived, unanswered": Strike(_is_post, has_arrived=True),
    "once a click's answer had arrived": Strike(lambda r: "call" in r.match_info, has_arrived=True),
}
AT_A_THREAD = "once a thread had been opened, unanswered"
_THREAD_SHARE = 0.3


class Weather:
    def __init__(self, discord: Servers, dice: random.Random) -> None:
        self.counts: Counter[str] = Counter()
        self.is_fair = False
        self._discord = discord
        self._dice = dice
        self._kill: Callable[[], None] | None = None
        self._moment, self._struck = "", None
        self._requests_left = 0
        self._is_time, self._drop_is_due = asyncio.Event(), asyncio.Event()
        discord.meddler = self._meddle

    async def strike(self, kill: Callable[[], None], moment: str, requests: int) -> None:
        """Returns when the bot is to die: at that moment after so many requests, or at a thread."""
        self._kill, self._moment, self._requests_left = kill, moment, requests
        self._is_time.clear()
        await self._is_time.wait()
        await asyncio.sleep(self._dice.uniform(0, 0.03))

    def disarm(self) -> str | None:
        """Returns the moment at which it has killed, if it has."""
        struck, self._kill, self._struck = self._struck, None, None
        return struck

    async def drop_gateways(self) -> None:
        gateway, dice = self._discord.gateway, self._dice
        while True:
            await self._drop_is_due.wait()
            self._drop_is_due.clear()
            if await gateway.drop(dice.randrange(gateway.shards), how := dice.choice(DROPS)):
                self.counts[f"gateway: {how}"] += 1

    async def _meddle(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if (kill := self._kill) and (moment := self._moment_for(request)):
            self._kill, self._struck = None, moment
            if moment == AT_A_THREAD or STRIKES[moment].has_arrived:
                await handler(request)
            kill()
            self._is_time.set()
            return _cut(request)
        if not self._dice.randrange(_REQUESTS_TO_A_DROP):
            self._drop_is_due.set()
        shares = [*_SHARES.values(), 1 - sum(_SHARES.values())]
        [fault] = self._dice.choices([*_SHARES, None], shares)
        if fault is None or self.is_fair or not self._can_meet(request, fault):
            return await handler(request)
        self.counts[fault] += 1
        return await self._go_wrong(fault, request, handler)

    def _moment_for(self, request: web.Request) -> str | None:
        self._requests_left -= 1
        if request.path.endswith("/threads") and self._dice.random() < _THREAD_SHARE:
            return AT_A_THREAD
        if self._requests_left > 0:
            return None
        if strike := STRIKES.get(self._moment):
            return self._moment if strike.fits(request) else None
        self._is_time.set()
        return None

    def _can_meet(self, request: web.Request, fault: str) -> bool:
        """A refusal is Discord's last word on a hall's message, or on a thread being there.

        Of the messages that are deleted once they are out, only a turn's post has to come back.
        """
        if request.method == "PUT" or "channel" not in request.match_info:
            return request.method != "PUT" and fault != "403"
        channel = self._discord.channel_of(request)
        if channel in self._discord.halls.values() and "/messages" in request.path:
            return fault not in ("403", "404")
        if fault == "404" and (message := _only_reworded(request, channel)):
            return any(control.verb == "begin" for control in message.controls)
        is_thread = channel.id in self._discord.gateway.threads
        return not (fault == "404" and is_thread and "message" not in request.match_info)

    async def _go_wrong(
        self, fault: str, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        done = await handler(request) if fault.endswith("after doing it") else None
        match fault.split()[0]:
            case "429":
                return standin.too_many(self._dice.uniform(0, 1), everywhere=False)
            case "500":
                return standin.error(500)
            case "stall":
                await asyncio.sleep(self._dice.uniform(0, _LONGEST_STALL))
                return done if done is not None else await handler(request)
            case "connection":
                return _cut(request)
        if "channel" not in request.match_info:
            return standin.error(404, standin.UNKNOWN_INTERACTION)
        channel = self._discord.channel_of(request)
        if fault == "403":
            return standin.error(403, 50013)
        if "message" not in request.match_info:
            return standin.error(404, standin.UNKNOWN_CHANNEL)
        await self._discord.remove(channel, int(request.match_info["message"]))
        return standin.error(404, standin.UNKNOWN_MESSAGE)


def _only_reworded(request: web.Request, channel: Channel) -> Message | None:
    """The message, if this is the edit that follows its sending and names its mentions."""
    if request.method == "PATCH" and "components" not in request[standin.BODY]:
        return channel.messages.get(int(request.match_info.get("message", 0)))
    return None


def _cut(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
