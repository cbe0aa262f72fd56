"""`/replay` and the animated replay."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from render.messages import actions, replays
from render.messages.message import Message
from rules import Refusal
from tables.looking.history import History

_MOST_FILMS_WAITING = 3


@dataclass(eq=False)
class ReplayCog(commands.Cog):
    finder: TableFinder
    history: History
    film_frames: int
    _filming_for: set[int] = field(default_factory=set)

    @app_commands.command()
    @answered(Limit.REPLAY)
    async def replay(self, ctx: InteractionContext) -> None:
        loaded, _ = await self.finder.in_sight_here(
            ctx, lambda table: actions.ShowReplay(table.id), begun=True
        )
        await ctx.tell(replays.replay(ctx.words, await self.history.page(loaded, None)))

    @handles(actions.ShowReplay, limit=Limit.REPLAY)
    async def _turn_page(self, ctx: InteractionContext, action: actions.ShowReplay) -> None:
        loaded, _ = await self.finder.in_sight(ctx, action.table)
        page = replays.replay(ctx.words, await self.history.page(loaded, action.turn))
        await (ctx.tell if action.button == actions.APART else ctx.show)(page)

    @handles(actions.MakeFilm, limit=Limit.FILM)
    async def _film(self, ctx: InteractionContext, action: actions.MakeFilm) -> None:
        loaded = await self.finder.find(ctx, action.table)
        if not loaded.table.is_over:
            raise Refusal("no-film-yet")
        if ctx.person.id in self._filming_for or len(self._filming_for) >= _MOST_FILMS_WAITING:
            raise Refusal("film-busy")

        async def steps() -> AsyncIterator[Message]:
            yield Message(ctx.words("film-wait"))
            every_turn = await self.history.every_turn(loaded)
            yield replays.animated(ctx.words, loaded.table, every_turn, self.film_frames)

        self._filming_for.add(ctx.person.id)
        try:
            await ctx.tell_in_steps(steps())
        finally:
            self._filming_for.remove(ctx.person.id)
