"""Keeping all the bot's requests under Discord's limit. Answers to clicks do not count."""

import asyncio

from aiolimiter import AsyncLimiter

from cogs.tuning import DiscordTuning


class RequestPace(AsyncLimiter):
    """Rate and burst together stay under the limit: Discord holds each refusal against the bot."""

    def __init__(self, tuning: DiscordTuning) -> None:
        rate = 0.92 * tuning.request_limit
        burst = max(1, 0.06 * tuning.request_limit) if tuning.paced else 10**9
        super().__init__(burst, burst / rate)
        self._behind = asyncio.Lock()

    async def after_posts(self) -> None:
        """For a request that can wait. Only one such queues at a time, so posts come first."""
        async with self._behind:
            await self.acquire()
