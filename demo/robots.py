"""A game to watch: members who are computers, and press whatever `/hint` suggests.

They know the bot's commands and the verbs in its buttons' ids, but no game. Each step starts from
what the channel shows, so a restart, a skip or a visitor's meddling cannot confuse them.
"""

import asyncio
import itertools
from contextlib import suppress

from demo.clicker import Clicker
from demo.community import Community

_PACE, _BRISK = 3, 1
"""Seconds between steps, with an audience and without."""
_HEAD_START = 12
"""Steps that get a game going. After them, they only play while somebody watches."""


class Robots:
    def __init__(self, community: Community) -> None:
        self._community = community
        self._simulation = community.simulation
        self._channel_id = community.robots_channel.id
        self._host, *self._guests = community.robots[:3]
        self._clicker = Clicker(community, self._channel_id)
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
        post = self._clicker.post()
        if post is None or post.control("rematch"):
            await self._start_game()
        elif post.control("resume"):
            await self._clicker.press(self._host, post, "resume")
        else:
            await self._clicker.take_turn()

    async def _start_game(self) -> None:
        await self._clicker.command(self._host, "game new", game=next(self._games))
        # Joining agrees to the terms that the lobby shows, so the pace comes first.
        for robot, verb, values in (
            (self._host, "pace", ["none"]),
            *((guest, "join", None) for guest in self._guests),
            (self._host, "start", None),
        ):
            if lobby := self._clicker.post():
                await self._clicker.press(robot, lobby, verb, values)
