"""Emptying the outbox. One owner's messages go out in order, and hold up nobody else's."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from cogs.errors import NETWORK_FAILURES, is_refusal
from cogs.interactions.context import InteractionContext
from cogs.sending.delivery import Delivery, Outdated
from cogs.sending.refusals import RefusedMessages
from cogs.tuning import DiscordTuning
from render.messages import notices
from tables import Damaged, DueMessages, Outbox, Owner, Unwritable
from tables.plain import DueMessage, MirrorPost, TablePost, ThreadUpkeep

_log = logging.getLogger("turnpost.sender")
_CLOSING_SECONDS = 10


class Sender:
    """No idle worker: a stored message starts a task for its owner, which sends and exits."""

    def __init__(
        self,
        outbox: Outbox,
        due: DueMessages,
        delivery: Delivery,
        refused: RefusedMessages,
        current_interaction: Callable[[], InteractionContext | None],
        tuning: DiscordTuning,
    ) -> None:
        self._outbox = outbox
        self._due = due
        self._delivery = delivery
        self._refused = refused
        self._current_interaction = current_interaction
        self._tuning = tuning
        self._slots = asyncio.Semaphore(3 * tuning.request_limit)
        """In a rush many of these have been posted, and wait to tidy up."""
        self._tasks: dict[Owner, asyncio.Task[None]] = {}
        self._woken: set[Owner] = set()
        self._carriers: dict[Owner, InteractionContext] = {}
        """The interaction that made a message due may carry it, or hear why it failed."""
        self._retries: dict[Owner, tuple[float, asyncio.TimerHandle]] = {}
        self._closed = False
        outbox.wake_sender = self._wake

    async def catch_up(self) -> None:
        """Send what was due when the bot last stopped."""
        for owner in await self._outbox.owners_waiting():
            self._wake(owner)

    async def done_with(self, owner: Owner) -> None:
        if task := self._tasks.get(owner):
            await asyncio.shield(task)

    async def close(self) -> None:
        """Finish what is under way. Whatever is left stays due for the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                while self._tasks:
                    await asyncio.wait(self._tasks.values())
        self._closed = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        for _, timer in self._retries.values():
            timer.cancel()

    def _wake(self, owner: Owner) -> None:
        if self._closed:
            return
        self._woken.add(owner)
        if owner not in self._tasks:
            self._tasks[owner] = asyncio.create_task(self._serve(owner))
        if ctx := self._current_interaction():
            self._carriers[owner] = ctx
            ctx.sending.add(self._tasks[owner])

    async def _serve(self, owner: Owner) -> None:
        post_follows = has_waited = False
        try:
            while owner in self._woken:
                self._woken.discard(owner)
                delay, timer = self._retries.pop(owner, (0.0, None))
                if timer:
                    timer.cancel()
                try:
                    async with self._slots:
                        batch = await self._due.of(owner)
                        post_follows = batch.post_follows
                        await self._send_all(owner, list(batch.messages), has_waited=has_waited)
                    has_waited = False
                except Outdated:
                    has_waited = True  # or a table that keeps changing would never be shown
                except Exception as error:
                    self._retry_later(owner, delay, error)
        finally:
            del self._tasks[owner]
            if not post_follows:
                self._carriers.pop(owner, None)

    async def _send_all(
        self, owner: Owner, messages: list[DueMessage], *, has_waited: bool
    ) -> None:
        """One that fails does not keep the later ones back."""
        picture, failures, carrier = None, list[Exception](), partial(self._carriers.get, owner)
        is_outdated = None if has_waited else lambda: owner in self._woken
        for due in messages:
            try:
                if isinstance(due.content, ThreadUpkeep):
                    if not failures:
                        await self._keep_thread(owner, due)
                    continue
                shares = isinstance(due.content, TablePost | MirrorPost)
                rendered = await self._delivery.render(
                    due, picture if shares else None, is_outdated
                )
                picture = (shares and rendered.attachment) or picture
                await self._delivery.deliver(due, rendered, carrier)
            except Outdated:
                raise
            except Exception as error:
                if not (isinstance(error, discord.HTTPException) and is_refusal(error)):
                    failures.append(error)
                elif cause := await self._refused.settle(due, error):
                    if ctx := carrier():
                        with suppress(*NETWORK_FAILURES):
                            await ctx.tell(notices.parked(ctx.words, cause))
                    return
            else:
                if due.needs_edit:
                    self._woken.add(owner)
        if failures:
            raise failures[0]

    async def _keep_thread(self, owner: Owner, due: DueMessage) -> None:
        """It stays due while anything else is, which an archived thread would refuse."""
        try:
            if owner not in self._woken:
                await self._delivery.keep_thread(due)
        except NETWORK_FAILURES:
            if owner not in self._woken:  # a post that came meanwhile must not wait for the retry
                raise

    def _retry_later(self, owner: Owner, last_delay: float, error: Exception) -> None:
        tuning, name = self._tuning, f"{owner.kind.capitalize()} {owner.id}"
        delay = min(last_delay * 2, tuning.last_retry_seconds) or tuning.first_retry_seconds
        message = "%s will post again in %d s"
        if isinstance(error, (*NETWORK_FAILURES, Unwritable, Damaged)):
            _log.warning(f"{message}: %s", name, delay, str(error) or type(error).__name__)
        else:
            _log.error(message, name, delay, exc_info=error)
        self._woken.discard(owner)
        timer = asyncio.get_running_loop().call_later(delay, self._wake, owner)
        self._retries[owner] = delay, timer
