"""A league to watch: thirteen simulated members, a tie, a deleted thread and a drop-out."""

import asyncio
from contextlib import suppress

from demo.chat import ChatChannel
from demo.clicker import Clicker
from demo.community import Community
from demo.words import words_in

_PACE = 2
"""Seconds between two things to see."""


class RobotLeague:
    """Once it is created, nobody organises anything."""

    def __init__(self, community: Community, pace: float = _PACE) -> None:
        self._community = community
        self._pace = pace
        self._words = words_in(community.language)
        self._channel_id = community.league_channel.id
        self._clicker = Clicker(community, self._channel_id)
        self._host = community.robots[0]

    async def play(self) -> None:
        """It begins when somebody looks, and goes on in the threads that are being read."""
        readers, activity = self._community.readers, self._community.activity
        await activity.until(lambda: readers[self._channel_id])
        await self.begin()
        while True:
            await activity.until(lambda: any(readers[thread.id] for thread in self._threads()))
            for thread in self._threads():
                if readers[thread.id]:
                    with suppress(TimeoutError):
                        await Clicker(self._community, thread.id).take_turn()
            await asyncio.sleep(self._pace)

    async def begin(self) -> None:
        """A visitor's meddling may spoil a scene. The next one follows all the same."""
        for scene in (self._sign_up, self._tie, self._lose_a_thread, self._drop_out):
            with suppress(TimeoutError):
                await scene()
            await asyncio.sleep(self._pace)
        await self._say("league-skip", button=self._words["skip-day"], heading=self._words["time"])

    async def _sign_up(self) -> None:
        robots, name = self._community.robots, self._words["league-name"]
        await self._clicker.command(
            self._host,
            "league create",
            name=name,
            pace="none",
            round_days=1,
            most_entrants=len(robots),
        )
        await self._clicker.confirm(self._host)
        board = await self._clicker.post_with("league-join")
        for robot in robots:
            await asyncio.sleep(self._pace / 4)
            await self._clicker.press(robot, board, "league-join")
            await self._clicker.confirm(robot)

    async def _tie(self) -> None:
        thread = await self._thread(0)
        clicker = Clicker(self._community, thread.id)
        first, *others = (r for r in self._community.robots if r.name in thread.name)
        await clicker.command(first, "game end")
        await clicker.confirm(first, "end")
        question = await clicker.post_with("end-vote")
        for robot in others:
            await clicker.press(robot, question, "end-vote")
        await clicker.post_with("rematch")
        await self._say("league-tie", thread=f"<#{thread.id}>")

    async def _lose_a_thread(self) -> None:
        thread = await self._thread(1)
        await asyncio.sleep(self._pace)
        await self._community.delete_thread(thread.id)
        await self._say("league-deleted")

    async def _drop_out(self) -> None:
        leaver = self._community.robots[-1]
        await self._clicker.command(leaver, "league show")
        await self._clicker.confirm(leaver, "league-games", "league-leave", "league-leave")

    async def _thread(self, index: int) -> ChatChannel:
        """Once its game has begun."""
        community = self._community
        await community.activity.until(
            lambda: any(Clicker(community, t.id).post() for t in self._threads()[index : index + 1])
        )
        return self._threads()[index]

    def _threads(self) -> list[ChatChannel]:
        channels = self._community.simulation.channels(self._host.id)
        return [channel for channel in channels if channel.parent_id == self._channel_id]

    async def _say(self, key: str, **values: str) -> None:
        await self._community.say(self._host, self._channel_id, self._words[key].format(**values))
