"""`/game new`, the lobby's buttons, and Rematch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

import discord
from discord import app_commands
from discord.ext import commands

from cogs.channels import (
    allows_threads,
    check_admits,
    check_permissions,
    check_same_server,
    game_forum,
    still_exists,
    thread_parent,
)
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, game_command, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.members import guest
from cogs.threads import ThreadOpener
from cogs.translator import GAME_CHOICES, USUAL_GAME
from render import words_in
from render.messages import actions, lobby
from render.messages.message import Message
from render.messages.parts import link, words_at
from rules import find_game
from tables import Halts, LoadedTable, Servers, Venue
from tables.life.lobby import Lobby, check_may_set_up
from tables.life.openings import Openings
from tables.life.seating import SeatingPlan
from tables.permissions import Right, require
from tables.plain import Occasion, Person, Player, Status, Table

_LobbyAction = (
    actions.JoinLobby
    | actions.LeaveLobby
    | actions.SetComputers
    | actions.SetLevel
    | actions.SetGame
    | actions.SetOption
    | actions.SetPace
    | actions.SetLanguage
    | actions.SetTerms
)


@dataclass(eq=False)
class LobbyCog(commands.Cog):
    finder: TableFinder
    openings: Openings
    lobbies: Lobby
    servers: Servers
    halts: Halts
    threads: ThreadOpener
    seating: SeatingPlan

    @game_command("new")
    @app_commands.choices(game=GAME_CHOICES)
    @answered(Limit.NEW_GAME)
    async def new(
        self,
        ctx: InteractionContext,
        game: str = USUAL_GAME,
        invite: discord.Member | None = None,
        invite2: discord.Member | None = None,
        invite3: discord.Member | None = None,
        invite4: discord.Member | None = None,
    ) -> None:
        guests = [guest(member) for member in (invite, invite2, invite3, invite4) if member]
        here = await self.finder.here(ctx) if guests and thread_parent(ctx) else None
        if (here and here.table.is_open) or await game_forum(ctx, self.servers):
            # The button that offers a thread would have no room for the guests in its id.
            await self._open_in_thread(ctx, game, guests)
        elif await self._is_free(ctx, actions.NewInThread(game)):
            computers = lobby.computer_names(ctx.words)[:1] if ctx.is_direct else ()
            await self.openings.new_game(venue(ctx), ctx.person, game, guests, computers)
            await ctx.answer_by_outbox("lobby-opened")

    @handles(actions.NewInThread, limit=Limit.NEW_THREAD)
    async def _new_in_thread(self, ctx: InteractionContext, action: actions.NewInThread) -> None:
        old = await self._to_play_again(ctx, action.rematch_of) if action.rematch_of else None
        await self._open_in_thread(ctx, find_game(action.game).name, rematch_of=old)

    async def _open_in_thread(
        self,
        ctx: InteractionContext,
        game: str,
        guests: Sequence[Person] = (),
        rematch_of: Table | None = None,
    ) -> None:
        players = [Player(person.name, person.id) for person in (ctx.person, *guests)]
        if forum := await game_forum(ctx, self.servers):
            exists = partial(still_exists, ctx)
            await self.servers.check_admits(ctx.guild_id, [forum.id], exists, opens=True)
        else:
            await check_admits(ctx, self.servers)
        async with self.threads.opened(ctx, ctx.words, game, players, forum) as thread:
            if rematch_of:
                await self.openings.rematch(rematch_of, ctx.person, thread.id)
            else:
                await self.openings.new_game(venue(ctx, thread.id), ctx.person, game, guests)
            await ctx.show(Message(ctx.words("thread-opened", thread=thread.mention)))

    @handles(actions.ShowSeats, actions.ShuffleSeats, actions.RemovePlayer)
    async def _arrange(self, ctx: InteractionContext, action: actions.TableAction) -> None:
        loaded = await self.finder.find(ctx, action.table)
        match action:
            case actions.ShuffleSeats():
                table = await self.seating.shuffle(loaded, ctx.person)
            case actions.RemovePlayer(user_id=user_id):
                table = await self.seating.remove(loaded, ctx.person, user_id)
            case _:
                check_may_set_up(table := loaded.table, ctx.person)
        shuffled = isinstance(action, actions.ShuffleSeats)
        await ctx.show(lobby.seating(ctx.words, table, shuffled=shuffled))

    @handles(actions.AskRematch)
    async def _rematch(self, ctx: InteractionContext, action: actions.AskRematch) -> None:
        old, here = await self._to_play_again(ctx, action.table), await self.finder.here(ctx)
        if here and _is_rematch(here.table, old) and here.table.seat_of(ctx.person.id):
            await ctx.tell(Message(ctx.words("lobby-in-rematch", link=link(here.table) or "")))
        elif await game_forum(ctx, self.servers):
            await self._open_in_thread(ctx, old.game_name, rematch_of=old)
        elif await self._is_free(ctx, actions.NewInThread(old.game_name, old.id)):
            await self.openings.rematch(old, ctx.person, ctx.channel_id)
            await ctx.dismiss()

    async def _to_play_again(self, ctx: InteractionContext, table_id: int) -> Table:
        old = (await self.finder.find(ctx, table_id)).table
        check_same_server(ctx, old)
        require(old, ctx.person, Right.REMATCH)
        return old

    @handles(*get_args(_LobbyAction))
    async def _change(self, ctx: InteractionContext, action: _LobbyAction) -> None:
        loaded = await self.finder.find(ctx, action.table)
        table = await self._changed(loaded, ctx.person, action)
        await ctx.acknowledge()
        if ctx.on_private_message:
            await show_lobby(ctx, table, self.servers)
        if isinstance(action, actions.SetComputers) and loaded.table.rated:
            await ctx.tell(Message(ctx.words("lobby-now-unrated")))

    async def _changed(self, loaded: LoadedTable, person: Person, action: _LobbyAction) -> Table:
        lobbies = self.lobbies
        match action:
            case actions.JoinLobby():
                return await lobbies.join(loaded, person, action.terms)
            case actions.LeaveLobby():
                return await lobbies.leave(loaded, person)
            case actions.SetComputers(count=count):
                names = lobby.computer_names(words_at(loaded.table))
                return await lobbies.set_computers(loaded, person, count, names)
            case actions.SetLevel(computer=computer, level=level):
                return await lobbies.set_level(loaded, person, computer, level)
            case actions.SetGame(game=game):
                return await lobbies.set_game(loaded, person, game)
            case actions.SetOption(name=name, on=on):
                return await lobbies.set_option(loaded, person, name, on=on)
            case actions.SetPace(switch="orders", on=on):
                return await lobbies.set_orders_allowed(loaded, person, on=bool(on))
            case actions.SetPace(switch="stand-in", on=on):
                return await lobbies.set_stands_in(loaded, person, on=bool(on))
            case actions.SetPace(pace=pace):
                return await lobbies.set_pace(loaded, person, pace)
            case actions.SetLanguage(language=language):
                return await lobbies.set_language(loaded, person, words_in(language).language)
            case actions.SetTerms(terms=terms):
                rated, hints = terms == "rated", terms == "hints"
                return await lobbies.set_terms(loaded, person, rated=rated, hints=hints)

    @handles(actions.StartGame, actions.StartInThread)
    async def _start(self, ctx: InteractionContext, action: actions.TableAction) -> None:
        loaded = await self.finder.find(ctx, action.table)
        check_same_server(ctx, loaded.table)
        loaded = await self.lobbies.prepare_start(loaded, ctx.person)
        table = loaded.table
        in_thread = isinstance(action, actions.StartInThread) or (
            allows_threads(ctx.interaction.client.get_channel(table.channel_id))
            and (await self.servers.settings(table.guild_id)).always_thread
        )
        if in_thread:
            opening = self.threads.opened(ctx, words_at(table), table.game_name, table.players)
            async with opening as thread:
                await self.lobbies.start(loaded, ctx.person, thread.id)
        else:
            check_permissions(ctx)
            await self.lobbies.start(loaded, ctx.person)
        await ctx.dismiss()

    async def _is_free(self, ctx: InteractionContext, otherwise: actions.NewInThread) -> bool:
        """Refuses where no table may be opened, and offers the lobby or a thread beside one."""
        await check_admits(ctx, self.servers)
        loaded = await self.finder.here(ctx)
        loaded = loaded and await self.lobbies.without_lost_host(loaded, ctx.person)
        if loaded is None or not loaded.table.is_open:
            return True
        threads = thread_parent(ctx) is not None
        await ctx.tell(lobby.channel_busy(ctx.words, loaded.table, otherwise, threads=threads))
        if loaded.table.status is Status.LOBBY:
            await show_lobby(ctx, loaded.table, self.servers)
        await self.halts.try_again(loaded, ctx.channel_id)
        return False


def _is_rematch(table: Table, old: Table) -> bool:
    is_alike = table.channel_id == old.channel_id or {*table.user_ids} == {*old.user_ids}
    is_a_rematch = table.status is Status.LOBBY and table.occasion is Occasion.REMATCH
    return is_a_rematch and is_alike and table.game_name == old.game_name


def venue(ctx: InteractionContext, channel_id: int | None = None) -> Venue:
    return Venue(ctx.guild_id, channel_id or ctx.channel_id, ctx.words.language)


async def show_lobby(ctx: InteractionContext, table: Table, servers: Servers) -> None:
    """A private copy, whose buttons work like the public one's."""
    threads = allows_threads(ctx.interaction.client.get_channel(table.channel_id))
    server = await servers.settings(table.guild_id)
    await ctx.show(lobby.lobby(ctx.words, table, server, threads=threads))
