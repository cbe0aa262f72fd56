"""People at one table, who know only what the channel shows them."""

import asyncio
import random
from collections.abc import Callable
from time import monotonic

from benchmarks.loopback.channels import Channel, Control, Interaction, Message
from benchmarks.loopback.standin import StandIn

_MOVES = ("begin", "choose", "tick")
_DRAW_SHARE = 0.65


class Players:
    def __init__(
        self,
        discord: StandIn,
        channel: Channel,
        dice: random.Random,
        *,
        pause: float,
        patience: float,
    ) -> None:
        """They take `pause` seconds between clicks, and give up on one after `patience`."""
        self.channel = channel
        self.last_click_at = 0.0
        self.on_click: Callable[[Interaction, Control], None] | None = None
        self._discord = discord
        self._dice = dice
        self._pause = pause
        self.patience = patience

    @property
    def caller(self) -> int | None:
        """The first person whom the post names."""
        post = self.channel.post
        return next(iter(post.mentioned), None) if post else None

    @property
    def can_move(self) -> bool:
        post = self.channel.post
        return post is not None and any(control.verb == "begin" for control in post.controls)

    async def take_turn(self) -> bool:
        """True once the next post is there. False if they have lost their way."""
        post, user_id, panel = self.channel.post, self.caller, None
        if post is None or user_id is None:
            return False
        while control := self._choose(panel or post):
            call = await self.press(user_id, panel or post, control)
            if call is None:
                return False
            panel = None if is_aside(call.shown) else call.shown
            if panel is None and (call.dismissed or self.channel.post is not post):
                return await self.channel.until(
                    lambda: self.channel.post is not post, self.patience
                )
            await asyncio.sleep(self._pause)
        return self.channel.post is not post  # it may have come during the pause

    def _choose(self, message: Message) -> Control | None:
        controls = message.controls
        moves = [control for control in controls if control.verb in _MOVES]
        draws = [control for control in moves if control.key.startswith("draw")]
        if draws and self._dice.random() < _DRAW_SHARE:
            return self._dice.choice(draws)
        confirm = next((control for control in controls if control.verb == "confirm"), None)
        return confirm or (self._dice.choice(moves) if moves else None)

    async def press(self, user_id: int, message: Message, control: Control) -> Interaction | None:
        """Once there is something new to see."""
        channel, post, edits = self.channel, self.channel.post, message.edits
        call = await self._discord.click(user_id, channel, message, control)
        if call and self.on_click:
            self.on_click(call, control)
        self.last_click_at = monotonic()

        def seen() -> bool:
            public = not message.is_private and (message.edits > edits or channel.post is not post)
            return public or call.dismissed or not (call.shown is None or is_aside(call.shown))

        return call if call and await channel.until(seen, self.patience) else None


def is_aside(message: Message | None) -> bool:
    """The word on why an order has called them, which comes before what they pressed for."""
    return message is not None and message.text.startswith("📋") and not message.controls
