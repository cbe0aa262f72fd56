"""How time passes for the bot: not at all in the tests, and by the clock in the demo."""

import contextvars
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import discord
import simcord
from simcord._clock import Clock
from simcord._runtime import _CallbackRecord

from bot import Turnpost
from demo.simulation.shortcuts import copy_payloads_as_json, run_until_idle

POLL = 0.001
_PATIENCE = 60
"""Seconds for the bot to come to rest, which includes a computer player's thinking."""
_LONGEST_SKIP = 600
"""A league's last day has the computer play a dozen whole games."""
_TOKEN_LIFE = timedelta(minutes=15)


class StillEnv(simcord.Env):
    """Time stands still unless it is advanced, and each action waits for all that it causes."""

    bot: Turnpost

    def __init__(self, bot: Turnpost) -> None:
        copy_payloads_as_json()
        super().__init__(bot, shard_count=1, settle_timeout=_PATIENCE)

    async def _settle_internal(self, *, dispatch: str | None = None, **options: Any) -> None:
        await run_until_idle(self._work.executors)
        await super()._settle_internal(dispatch=dispatch, **options | {"idle": POLL})


class _RunningClock(Clock):
    def __init__(self) -> None:
        self._epoch = datetime.now(UTC)
        self._zero = time.perf_counter()  # simcord replaces `time.monotonic` for the bot

    @property
    def elapsed(self) -> float:  # type: ignore[override]
        return time.perf_counter() - self._zero

    def advance(self, seconds: float) -> None:
        self._zero -= seconds


class _Tap(list[Any]):
    """Stands in for a log, which would grow for ever, and tells of each entry."""

    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell = tell

    def append(self, _: Any) -> None:
        self._tell()


class LiveEnv(StillEnv):
    """Time runs, the bot's timers go off by themselves, and an action returns at once."""

    def __init__(self, bot: Turnpost, on_traffic: Callable[[], None]) -> None:
        """`on_traffic` is called just before anything changes, on the event loop."""
        super().__init__(bot)
        self.backend.clock = _RunningClock()
        self.backend.transcript = self.backend.http_requests = _Tap(on_traffic)
        # So that settling waits for work under way, but not for timers that are yet to go off.
        self._advancing = True
        # A slow machine should make the demo slow, and not make it fail.
        self._register_dispatch_observer(lambda i: setattr(i, "initial_response_deadline", None))

    async def _settle_internal(self, *, dispatch: str | None = None, **_: Any) -> None:
        if dispatch is None:
            await super()._settle_internal(timeout=_LONGEST_SKIP)

    def _schedule_timer(self, record: _CallbackRecord, *_: Any, **__: Any) -> None:
        assert self._runtime is not None
        assert record.when is not None

        def go_off() -> None:
            if record.handle and not record.handle.cancelled():
                record.handle._run()

        if record.real_handle:
            record.real_handle.cancel()
        outside_the_bot = contextvars.Context()
        when = outside_the_bot.run(time.monotonic) + record.when - self._virtual_time
        record.real_handle = self._runtime.call_at(when, go_off, context=outside_the_bot)

    async def advance_time(self, seconds: float) -> None:
        """Stops at each timer on the way, so that the bot lives through that time."""
        await self._settle_internal()
        target = self._virtual_time + seconds
        while self._virtual_time < target:
            timers = [record for record in self._work.callbacks if record.when is not None]
            self._move_clock(min([target, *(cast(float, timer.when) for timer in timers)]))
            for timer in timers:
                self._schedule_timer(timer)
            await self._settle_internal()

    def forget_the_past(self) -> None:
        """Free the interactions that have expired, and the files that nothing shows any more."""
        backend = self.backend
        old = discord.utils.time_snowflake(self.now() - _TOKEN_LIFE)
        for expired in [i for i in backend.interactions.values() if i.id < old]:
            del backend.interactions[expired.id], backend.interaction_tokens[expired.token]
        messages = (message for some in backend.messages.values() for message in some.values())
        shown = {file["url"] for message in messages for file in message.attachments}
        for url in backend.cdn._blobs.keys() - shown:
            if int(url.split("/")[5]) < old:
                del backend.cdn._blobs[url]
        self._work.callbacks = [
            record
            for record in self._work.callbacks
            if record.handle and not record.handle.cancelled()
        ]
