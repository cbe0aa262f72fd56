"""Which table a command or click is about. It is read here, once, and passed on."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from clubs.archive import Archive
from cogs.interactions.audiences import reader, sees
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions
from cogs.interactions.faults import Ambiguous
from inputs.names import matching, seat_labels, table_number, table_search
from render.messages.actions import Action
from render.messages.parts import table_label
from render.messages.watching import which_game
from rules import Refusal
from tables import LoadedTable, Mirrors, Right, TableStore, may
from tables.life.attendance import Attendance
from tables.plain import Status, Table


class InSight(NamedTuple):
    loaded: LoadedTable
    mirrored: bool
    """It is played in another channel, so even its players see it here as spectators do."""


class TableFinder:
    def __init__(
        self, store: TableStore, mirrors: Mirrors, archive: Archive, attendance: Attendance
    ) -> None:
        self._attendance = attendance
        self._archive = archive
        self._store = store
        self._mirrors = mirrors

    async def find(
        self,
        ctx: InteractionContext,
        number: int | str | None = None,
        *,
        begun: bool = False,
        to_end_it: bool = False,
        to_move_it: bool = False,
    ) -> LoadedTable:
        """By its number, clicked or typed; with none, this channel's.

        With `begun`, a lobby does not hide the game before it. A player who is shut out of its
        channel finds it only `to_move_it`.
        """
        if number is None:
            if loaded := await self._store.load_in(ctx.channel_id, begun=begun):
                return loaded
            if ctx.is_direct:
                raise Refusal("no-table-in-direct")
            raise Refusal("only-shown-here" if await self._mirrored(ctx) else "no-table-here")
        number = table_number(number) if isinstance(number, str) else number
        loaded = await self._store.load_for(number, ctx.guild_id, ctx.person.id)
        table = loaded.table
        if table.channel_id == ctx.channel_id:
            return loaded
        # Its channel may be private, so elsewhere only its players and moderators know it.
        person = ctx.person_at(table, to_end_it=to_end_it)
        if may(table, person, Right.REACH_FROM_ELSEWHERE):
            if not to_move_it:
                await self._attendance.require(table, person)
            return loaded
        if table.is_over and await self._archive.shows(reader(ctx), number):
            return loaded
        raise Refusal("no-such-table")

    async def listed(self, ctx: InteractionContext, number: int) -> LoadedTable:
        """Like `find`, from a list of the server's tables: it is enough to see its channel."""
        loaded = await self._store.load_for(number, ctx.guild_id, ctx.person.id)
        return loaded if sees(ctx, loaded.table.channel_id) else await self.find(ctx, number)

    async def here(self, ctx: InteractionContext) -> LoadedTable | None:
        """For a request that can do without."""
        return await self._store.load_in(ctx.channel_id)

    async def in_sight(self, ctx: InteractionContext, number: int) -> InSight:
        """Like `find`, for looking: a game that is mirrored here, or listed, counts too."""
        for loaded in await self._mirrored(ctx):
            if loaded.table.id == number:
                return InSight(loaded, mirrored=True)
        try:
            return InSight(await self.find(ctx, number), mirrored=False)
        except Refusal:
            if (loaded := await self.listed(ctx, number)).table.status is Status.PLAYING:
                return InSight(loaded, mirrored=True)
            raise

    async def in_sight_here(
        self, ctx: InteractionContext, look: Callable[[Table], Action], *, begun: bool = False
    ) -> InSight:
        """This channel's open table, or else a game that it shows, or else its last.

        Of several that it shows, the person is asked which. `look` is their request as a button
        for one of them, and refuses those that it cannot mean.
        """
        own = await self.here(ctx)
        if own and own.table.is_open and (own.table.has_begun or not begun):
            return InSight(own, mirrored=False)
        shown, choices = [] if own and own.table.is_open else await self._mirrored(ctx), {}
        for loaded in shown:
            with suppress(Refusal):
                choices[loaded] = loaded.table, look(loaded.table)
        if len(choices) > 1:
            raise Ambiguous(which_game(ctx.words, list(choices.values())))
        if shown:
            return InSight(next(iter(choices or shown)), mirrored=True)
        return InSight(await self.find(ctx, begun=begun), mirrored=False)

    async def suggest_tables(
        self, ctx: InteractionContext, typed: str, *, to_end_it: bool = False
    ) -> Suggestions:
        is_wanted = table_search(ctx.words, typed)
        tables = await self._store.tables_to_pick(ctx.guild_id, ctx.person.id, is_wanted)
        people = ((table, ctx.person_at(table, to_end_it=to_end_it)) for table in tables)
        own = (table for table, person in people if may(table, person, Right.REACH_FROM_ELSEWHERE))
        stranded_first = sorted(own, key=lambda table: table.is_running and not table.parked)
        return ((table_label(ctx.words, table), str(table.id)) for table in stranded_first)

    async def suggest_players(self, ctx: InteractionContext, typed: str) -> Suggestions:
        loaded = await self.here(ctx)
        return matching(seat_labels(loaded.table), typed) if loaded else ()

    async def suggest_players_in_sight(self, ctx: InteractionContext, typed: str) -> Suggestions:
        """Those of games that are shown here go by their names, which tell the game too."""
        own = await self.here(ctx)
        if not (own and own.table.is_open) and (shown := await self._mirrored(ctx)):
            names = dict.fromkeys(p.name for loaded in shown for p in loaded.table.players)
            return matching(((name, name) for name in names), typed)
        return matching(seat_labels(own.table), typed) if own else ()

    async def _mirrored(self, ctx: InteractionContext) -> list[LoadedTable]:
        return [one for one in await self._mirrors.shown_in(ctx.channel_id) if one.table.has_begun]
