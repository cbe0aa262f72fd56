"""How the simulated members use the bot: by its commands, and the verbs in its buttons' ids."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from simcord import InteractionResult, MemberActor

from demo.chat import ChatMessage
from demo.community import PATIENCE, Community


class Clicker:
    """In one channel. Whatever waits for the bot may raise `TimeoutError`."""

    def __init__(self, community: Community, channel_id: int) -> None:
        self._community = community
        self._simulation = community.simulation
        self._channel_id = channel_id

    async def take_turn(self) -> None:
        """If the latest post calls a robot."""
        post = self.post()
        for robot in self._community.robots:
            if post and post.text.startswith(robot.mention):
                await self.command(robot, "hint")
                await self.confirm(robot, "follow-hint", "continue", "confirm")

    def post(self) -> ChatMessage | None:
        """The latest public message with controls."""
        shown = self._shown(self._community.robots[0])
        return next((m for m in reversed(shown) if m.rows and not m.is_private), None)

    async def post_with(self, verb: str) -> ChatMessage:
        """Waits for a public message that has this control."""

        def found() -> list[ChatMessage]:
            shown = self._shown(self._community.robots[0])
            return [m for m in shown if m.control(verb) and not m.is_private]

        async with asyncio.timeout(PATIENCE):
            await self._community.activity.until(found)
        return found()[-1]

    async def confirm(self, robot: MemberActor, *verbs: str) -> None:
        """Press these in turn in its private replies, and put those away."""
        try:
            for verb in verbs:
                for reply in self._replies(robot):
                    await self.press(robot, reply, verb)
        finally:
            for reply in self._replies(robot):
                self._simulation.dismiss(self._channel_id, reply.id)

    async def command(self, robot: MemberActor, name: str, /, **options: str | int) -> None:
        command = partial(self._simulation.command, robot, self._channel_id, name, options)
        await self._see_through(robot, command)

    async def press(
        self, robot: MemberActor, on: ChatMessage, verb: str, values: Sequence[str] | None = None
    ) -> None:
        """If it is there."""
        control, stored = on.control(verb), self._simulation.stored(self._channel_id).get(on.id)
        if control and stored:
            click = partial(self._simulation.click, robot, stored, control["custom_id"], values)
            await self._see_through(robot, click)

    def _shown(self, robot: MemberActor) -> list[ChatMessage]:
        return [m for m in self._simulation.history(robot.id, self._channel_id) if not m.is_loading]

    def _replies(self, robot: MemberActor) -> list[ChatMessage]:
        return [message for message in self._shown(robot) if message.is_private]

    async def _see_through(
        self, robot: MemberActor, interact: Callable[[], Awaitable[InteractionResult]]
    ) -> None:
        """The first answer may only say that the bot is at work."""
        before = self._shown(robot)
        await self._community.ask(interact)
        async with asyncio.timeout(PATIENCE):
            await self._community.activity.until(lambda: self._shown(robot) != before)
