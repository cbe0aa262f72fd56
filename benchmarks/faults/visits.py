"""One visit to a channel: pressing and typing, again if the bot has died meanwhile."""

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from benchmarks.faults.servers import Servers
from benchmarks.loopback.channels import Channel, Control, Interaction, Message
from benchmarks.loopback.players import Players, is_aside

_DOUBLE_SHARE = 0.1
_IDLE_STEPS, _IDLE_SHARE = ("haggle", "keep"), 0.8
"""Of Art Decko, which a round of nothing else ends."""
_TRIES = 3
_SECONDS_TO_WAIT, _SECONDS_TO_A_POST = 6, 2


class Deed(NamedTuple):
    """A click, or a command with its slash."""

    user_id: int
    verb: str
    table: int
    count: int = 0
    key: str = ""


class Diary:
    """What people have done, whether or not the bot heard of it."""

    def __init__(self) -> None:
        self.deeds: Counter[Deed] = Counter()
        self.leaving: set[int] = set()
        """They have asked for their data to be deleted, and do nothing else any more."""
        self.forgotten: set[int] = set()
        """They have been told that it is."""
        self.on_click: Callable[[Interaction, Control], None] = lambda call, control: None

    @property
    def erased(self) -> set[int]:
        """Those whose data may be gone, in whole or in part."""
        return {d.user_id for d in self.deeds if (d.verb, d.key) == ("privacy", "delete")}


class Visit(Players):
    def __init__(
        self, discord: Servers, channel: Channel, dice: random.Random, diary: Diary
    ) -> None:
        super().__init__(discord, channel, dice, pause=0, patience=_SECONDS_TO_A_POST)
        self.draws = True
        """Whether they may draw a tile, after which a turn cannot be taken back."""
        self._diary = diary

    def _choose(self, message: Message) -> Control | None:
        controls = message.controls
        idle = [c for c in controls if c.verb == "choose" and c.key.startswith(_IDLE_STEPS)]
        if idle and self._dice.random() < _IDLE_SHARE:
            return idle[0]
        others = [c for c in controls if c.verb == "begin" and not c.key.startswith("draw")]
        return self._dice.choice(others) if others and not self.draws else super()._choose(message)

    async def press(self, user_id: int, message: Message, control: Control) -> Interaction | None:
        async def click() -> Interaction | None:
            call = await self._discord.click(user_id, self.channel, message, control)
            if call:
                self._diary.on_click(call, control)
            return call

        post, edits = self.channel.post, message.edits

        def is_seen() -> bool:
            return not message.is_private and (
                message.edits > edits or self.channel.post is not post
            )

        deed = Deed(user_id, control.verb, control.table, control.count, control.key)
        return await self._insist(deed, click, is_seen)

    async def choose(
        self, user_id: int, message: Message | None, verb: str, key: str | None = None
    ) -> Message | None:
        """Press a control with that verb, if there is one. Returns the private answer."""
        controls = message.controls if message else []
        fitting = [c for c in controls if c.verb == verb and key in (None, c.key)]
        call = fitting and await self.press(user_id, message, self._dice.choice(fitting))
        return call.shown if call else None

    async def type(
        self, user_id: int, command: str, table: int = 0, tries: int = _TRIES, **options: object
    ) -> Message | None:
        """Returns the private answer."""
        ask = partial(self._discord.ask, user_id, self.channel, command, options)
        call = await self._insist(Deed(user_id, f"/{command}", table), ask, lambda: False, tries)
        return call and call.shown

    async def _insist(
        self,
        deed: Deed,
        send: Callable[[], Awaitable[Interaction | None]],
        is_seen: Callable[[], bool],
        tries: int = _TRIES,
    ) -> Interaction | None:
        is_up = self._discord.is_up
        for _ in range(tries):
            await is_up.wait()
            if deed.user_id in self._diary.leaving and "privacy" not in deed.verb:
                return None
            self._diary.deeds[deed] += 1
            if (call := await send()) is None:
                await asyncio.sleep(0.5)
                continue
            if tries > 1 and self._dice.random() < _DOUBLE_SHARE:
                self._diary.deeds[deed] += 1
                await send()

            def is_answered(call: Interaction = call) -> bool:
                is_public = call.original and not call.original.is_private and "/" in deed.verb
                return bool(call.dismissed or _has_answer(call) or is_public or is_seen())

            await self.channel.until(lambda: is_answered() or not is_up.is_set(), _SECONDS_TO_WAIT)
            if is_answered():
                return call
        return None


def _has_answer(call: Interaction) -> bool:
    return not (call.shown is None or is_aside(call.shown))
