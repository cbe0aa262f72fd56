"""What every cog stands on."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from cogs.calls.answering import answering
from cogs.calls.call import Call
from cogs.calls.ids import read_number
from cogs.posting.places import Places
from cogs.posting.poster import Poster
from cogs.posting.studio import Studio
from cogs.translator import choice
from render.menu import LIST_LENGTH
from render.messages import lobby, notices, panel
from render.messages.message import OPTION_LENGTH, Message, Press, Verb
from render.messages.parts import player_name, table_label
from render.messages.text import clipped
from rules import GAMES, Refusal
from tables import Hall
from tables.plain import Table

Handler = Callable[[Call, Press], Awaitable[None]]
Subcommands = Mapping[str, Callable[..., Awaitable[None]]]
Suggestions = list[app_commands.Choice[str]]

GAME_CHOICES = [choice(f"game-{name}", name) for name in GAMES]


@dataclass(frozen=True)
class Services:
    client: discord.Client
    hall: Hall
    poster: Poster
    places: Places
    studio: Studio


class InSight(NamedTuple):
    table: Table
    mirrored: bool
    """It is played in another channel, so even its players see it here as spectators do."""


class TurnpostCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.client = services.client
        self.hall = services.hall
        self.poster = services.poster
        self.places = services.places
        self.studio = services.studio

    def handlers(self) -> Mapping[Verb, Handler]:
        """The clicks that this cog answers."""
        return {}

    def game_commands(self) -> Subcommands:
        """This cog's subcommands of `/game`, which several cogs share."""
        return {}

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Call]:
        return answering(Call(interaction, self.studio, self.hall), self.hall)

    async def table_here(self, call: Call, *, begun: bool = False) -> Table:
        """With `begun`, a lobby does not hide the game before it."""
        table = await self.hall.sights.table_in(call.channel_id, begun=begun)
        if table is None:
            raise Refusal("only-shown-here" if await self._mirrored(call) else "no-table-here")
        return table

    async def table_in_sight(self, call: Call, *, begun: bool = False) -> InSight:
        """Where no game is being played, the one that `/watch` copies here, if there is one."""
        own = await self.hall.sights.table_in(call.channel_id)
        if not (own and own.is_open) and (mirrored := await self._mirrored(call)):
            return InSight(mirrored[-1], mirrored=True)
        return InSight(await self.table_here(call, begun=begun), mirrored=False)

    async def table_in_sight_of(self, call: Call, press: Press) -> InSight:
        for table in await self._mirrored(call):
            if table.id == press.table:
                return InSight(table, mirrored=True)
        return InSight(await self.table_of(call, press), mirrored=False)

    async def table_of(self, call: Call, press: Press) -> Table:
        return await self._within_reach(call, press.table, to_end_it=press.verb is Verb.END)

    async def table_named(self, call: Call, typed: str | None, *, to_end_it: bool = False) -> Table:
        """By its number, as `suggest_tables` gives it; with none, this channel's."""
        if typed is None:
            return await self.table_here(call)
        if (number := read_number(typed.strip().lstrip("#"))) < 0:
            raise Refusal("which-table")
        return await self._within_reach(call, number, to_end_it=to_end_it)

    async def suggest_tables(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        call = Call(interaction, self.studio, self.hall)
        ending = interaction.command is not None and interaction.command.name == "end"
        tables = await self.hall.sights.tables_to_pick(call.guild_id, call.person.id)
        own = (t for t in tables if t.gives_a_say(call.person_at(t, to_end_it=ending)))
        stranded_first = sorted(own, key=lambda table: table.is_running and not table.parked)
        return suggested(((table_label(call.words, t), str(t.id)) for t in stranded_first), typed)

    async def suggest_players(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        table = await self.hall.sights.table_in(interaction.channel_id or 0)
        seats = enumerate(table.players if table else (), 1)
        return suggested(((player_name(player), str(seat)) for seat, player in seats), typed)

    async def announce_lobby(self, call: Call, table: Table) -> None:
        """Have a new lobby posted as the answer to its command."""
        self.poster.carry(table.id, call)
        await self.poster.done_with(table.id)
        if not call.announced:
            await call.tell(Message(call.words("lobby-opened")))

    async def ask_aloud(self, call: Call, question: Message) -> int:
        """Like a turn's ping, a question wakes nobody."""
        pings, silent = await self.hall.people.to_call(question.pings)
        return await call.say_aloud(replace(question, pings=pings, silent=silent))

    async def show_lobby(self, call: Call, table: Table) -> None:
        """A private copy, whose buttons work like the public one's."""
        offers = self.places.offers(table, await self.hall.servers.settings(table.guild_id))
        await call.show(lobby.lobby(call.words, table, offers))

    async def say_where_it_stands(self, call: Call, table: Table, *, outdated: bool) -> None:
        """The mover gets their panel, and anyone else a word on whose turn it is."""
        if at := await self.hall.turns.panel(table.id, call.person.id):
            note = call.words("panel-outdated") if outdated else ""
            await call.show(panel.panel(call.words, at, note))
        else:
            table, user_id = await self.hall.sights.table(table.id, call.guild_id), call.person.id
            await call.show(
                notices.where_it_stands(call.words, table, user_id, to_move=True, outdated=outdated)
            )
        await self.poster.try_again(table, call)

    async def _mirrored(self, call: Call) -> list[Table]:
        """The games of other channels whose hosts have let this one show them."""
        mirrors = await self.hall.mirrors.touching(call.channel_id, None)
        return [table for table, _ in mirrors if table.has_begun]

    async def _within_reach(self, call: Call, table_id: int, *, to_end_it: bool) -> Table:
        """Its channel may be private, so elsewhere only its players and moderators know it."""
        table = await self.hall.sights.table(table_id, call.guild_id)
        here = table.channel_id == call.channel_id
        if not (here or table.gives_a_say(call.person_at(table, to_end_it=to_end_it))):
            raise Refusal("no-such-table")
        return table


def suggested(pairs: Iterable[tuple[str, str]], typed: str = "") -> Suggestions:
    """The first (label, value) pairs in whose label each word typed begins a word."""
    wanted = [re.compile(rf"(?<!\w){re.escape(word)}") for word in typed.casefold().split()]
    found = [pair for pair in pairs if all(word.search(pair[0].casefold()) for word in wanted)]
    return [
        app_commands.Choice(name=clipped(label, OPTION_LENGTH), value=value)
        for label, value in found[:LIST_LENGTH]
    ]


def seat_named(table: Table, typed: str) -> int:
    """By its number, a mention, the player's name, or a part of that."""
    wanted, seats = typed.strip().casefold(), list(enumerate(table.players, 1))
    found = (
        [s for s, p in seats if wanted in (str(s), f"<@{p.user_id}>")]
        or [s for s, p in seats if wanted == p.name.casefold()]
        or [s for s, p in seats if wanted.lstrip("@") in player_name(p).casefold()]
    )
    if not found:
        raise Refusal("not-a-player", name=typed)
    return found[0]
