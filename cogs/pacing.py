"""Keeping all the bot's requests under Discord's limit. Answers to clicks do not count."""

import asyncio

from aiolimiter import AsyncLimiter

from cogs.tuning import DiscordTuning

_MOST_LOOKS, _LOOK_SECONDS = 30, 0.011
"""For room, a third of a second in all. After that even a flood of posts lets a request queue."""


class RequestPace(AsyncLimiter):
    """Rate and burst together stay under the limit: Discord holds each refusal against the bot."""

    def __init__(self, tuning: DiscordTuning) -> None:
        rate = 0.92 * tuning.request_limit
        burst = max(1, 0.06 * tuning.request_limit) if tuning.paced else 10**9
        super().__init__(burst, burst / rate)
        self._behind = asyncio.Lock()
        self._room_for_posts = (burst - 1) / 2

    async def after_posts(self) -> None:
        """For a request that can wait. These go one at a time, and leave the burst to posts."""
        async with self._behind:
            for _ in range(_MOST_LOOKS):
                if self.has_capacity(1 + self._room_for_posts):
                    break
                await asyncio.sleep(_LOOK_SECONDS)
            await self.acquire()
