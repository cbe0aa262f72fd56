"""Keeping each table's public post up to date."""

import asyncio
import logging

import discord

from cogs.call import Call
from cogs.views import Drawn, Studio
from render import words_in
from render.messages import lobby, post
from render.messages.message import Message
from render.messages.text import lines
from tables import DuePost, Hall, Post, Table

_log = logging.getLogger("turnpost.poster")
_UNKNOWN_MESSAGE = 10008
_AT_ONCE = 16
_FIRST_RETRY, _LAST_RETRY = 5.0, 900.0


class Poster:
    """No idle worker: `wake` starts a task for the table, which sends what is due and exits."""

    def __init__(self, client: discord.Client, hall: Hall, studio: Studio, *, threads: bool):
        self._client = client
        self._hall = hall
        self._studio = studio
        self.threads = threads
        """Whether games are offered threads of their own."""
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: dict[int, Call | None] = {}
        self._retries: dict[int, tuple[float, asyncio.TimerHandle]] = {}

    async def catch_up(self) -> None:
        """Send what was due when the bot last stopped."""
        for table_id in await self._hall.outbox.waiting():
            self.wake(table_id)

    def wake(self, table_id: int, call: Call | None = None) -> asyncio.Task[None]:
        """Let the computers move, and post. `call` may carry the post, outside the rate limits."""
        self._woken[table_id] = call
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._serve(table_id))
        return self._tasks[table_id]

    async def close(self) -> None:
        """Finish what is under way. Whatever is left stays due for the next start."""
        await asyncio.gather(*self._tasks.values())
        for _, timer in self._retries.values():
            timer.cancel()

    def lobby_of(self, table: Table) -> Message:
        in_text_channel = isinstance(
            self._client.get_channel(table.channel_id), discord.TextChannel
        )
        return lobby.lobby(words_in(), table, threads=self.threads and in_text_channel)

    async def _serve(self, table_id: int) -> None:
        try:
            async with self._slots:
                while table_id in self._woken:
                    await self._try(table_id, self._woken.pop(table_id))
        finally:
            del self._tasks[table_id]

    async def _try(self, table_id: int, call: Call | None) -> None:
        delay, timer = self._retries.pop(table_id, (_FIRST_RETRY / 2, None))
        if timer:
            timer.cancel()
        try:
            await self._hall.turns.play_computers(table_id)
            if due := await self._hall.outbox.attempt(table_id):
                await self._deliver(due, call)
        except (discord.Forbidden, discord.NotFound) as error:
            # Asking again and again would get the bot banned. The next click tries once more.
            _log.warning("Table %s cannot post: %s", table_id, error)
        except Exception as error:
            delay = min(delay * 2, _LAST_RETRY)
            passing = isinstance(error, OSError) or getattr(error, "status", 0) >= 500
            report = _log.warning if passing else _log.exception
            report("Table %s will post again in %d s: %s", table_id, delay, error)
            timer = asyncio.get_running_loop().call_later(delay, self.wake, table_id)
            self._retries[table_id] = delay, timer

    async def _deliver(self, due: DuePost, call: Call | None) -> None:
        table = due.table
        message = post.post(words_in(), due.sight, due.pings) if due.sight else self.lobby_of(table)
        drawn = await self._studio.draw(message)
        if table.post and not due.is_new and await self._edit(table.post, drawn, call):
            message_id = table.post.message_id
        else:
            message_id = await self._send(due, drawn, call)
            if table.post and due.is_new:
                await self._shrink(table, table.post)
        await self._hall.outbox.posted(due, message_id, message.text.partition("\n")[0])

    async def _send(self, due: DuePost, drawn: Drawn, call: Call | None) -> int:
        table = due.table
        if call and table.post is None and (message_id := await call.announce(drawn)):
            return message_id
        # A post that replaces a deleted one must not be taken for a second copy of it.
        nonce = f"{table.id:x}-{table.turn:x}" + ("" if due.is_new else f"-{table.step:x}")
        channel = self._client.get_partial_messageable(table.channel_id)
        try:
            return (await channel.send(**drawn.to_send(), nonce=nonce)).id
        except (discord.Forbidden, discord.NotFound):
            await self._hall.outbox.refused(due)
            raise

    async def _edit(self, live: Post, drawn: Drawn, call: Call | None) -> bool:
        """False if the post has been deleted."""
        clicked = call.interaction.message if call else None
        try:
            if call and clicked and clicked.id == live.message_id:
                await call.edit(drawn)
            else:
                await self._message(live).edit(**drawn.to_edit())
        except discord.NotFound as error:
            if error.code == _UNKNOWN_MESSAGE:
                return False
            raise
        return True

    async def _shrink(self, table: Table, old: Post) -> None:
        moved = old.channel_id != table.channel_id
        where = words_in()("lobby-moved", thread=f"<#{table.channel_id}>") if moved else ""
        try:
            await self._message(old).edit(content=lines(old.line, where), view=None)
        except discord.HTTPException as error:
            # Its buttons can stay: they answer that they are out of date.
            _log.info("Table %s left an old post as it was: %s", table.id, error)

    def _message(self, live: Post) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(live.channel_id)
        return channel.get_partial_message(live.message_id)
