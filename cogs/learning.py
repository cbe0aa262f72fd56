"""`/rules` and `/help`."""

import asyncio
from collections.abc import Mapping
from functools import cache

import discord
from discord import app_commands

from cogs.base import GAME_CHOICES, Handler, Services, Suggestions, TurnpostCog, suggested
from cogs.calls.call import Call, words_for
from cogs.calls.ids import read_number
from render import Words
from render.messages import learning
from render.messages.learning import Rulebook
from render.messages.message import Press, Verb
from rules import GAMES, AnyGame, find_game
from tables.plain import Table


class Learning(TurnpostCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._usual_book = cache(self._new_book)

    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.RULES: self._clicked}

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(
        self, interaction: discord.Interaction, game: str | None = None, topic: str | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            table = await self.hall.sights.table_in(call.channel_id)
            if topic is None:
                await self._open(call, table, game, "")
                return
            books, home = await self._to_search(call.words, table, game)
            table_id = table.id if table else 0
            await call.show(
                await asyncio.to_thread(learning.on_topic, books, home, table_id, topic)
            )

    @rules.autocomplete("topic")
    async def _suggest_topics(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        table = await self.hall.sights.table_in(interaction.channel_id or 0)
        named = interaction.namespace.game
        books, home = await self._to_search(words_for(interaction), table, named)
        return suggested(await asyncio.to_thread(learning.suggestions, books, home, typed))

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.tell(learning.guide(call.words))

    async def _clicked(self, call: Call, press: Press) -> None:
        game, _, page = press.key.partition("=")
        table = await self.table_of(call, press) if press.table else None
        await self._open(call, table, game, page)

    async def _open(self, call: Call, table: Table | None, name: str | None, page: str) -> None:
        """At a page by its number, or else at the crib."""
        game = find_game(name or (table.game_name if table else GAME_CHOICES[0].value))
        book, table_id = await self._book(call.words, table, game), table.id if table else 0
        if (number := read_number(page)) < 0:
            await call.show(learning.crib(book, table_id))
        else:
            await call.show(learning.page(book, table_id, number))

    async def _to_search(
        self, words: Words, table: Table | None, name: str | None
    ) -> tuple[list[Rulebook], AnyGame | None]:
        """The named game's rules or else every game's, and which game comes first."""
        if named := GAMES.get(name or ""):
            return [await self._book(words, table, named)], named
        books = [await self._book(words, table, game) for game in GAMES.values()]
        return books, table.game if table else None

    async def _book(self, words: Words, table: Table | None, game: AnyGame) -> Rulebook:
        """With the table's own edition and options, if that is where the game is played."""
        if table is None or table.game is not game:
            return self._usual_book(words, game)
        if table.has_begun:
            return Rulebook(words, game, (await self.hall.sights.sight(table.id, None)).view)
        return Rulebook(words, game, self.hall.lobby.specimen(game, table.options))

    def _new_book(self, words: Words, game: AnyGame) -> Rulebook:
        return Rulebook(words, game, self.hall.lobby.specimen(game, {}))
