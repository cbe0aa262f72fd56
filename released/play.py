"""A `Hall`'s turns, and its ways to look at them."""

import asyncio
from collections.abc import AsyncIterator

from released.part import HallPart, person_at
from rules import Record, Refusal
from tables import Stale
from tables.plain import Back, Open, Panel, Plan, Play, Review, Revise, Snapshot, Table, TurnInput


class HallTurns(HallPart):
    async def panel(self, table_id: int, user_id: int, guild_id: int | None = None) -> Panel | None:
        return await self._services.turns.panel(await self._load(table_id, guild_id), user_id)

    async def take_step(
        self, at: Panel, request: TurnInput, *, afresh: bool = False
    ) -> Panel | None:
        loaded = await self._load(at.table.id)
        if loaded.table.step != at.table.step:
            raise Stale(loaded.table)
        mover = person_at(loaded.table, at.table.waiting_for or 0)
        if afresh:
            if not isinstance(request, Play | Open):
                raise Refusal("nothing-to-take-back" if request == Back() else "nothing-to-confirm")
            request = Revise(request, kept=0)
        _, panel = await self._services.turns.take_step(loaded, mover, request)
        return panel


class HallUndo(HallPart):
    async def ask(self, table_id: int, user_id: int) -> Table:
        return (await self._services.undo.ask(*await self._at(table_id, user_id))).table

    async def answer(self, table_id: int, user_id: int, number: int, *, agrees: bool) -> Table:
        at = await self._at(table_id, user_id)
        return await self._services.undo.answer(*at, number, agrees=agrees)


class HallHistory(HallPart):
    async def turns(self, table_id: int) -> list[Snapshot]:
        job = await self._services.history.every_turn(await self._load(table_id))
        return await asyncio.to_thread(job)

    async def record(self, table_id: int) -> Record:
        return await self._services.history.record(await self._load(table_id))


class HallSights(HallPart):
    async def table(self, table_id: int, guild_id: int) -> Table:
        return (await self._load(table_id, guild_id)).table

    async def table_in(self, channel_id: int, *, begun: bool = False) -> Table | None:
        loaded = await self._core.store.load_in(channel_id, begun=begun)
        return loaded.table if loaded else None

    async def tables_of(self, user_id: int) -> list[Table]:
        return await self._core.store.tables_of(user_id)

    async def tables_to_pick(self, guild_id: int, user_id: int) -> list[Table]:
        return await self._core.store.tables_to_pick(guild_id, user_id)

    async def census(self) -> dict[str, int]:
        return await self._core.store.census()

    async def moves_made(self, table_id: int) -> int:
        return await self._core.store.count_moves(table_id)

    async def sight(
        self, table_id: int, user_id: int | None, turns: range | None = None
    ) -> Snapshot:
        return await self._services.snapshots.of(await self._load(table_id), user_id, turns)


class HallAdvice(HallPart):
    async def hint(self, at: Panel) -> list[Plan]:
        """With no decisions to judge, every plan goes on from the draft."""
        return list((await self._services.hints.hint(at, ())).plans)


class HallReviews(HallPart):
    async def get(self, table: Table) -> Review | None:
        return await self._services.reviews.get(await self._load(table.id))

    async def prepare(self, table: Table) -> AsyncIterator[float]:
        async for share in self._services.reviews.prepare(await self._load(table.id)):
            yield share

    async def close(self) -> None:
        await self._services.reviews.close()
