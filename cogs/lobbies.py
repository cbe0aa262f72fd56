"""`/game new`, the lobby's buttons, threads and Rematch."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from cogs.base import GAME_CHOICES, Handler, Services, TurnpostCog, english
from cogs.call import Call
from cogs.ids import read_number
from cogs.permissions import check_permissions
from render.messages import lobby
from render.messages.message import OPTION_LENGTH, Message, Press, Verb
from render.messages.parts import player_name
from render.messages.text import clipped
from rules import Refusal, find_game
from tables import ChannelBusy, Table, check_can_start

_log = logging.getLogger("turnpost.lobbies")


class Lobbies(TurnpostCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._opening: set[int] = set()
        """The people for whom a thread is being opened, so that a double click opens one."""

    def game_commands(self) -> Mapping[str, Callable[..., Awaitable[None]]]:
        return {"new": self.new}

    def handlers(self) -> Mapping[Verb, Handler]:
        changes = (Verb.JOIN, Verb.LEAVE, Verb.COMPUTERS, Verb.LEVEL, Verb.GAME, Verb.OPTION)
        return {
            **dict.fromkeys(changes, self._change),
            Verb.START: self._start,
            Verb.START_IN_THREAD: self._start_in_thread,
            Verb.NEW_IN_THREAD: self._new_in_thread,
            Verb.REMATCH: self._rematch,
        }

    @app_commands.describe(game=english("command-game-new-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def new(
        self, interaction: discord.Interaction, game: str = GAME_CHOICES[0].value
    ) -> None:
        async with self.answering(interaction) as call:
            check_permissions(call)
            try:
                table = await self.hall.lobby.open(
                    call.guild_id, call.channel_id, call.person, game
                )
            except ChannelBusy:
                await self._say_busy(call, game)
                return
            await asyncio.shield(self.poster.wake(table.id, call))
            if not call.announced:
                await call.tell(Message(call.words("lobby-opened")))

    async def _change(self, call: Call, press: Press) -> None:
        table_id, user_id = (await self.table_of(call, press)).id, call.person.id
        name, _, value = press.key.partition("=")
        match press.verb:
            case Verb.JOIN:
                await self.hall.lobby.join(table_id, call.person)
            case Verb.LEAVE:
                await self.hall.lobby.leave(table_id, user_id)
            case Verb.COMPUTERS:
                names = lobby.computer_names(call.words)
                await self.hall.lobby.set_computers(table_id, user_id, read_number(name), names)
            case Verb.LEVEL:
                await self.hall.lobby.set_level(table_id, user_id, read_number(name), value)
            case Verb.GAME:
                await self.hall.lobby.set_game(table_id, user_id, name)
            case _:
                await self.hall.lobby.set_option(table_id, user_id, name, value == "1")
        await call.acknowledge()
        self.poster.wake(table_id, call)
        if call.on_private_message:
            await call.rewrite(self.poster.lobby_of(await self.table_of(call, press)))

    async def _start(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        check_can_start(table, call.person.id)
        check_permissions(call)
        await self.hall.lobby.start(table.id, call.person.id)
        self.poster.wake(table.id)
        await call.dismiss()

    async def _start_in_thread(self, call: Call, press: Press) -> None:
        async with self._one_thread_at_a_time(call):
            table = await self.table_of(call, press)
            check_can_start(table, call.person.id)
            names = [player_name(player) for player in table.players]
            thread = await self._open_thread(call, table.game_name, names)
            table = await self.hall.lobby.start(table.id, call.person.id, thread.id)
        await self._move_in(thread, table)
        await call.dismiss()

    async def _new_in_thread(self, call: Call, press: Press) -> None:
        game = find_game(press.key).name
        async with self._one_thread_at_a_time(call):
            thread = await self._open_thread(call, game, [call.person.name])
            table = await self.hall.lobby.open(call.guild_id, thread.id, call.person, game)
            await call.show(Message(call.words("thread-opened", thread=thread.mention)))
        await self._move_in(thread, table)

    async def _rematch(self, call: Call, press: Press) -> None:
        old = await self.table_of(call, press)
        check_permissions(call)
        try:
            table = await self.hall.lobby.rematch(old, call.person.id)
        except ChannelBusy:
            await self._say_busy(call, old.game_name)
            return
        self.poster.wake(table.id)
        await call.acknowledge()

    async def _say_busy(self, call: Call, game: str) -> None:
        threads = self.poster.threads and _thread_parent(call) is not None
        table = await self.table_here(call)
        await call.tell(lobby.channel_busy(call.words, table, game, threads=threads))

    @asynccontextmanager
    async def _one_thread_at_a_time(self, call: Call) -> AsyncIterator[None]:
        if call.person.id in self._opening:
            raise Refusal("thread-on-its-way")
        self._opening.add(call.person.id)
        try:
            yield
        finally:
            self._opening.remove(call.person.id)

    async def _open_thread(self, call: Call, game: str, names: Sequence[str]) -> discord.Thread:
        parent = _thread_parent(call)
        if parent is None:
            raise Refusal("no-threads-here")
        check_permissions(call, new_thread=True)
        await call.acknowledge()
        return await parent.create_thread(
            name=clipped(lobby.thread_name(call.words, game, names), OPTION_LENGTH),
            type=discord.ChannelType.news_thread
            if parent.is_news()
            else discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )

    async def _move_in(self, thread: discord.Thread, table: Table) -> None:
        """Add the players first, so that the post is the last thing in the thread."""
        try:
            for player in table.people:
                await thread.add_user(discord.Object(player.user_id or 0))
        except discord.HTTPException as error:
            _log.info("Table %s could not add its players to its thread: %s", table.id, error)
        finally:
            self.poster.wake(table.id)


def _thread_parent(call: Call) -> discord.TextChannel | None:
    channel = call.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None
