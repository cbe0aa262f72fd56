"""`/board`, `/hand`, `/score` and `/log`, and their buttons. Anyone may look."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, TurnpostCog, english
from cogs.call import Call
from cogs.ids import read_number
from render.messages import looking
from render.messages.message import Message, Press, Verb
from render.messages.parts import OVERVIEW, player_name
from rules import Refusal
from tables import Status, Table


class Looking(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return dict.fromkeys((Verb.BOARD, Verb.HAND, Verb.SCORE, Verb.LOG), self._clicked)

    @app_commands.command(description=english("command-board"))
    @app_commands.describe(player=english("command-board-player"))
    async def board(self, interaction: discord.Interaction, player: str | None = None) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            # Whoever asks for the board may be missing a post that could not be sent.
            self.poster.wake(table.id)
            if table.status is Status.LOBBY:
                await call.tell(self.poster.lobby_of(table))
            else:
                key = str(_seat_named(table, player)) if player else OVERVIEW
                await call.tell(await self._look(call, table, Verb.BOARD, key))

    @board.autocomplete("player")
    async def _suggest_players(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        table = await self.hall.sights.table_in(interaction.channel_id or 0)
        return [
            app_commands.Choice(name=player_name(player), value=str(seat))
            for seat, player in enumerate(table.players if table else (), 1)
            if typed.casefold() in player.name.casefold()
        ]

    @app_commands.command(description=english("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.HAND)

    @app_commands.command(description=english("command-score"))
    async def score(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.SCORE)

    @app_commands.command(description=english("command-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self._asked(interaction, Verb.LOG)

    async def _asked(self, interaction: discord.Interaction, verb: Verb) -> None:
        async with self.answering(interaction) as call:
            await call.tell(await self._look(call, await self.table_here(call), verb, ""))

    async def _clicked(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        await call.show(await self._look(call, table, press.verb, press.key))

    async def _look(self, call: Call, table: Table, verb: Verb, key: str) -> Message:
        turns = looking.log_page(table, read_number(key)) if verb is Verb.LOG else None
        sight = await self.hall.sights.sight(table.id, call.person.id, turns)
        match verb:
            case Verb.BOARD:
                return looking.board(call.words, sight, key)
            case Verb.HAND:
                return looking.hand(call.words, sight)
            case Verb.SCORE:
                return looking.score(call.words, sight)
            case _:
                return looking.log(call.words, sight)


def _seat_named(table: Table, typed: str) -> int:
    """By its number, a mention, the player's name, or a part of that."""
    wanted = typed.strip().casefold()
    seats = list(enumerate(table.players, 1))
    exact = (s for s, p in seats if wanted in (str(s), f"<@{p.user_id}>", p.name.casefold()))
    partly = (s for s, p in seats if wanted.lstrip("@") in player_name(p).casefold())
    seat = next(exact, None) or next(partly, None)
    if seat is None:
        raise Refusal("not-a-player", name=typed)
    return seat
