"""All that Discord and the network do wrong, at random."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable

from aiohttp import web

from benchmarks.loopback import standin
from benchmarks.loopback.gateway import DROPS
from benchmarks.loopback.standin import Handler, StandIn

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
_SECONDS_BETWEEN_DROPS = 10


class Weather:
    def __init__(self, discord: StandIn, dice: random.Random) -> None:
        self.counts: Counter[str] = Counter()
        self.is_fair = False
        self.before_post: Callable[[], None] | None = None
        """Called in place of taking the next post."""
        self.after_post: Callable[[], None] | None = None
        """Called once the next post is in its channel, in place of saying so."""
        self._discord = discord
        self._dice = dice
        discord.meddler = self._meddle

    async def drop_gateways(self) -> None:
        gateway, dice = self._discord.gateway, self._dice
        while not self.is_fair:
            if await gateway.drop(dice.randrange(gateway.shards), how := dice.choice(DROPS)):
                self.counts[f"gateway: {how}"] += 1
            await asyncio.sleep(dice.uniform(0, 2 * _SECONDS_BETWEEN_DROPS))

    async def _meddle(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        is_post = request.method == "POST" and "channel" in request.match_info
        if is_post and (strike := self.before_post or self.after_post):
            if self.after_post:
                await handler(request)
            self.before_post = self.after_post = None
            strike()
            return _cut(request)
        shares = [*_SHARES.values(), 1 - sum(_SHARES.values())]
        [fault] = self._dice.choices([*_SHARES, None], shares)
        unfit = fault == "403" and "channel" not in request.match_info
        if fault is None or unfit or self.is_fair or request.method == "PUT":
            return await handler(request)
        self.counts[fault] += 1
        return await self._go_wrong(fault, request, handler)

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
        channel.turned_away = True
        if fault == "403":
            return standin.error(403, 50013)
        if "message" not in request.match_info:
            return standin.error(404, standin.UNKNOWN_CHANNEL)
        await self._discord.remove(channel, int(request.match_info["message"]))
        return standin.error(404, standin.UNKNOWN_MESSAGE)


def _cut(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
