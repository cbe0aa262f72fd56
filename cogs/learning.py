"""`/rules` and `/help`."""

import asyncio
from dataclasses import dataclass, field

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, handles, suggesting
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.translator import GAME_CHOICES, USUAL_GAME
from render import Words
from render.messages import actions, learning
from render.messages.learning import Rulebook
from rules import GAMES, AnyGame, find_game
from tables import LoadedTable
from tables.life.deals import Dealer


@dataclass(eq=False)
class LearningCog(commands.Cog):
    finder: TableFinder
    dealer: Dealer
    _usual_books: dict[tuple[Words, AnyGame], Rulebook] = field(default_factory=dict)

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered(Limit.RULES)
    async def rules(
        self, ctx: InteractionContext, game: str | None = None, topic: str | None = None
    ) -> None:
        here = await self.finder.here(ctx)
        if topic is None:
            await self._open(ctx, here, game, None)
            return
        books, home = self._to_search(ctx.words, here, game)
        table_id = here.table.id if here else 0
        await ctx.show(await asyncio.to_thread(learning.on_topic, books, home, table_id, topic))

    @rules.autocomplete("topic")
    @suggesting
    async def _suggest_topics(self, ctx: InteractionContext, typed: str) -> Suggestions:
        named = ctx.interaction.namespace.game
        books, home = self._to_search(ctx.words, await self.finder.here(ctx), named)
        return await asyncio.to_thread(learning.suggestions, books, home, typed)

    @app_commands.command()
    @answered()
    async def help(self, ctx: InteractionContext) -> None:
        await ctx.tell(learning.guide(ctx.words))

    @handles(actions.ShowRules, limit=Limit.RULES)
    async def _clicked(self, ctx: InteractionContext, action: actions.ShowRules) -> None:
        loaded = await self.finder.find(ctx, action.table) if action.table else None
        await self._open(ctx, loaded, action.game, action.page)

    async def _open(
        self, ctx: InteractionContext, at: LoadedTable | None, name: str | None, page: int | None
    ) -> None:
        """At a page, or else at the crib."""
        game = find_game(name or (at.table.game_name if at else USUAL_GAME))
        book, table_id = self._book(ctx.words, at, game), at.table.id if at else 0
        await ctx.show(
            learning.crib(book, table_id) if page is None else learning.page(book, table_id, page)
        )

    def _to_search(
        self, words: Words, at: LoadedTable | None, name: str | None
    ) -> tuple[list[Rulebook], AnyGame | None]:
        """The named game's rules or else every game's, and which game comes first."""
        if named := GAMES.get(name or ""):
            return [self._book(words, at, named)], named
        books = [self._book(words, at, game) for game in GAMES.values()]
        return books, at.table.game if at else None

    def _book(self, words: Words, at: LoadedTable | None, game: AnyGame) -> Rulebook:
        """With the table's own edition and options, if that is where the game is played."""
        if at and at.table.game is game:
            if at.table.has_begun:
                return Rulebook(words, game, at.seen_by(None).view)
            return Rulebook(words, game, self.dealer.specimen(game, at.table.options))
        if (words, game) not in self._usual_books:
            self._usual_books[words, game] = Rulebook(words, game, self.dealer.specimen(game, {}))
        return self._usual_books[words, game]
