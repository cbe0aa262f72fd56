"""`/board`, `/hand`, `/score` and `/log`, and their buttons. Anyone may look."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, handles, suggesting
from cogs.interactions.finder import InSight, TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.lobbies import show_lobby
from inputs.names import seat_named
from render.messages import actions, looking
from render.messages.parts import OVERVIEW
from render.messages.reading import reading
from tables import Halts, Servers
from tables.looking.snapshots import Snapshots
from tables.plain import Snapshot, Status, Table


@dataclass(eq=False)
class LookCog(commands.Cog):
    finder: TableFinder
    snapshots: Snapshots
    servers: Servers
    halts: Halts

    @suggesting
    async def _suggest_players(self, ctx: InteractionContext, typed: str) -> Suggestions:
        return await self.finder.suggest_players_in_sight(ctx, typed)

    @app_commands.command()
    @app_commands.autocomplete(player=_suggest_players)
    @answered(Limit.BOARD)
    async def board(
        self,
        ctx: InteractionContext,
        player: str | None = None,
        page: app_commands.Range[int, 1, 99] | None = None,
    ) -> None:
        def look(table: Table) -> actions.ShowBoard | actions.ReadTable:
            part = str(seat_named(table, player)) if player else OVERVIEW
            return (
                actions.ReadTable(table.id, part, page - 1)
                if page
                else actions.ShowBoard(table.id, part)
            )

        seen = await self.finder.in_sight_here(ctx, look)
        table = seen.loaded.table
        if table.status is Status.LOBBY:
            await show_lobby(ctx, table, self.servers)
        else:
            await self._show_part(ctx, seen, look(table).part, page and page - 1)
        if not seen.mirrored:
            await self.halts.try_again(seen.loaded, ctx.channel_id)

    @app_commands.command()
    @answered(Limit.HAND)
    async def hand(self, ctx: InteractionContext) -> None:
        seen = InSight(await self.finder.find(ctx), mirrored=False)
        await self._show_part(ctx, seen, looking.HAND)

    @app_commands.command()
    @answered()
    async def score(self, ctx: InteractionContext) -> None:
        seen = await self.finder.in_sight_here(ctx, lambda table: actions.ShowScore(table.id))
        await self._show_score(ctx, seen)

    @app_commands.command()
    @answered()
    async def log(self, ctx: InteractionContext) -> None:
        seen = await self.finder.in_sight_here(ctx, lambda table: actions.ShowLog(table.id))
        await self._show_log(ctx, seen, None)

    @handles(actions.ShowBoard, limit=Limit.BOARD)
    async def _board(self, ctx: InteractionContext, action: actions.ShowBoard) -> None:
        await self._show_part(ctx, await self.finder.in_sight(ctx, action.table), action.part)

    @handles(actions.ShowOutlook, limit=Limit.BOARD)
    async def _outlook(self, ctx: InteractionContext, action: actions.ShowOutlook) -> None:
        seen = await self.finder.in_sight(ctx, action.table)
        snapshot = await self._snapshot(ctx, seen)
        await ctx.show(looking.outlook(ctx.words, snapshot, drafting=_is_drafting(ctx, seen)))

    @handles(actions.ShowHand, limit=Limit.HAND)
    async def _hand(self, ctx: InteractionContext, action: actions.ShowHand) -> None:
        await self._show_part(ctx, await self.finder.in_sight(ctx, action.table), looking.HAND)

    @handles(actions.ReadTable)
    async def _read(self, ctx: InteractionContext, action: actions.ReadTable) -> None:
        seen = await self.finder.in_sight(ctx, action.table)
        await self._show_part(ctx, seen, action.part, action.page or 0)

    @handles(actions.ShowScore)
    async def _score(self, ctx: InteractionContext, action: actions.ShowScore) -> None:
        await self._show_score(ctx, await self.finder.in_sight(ctx, action.table))

    @handles(actions.ShowLog)
    async def _log(self, ctx: InteractionContext, action: actions.ShowLog) -> None:
        await self._show_log(ctx, await self.finder.in_sight(ctx, action.table), action.last_turn)

    async def _show_part(
        self, ctx: InteractionContext, seen: InSight, part: str, page: int | None = None
    ) -> None:
        """With a page, in words."""
        snapshot = await self._snapshot(ctx, seen)
        drafting, words = _is_drafting(ctx, seen), ctx.words
        if (by_default := await ctx.wants_words_only()) or page is not None:
            shown = reading(
                words, snapshot, part, page or 0, drafting=drafting, by_default=by_default
            )
        elif part == looking.HAND:
            shown = looking.hand(words, snapshot)
        else:
            shown = looking.board(words, snapshot, part, drafting=drafting)
        await ctx.show(shown)

    async def _show_score(self, ctx: InteractionContext, seen: InSight) -> None:
        await ctx.show(looking.score(ctx.words, await self._snapshot(ctx, seen)))

    async def _show_log(self, ctx: InteractionContext, seen: InSight, last: int | None) -> None:
        turns = looking.log_page(seen.loaded.table, last)
        await ctx.show(looking.log(ctx.words, await self._snapshot(ctx, seen, turns)))

    async def _snapshot(
        self, ctx: InteractionContext, seen: InSight, turns: range | None = None
    ) -> Snapshot:
        return await self.snapshots.of(seen.loaded, None if seen.mirrored else ctx.person.id, turns)


def _is_drafting(ctx: InteractionContext, seen: InSight) -> bool:
    to_move = not seen.mirrored and seen.loaded.table.waiting_for == ctx.person.id
    return to_move and bool(seen.loaded.steps)
