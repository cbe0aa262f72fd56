"""A game to watch: members who are computers, and press whatever `/hint` suggests.

They know the bot's commands and the verbs in its buttons' ids, but no game. Each step starts from
what the channel shows, so a restart, a skip or a visitor's meddling cannot confuse them.
"""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from simcord import InteractionResult, MemberActor

from demo.chat import ChatMessage
from demo.community import PATIENCE, Community

_PACE, _BRISK = 3, 1
"""Seconds between steps, with an audience and without."""
_HEAD_START = 12
"""Steps that get a game going. After them, they only play while somebody watches."""


class Robots:
    def __init__(self, community: Community) -> None:
        self._community = community
        self._simulation = community.simulation
        self._channel_id = community.robots_channel.id
        self._host, *self._guests = community.robots
        self._games = itertools.cycle(self._games_on_offer())

    def _games_on_offer(self) -> list[str]:
        found = self._simulation.commands(self._host.id, self._channel_id)
        for name in ("game", "new", "game"):
            [part] = (part for part in found if part["name"] == name)
            found = part.get("options", [])
        return [choice["value"] for choice in part["choices"]]

    async def play(self) -> None:
        """For ever, one game after another."""
        community = self._community
        for step in itertools.count():
            if step >= _HEAD_START:
                await community.activity.until(lambda: community.readers[self._channel_id])
            with suppress(TimeoutError):
                await self.step()
            await asyncio.sleep(_PACE if community.readers[self._channel_id] else _BRISK)

    async def step(self) -> None:
        post = self._post()
        if post is None or post.control("rematch"):
            await self._start_game()
        elif post.control("resume"):
            await self._press(self._host, post, "resume")
        else:
            for robot in self._community.robots:
                if post.text.startswith(robot.mention):
                    await self._move(robot)

    async def _start_game(self) -> None:
        await self._command(self._host, "game new", game=next(self._games))
        # Joining agrees to the terms that the lobby shows, so the pace comes first.
        for robot, verb, values in (
            (self._host, "pace", ["none"]),
            *((guest, "join", None) for guest in self._guests),
            (self._host, "start", None),
        ):
            if lobby := self._post():
                await self._press(robot, lobby, verb, values)

    async def _move(self, robot: MemberActor) -> None:
        try:
            await self._command(robot, "hint")
            for verb in ("follow-hint", "continue", "confirm"):
                for reply in self._replies(robot):
                    await self._press(robot, reply, verb)
        finally:
            for reply in self._replies(robot):
                self._simulation.dismiss(self._channel_id, reply.id)

    def _shown(self, robot: MemberActor) -> list[ChatMessage]:
        return [m for m in self._simulation.history(robot.id, self._channel_id) if not m.is_loading]

    def _post(self) -> ChatMessage | None:
        return next((m for m in self._shown(self._host)[::-1] if m.rows and not m.is_private), None)

    def _replies(self, robot: MemberActor) -> list[ChatMessage]:
        return [message for message in self._shown(robot) if message.is_private]

    async def _command(self, robot: MemberActor, name: str, **options: str) -> None:
        command = partial(self._simulation.command, robot, self._channel_id, name, options)
        await self._see_through(robot, command)

    async def _press(
        self, robot: MemberActor, on: ChatMessage, verb: str, values: Sequence[str] | None = None
    ) -> None:
        """If it is there."""
        control, stored = on.control(verb), self._simulation.stored(self._channel_id).get(on.id)
        if control and stored:
            click = partial(self._simulation.click, robot, stored, control["custom_id"], values)
            await self._see_through(robot, click)

    async def _see_through(
        self, robot: MemberActor, interact: Callable[[], Awaitable[InteractionResult]]
    ) -> None:
        """The first answer may only say that the bot is at work."""
        before = self._shown(robot)
        await self._community.ask(interact)
        async with asyncio.timeout(PATIENCE):
            await self._community.activity.until(lambda: self._shown(robot) != before)
