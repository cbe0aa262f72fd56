"""`/game new`, the lobby's buttons, threads and Rematch."""

import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from cogs.base import GAME_CHOICES, Handler, Services, Subcommands, TurnpostCog
from cogs.calls.call import Call
from cogs.calls.ids import read_number
from cogs.posting.places import check_permissions
from render import words_in
from render.messages import lobby
from render.messages.message import Message, Press, Verb
from render.messages.parts import link, words_at
from rules import Refusal, find_game
from tables.plain import Occasion, Player, Status, Table

_log = logging.getLogger("turnpost.lobbies")


class Lobbies(TurnpostCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._opening: set[int] = set()
        """The people for whom a thread is being opened, so that a double click opens one."""

    def game_commands(self) -> Subcommands:
        return {"new": self.new}

    def handlers(self) -> Mapping[Verb, Handler]:
        changes = (
            Verb.JOIN,
            Verb.LEAVE,
            Verb.COMPUTERS,
            Verb.LEVEL,
            Verb.GAME,
            Verb.OPTION,
            Verb.PACE,
            Verb.LANGUAGE,
            Verb.TERMS,
        )
        return {
            **dict.fromkeys(changes, self._change),
            Verb.START: self._start,
            Verb.START_IN_THREAD: self._start_in_thread,
            Verb.NEW_IN_THREAD: self._new_in_thread,
            Verb.REMATCH: self._rematch,
        }

    @app_commands.choices(game=GAME_CHOICES)
    async def new(
        self, interaction: discord.Interaction, game: str = GAME_CHOICES[0].value
    ) -> None:
        async with self.answering(interaction) as call:
            if await self._is_free(call, game):
                await self.announce_lobby(call, await self._open(call, call.channel_id, game))

    async def _open(self, call: Call, channel_id: int, game: str) -> Table:
        pace, language = self.places.usual_pace, call.words.language
        return await self.hall.lobby.open(
            call.guild_id, channel_id, call.person, game, pace, language
        )

    async def _is_free(self, call: Call, game: str) -> bool:
        """Refuses where no table may be opened, and offers a thread where there is one already."""
        await self.places.check_admits(call)
        table = await self.hall.sights.table_in(call.channel_id)
        if table is None or not table.is_open:
            return True
        threads = self.places.thread_parent(call) is not None
        await call.tell(lobby.channel_busy(call.words, table, game, threads=threads))
        await self.poster.try_again(table, call)
        return False

    async def _change(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        table_id, user_id = table.id, call.person.id
        name, _, value = press.key.partition("=")
        match press.verb:
            case Verb.JOIN:
                await self.hall.lobby.join(table_id, call.person)
            case Verb.LEAVE:
                await self.hall.lobby.leave(table_id, user_id)
            case Verb.COMPUTERS:
                names = lobby.computer_names(words_at(table))
                await self.hall.lobby.set_computers(table_id, user_id, read_number(name), names)
            case Verb.LEVEL:
                await self.hall.lobby.set_level(table_id, user_id, read_number(name), value)
            case Verb.GAME:
                await self.hall.lobby.set_game(table_id, user_id, name)
            case Verb.TERMS:
                rated, hints = name == lobby.RATED, name == lobby.HINTS
                await self.hall.lobby.set_terms(table_id, user_id, rated=rated, hints=hints)
            case Verb.PACE:
                await self.hall.lobby.set_pace(table_id, user_id, name)
            case Verb.LANGUAGE:
                await self.hall.lobby.set_language(table_id, user_id, words_in(name).language)
            case _:
                await self.hall.lobby.set_option(table_id, user_id, name, value == "1")
        self.poster.carry(table_id, call)
        await call.acknowledge()
        if call.on_private_message:
            await self.show_lobby(call, await self.table_of(call, press))
        if press.verb is Verb.COMPUTERS and table.rated:
            await call.tell(Message(call.words("lobby-now-unrated")))

    async def _start(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        self.hall.lobby.check_can_start(table, call.person.id)
        if not self.places.offers(table, await self.hall.servers.settings(table.guild_id)).in_place:
            await self._start_in_thread(call, press)
            return
        check_permissions(call)
        await self.hall.lobby.start(table.id, call.person.id)
        self.poster.carry(table.id, call)
        await call.dismiss()

    async def _start_in_thread(self, call: Call, press: Press) -> None:
        async with self._one_thread_at_a_time(call):
            table = await self.table_of(call, press)
            self.hall.lobby.check_can_start(table, call.person.id)
            name = lobby.thread_name(words_at(table), table.game_name, table.players)
            thread = await self._open_thread(call, name, table.players)
            await self.hall.lobby.start(table.id, call.person.id, thread.id)
        await call.dismiss()

    async def _new_in_thread(self, call: Call, press: Press) -> None:
        game, players = find_game(press.key).name, [Player(call.person.name, call.person.id)]
        async with self._one_thread_at_a_time(call):
            await self.places.check_admits(call)
            thread = await self._open_thread(
                call, lobby.thread_name(call.words, game, players), players
            )
            await self._open(call, thread.id, game)
            await call.show(Message(call.words("thread-opened", thread=thread.mention)))

    async def _rematch(self, call: Call, press: Press) -> None:
        old, here = await self.table_of(call, press), await self.table_here(call)
        is_rematch = here.status is Status.LOBBY and here.occasion is Occasion.REMATCH
        if is_rematch and here.seat_of(call.person.id):
            await call.tell(Message(call.words("lobby-in-rematch", link=link(here) or "")))
        elif await self._is_free(call, old.game_name):
            await self.hall.lobby.rematch(old, call.person)
            await call.acknowledge()

    @asynccontextmanager
    async def _one_thread_at_a_time(self, call: Call) -> AsyncIterator[None]:
        if call.person.id in self._opening:
            raise Refusal("thread-on-its-way")
        self._opening.add(call.person.id)
        try:
            yield
        finally:
            self._opening.remove(call.person.id)

    async def _open_thread(
        self, call: Call, name: str, players: Sequence[Player]
    ) -> discord.Thread:
        parent = self.places.thread_parent(call)
        if parent is None:
            raise Refusal("no-threads-here")
        check_permissions(call, new_thread=True)
        await call.acknowledge()
        kinds = discord.ChannelType
        thread = await parent.create_thread(
            name=name,
            type=kinds.news_thread if parent.is_news() else kinds.public_thread,
            auto_archive_duration=10080,
        )
        for user_id in filter(None, (player.user_id for player in players)):
            try:
                await thread.add_user(discord.Object(user_id))
            except discord.HTTPException as error:
                _log.info("A player could not be added to thread %s: %s", thread.id, error)
        return thread
