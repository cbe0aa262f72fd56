"""The stand-in's gateway: shards, sessions, and losing them."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from msgspec import json

from benchmarks.loopback import payloads
from benchmarks.loopback.payloads import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME = 0, 1, 2, 6
_RECONNECT, _INVALID, _HELLO, _ACK = 7, 9, 10, 11
DROPS = ("closed", "cut", "asked to reconnect", "session lost")


@dataclass
class _Session:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    sequence: itertools.count = field(default_factory=lambda: itertools.count(1))


class Gateway:
    """An event for a shard that is away is lost, as a click is by the time that it is back."""

    def __init__(self, guilds: Sequence[int], shards: int) -> None:
        self.shards = shards
        self.events: Counter[int] = Counter()
        """By shard."""
        self.threads: dict[int, Json] = {}
        self._guilds = guilds
        self._sessions: dict[int, _Session] = {}

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards

    async def emit(self, guild_id: int, event: str, data: Json) -> bool:
        """Whether it went out."""
        shard = self.shard_of(guild_id)
        self.events[shard] += 1
        with suppress(ConnectionError):
            if session := self._sessions.get(shard):
                await _dispatch(session, event, data)
                return True
        return False

    async def drop(self, shard: int, how: str) -> bool:
        """Whether it was connected."""
        session = self._sessions.pop(shard, None)
        if session is None:
            return False
        with suppress(ConnectionError):
            if how == "closed":
                await session.socket.close(code=4000)
            elif how == "cut":
                session.transport.abort()
            else:
                op = _INVALID if how == "session lost" else _RECONNECT
                await session.socket.send_json({"op": op, "d": False})
        return True

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=0.1)
        session = _Session(socket, request.transport)
        try:
            await socket.prepare(request)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._heard(session, json.decode(frame.data), f"ws://{request.host}")
        except ConnectionError:
            pass
        finally:
            self._sessions = {n: s for n, s in self._sessions.items() if s is not session}
        return socket

    async def _heard(self, session: _Session, said: Json, address: str) -> None:
        if said["op"] == _HEARTBEAT:
            # discord.py notes the time after sending, and takes a quicker answer for a late one.
            await asyncio.sleep(0.02)
            await session.socket.send_json({"op": _ACK})
        elif said["op"] == _RESUME:
            session.sequence = itertools.count(said["d"]["seq"] + 1)
            shard = int(said["d"]["session_id"])
            for guild in self._guilds_of(shard):
                # In place of the events about threads that Discord would send again.
                listed = {"guild_id": str(guild), "threads": self._threads_in(guild), "members": []}
                await _dispatch(session, "THREAD_LIST_SYNC", listed)
            await _dispatch(session, "RESUMED", {})
            self._sessions[shard] = session
        elif said["op"] == _IDENTIFY:
            shard = said["d"]["shard"][0]
            guilds = self._guilds_of(shard)
            ready = {
                "user": payloads.bot_user(),
                "application": payloads.application(),
                "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
                "session_id": str(shard),
                "resume_gateway_url": f"{address}/gateway",
                "shard": said["d"]["shard"],
            }
            await _dispatch(session, "READY", ready)
            for guild in guilds:
                threads = {"threads": self._threads_in(guild)}
                await _dispatch(session, "GUILD_CREATE", payloads.guild(guild) | threads)
            self._sessions[shard] = session

    def _guilds_of(self, shard: int) -> list[int]:
        return [guild for guild in self._guilds if self.shard_of(guild) == shard]

    def _threads_in(self, guild_id: int) -> list[Json]:
        active = (t for t in self.threads.values() if not t["thread_metadata"]["archived"])
        return [thread for thread in active if thread["guild_id"] == str(guild_id)]


async def _dispatch(session: _Session, event: str, data: Json) -> None:
    frame = {"op": _DISPATCH, "t": event, "s": next(session.sequence), "d": data}
    await session.socket.send_frame(json.encode(frame), WSMsgType.TEXT)
