"""Handing a person their data, and forgetting them."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime

from clubs.leagues.people import LeaguePeople
from clubs.plain import (
    OwnFollowing,
    OwnMove,
    OwnNote,
    OwnOrders,
    OwnRating,
    OwnResult,
    OwnTable,
    PersonalData,
)
from clubs.queue.seeking import Seeking
from db import Queries
from tables import Core, Damaged, LoadedTable
from tables.community.forgetting import forget_at, names_at
from tables.core.orders import SeatOrders
from tables.core.settings import personal_settings
from tables.life.arrangements import Arrangements
from tables.plain import NO_SERVER, Blanks, Table
from tables.posting.digests import forget_digests

_log = logging.getLogger("turnpost.privacy")


class Privacy:
    def __init__(
        self, core: Core, arrangements: Arrangements, leagues: LeaguePeople, seeking: Seeking
    ) -> None:
        self._seeking = seeking
        self._leagues = leagues
        self._core = core
        self._arrangements = arrangements

    async def export(self, user_id: int) -> PersonalData:
        """It holds no state, no seed, and of others only the ids that this person avoids."""
        read = self._core.read
        results = {
            row.table_id: OwnResult(
                row.place,
                row.points,
                bool(row.rated),
                row.name,
                row.rating_before,
                row.rating_after,
            )
            for row in await read.results.of_person(user_id)
        }
        tables, unreadable = [], []
        for table_id in await read.appearances.of_person(user_id):
            try:
                if whole := await read.tables.get(table_id):
                    loaded = LoadedTable.from_rows(whole)
                    tables.append(await _own_table(read, loaded, user_id, results.get(table_id)))
            except Damaged:
                unreadable.append(table_id)
        return PersonalData(
            user_id=str(user_id),
            exported_at=datetime.fromtimestamp(self._core.now(), UTC),
            settings=await personal_settings(read, user_id),
            notes=[OwnNote(*note) for note in (await read.notes.of_person(user_id)).items()],
            ratings=[
                OwnRating(str(guild_id), game, row.name, row.points, row.mu, row.sigma)
                for guild_id, game, row in await read.results.ratings_of(user_id)
            ],
            tables=tables,
            unreadable_tables=unreadable,
            following=[
                OwnFollowing(row.table_id, str(row.channel_id), row.language)
                for row in await read.followers.of_person(user_id)
            ],
            leagues=await self._leagues.export(user_id),
            queues=await self._seeking.export(user_id),
            avoided_ids=[str(other) for other in await read.avoidances.of_person(user_id)],
        )

    async def forget(self, user_id: int, blanks_at: Callable[[Table], Blanks]) -> list[int]:
        """Returns the tables that are too damaged to be changed."""
        core, damaged = self._core, []
        # In this order, so that nothing seats them again behind our back.
        await self._seeking.forget(user_id)
        await self._leagues.forget(user_id)
        await self._arrangements.forget(user_id, blanks_at)
        for table_id in await core.read.appearances.of_person(user_id):
            try:
                whole = await core.read.tables.get(table_id)
                if whole and whole.row.guild_id == NO_SERVER:
                    await core.changes.remove(table_id)  # nobody else has a part in it
                elif whole:
                    await forget_at(core, LoadedTable.from_rows(whole), user_id, blanks_at)
            except Damaged as error:
                _log.error("Table %s cannot forget someone: %s", table_id, error)
                damaged.append(table_id)
        # Only now can no game end and give them another result.
        async with core.database.writing() as transaction:
            await transaction.results.forget(user_id)
            await transaction.notes.forget(user_id)
            await transaction.followers.remove(user_id)
            await transaction.people.remove(user_id)
            await forget_digests(core, transaction, user_id)
        return damaged


async def _own_table(
    read: Queries, loaded: LoadedTable, user_id: int, result: OwnResult | None
) -> OwnTable:
    table, seat = loaded.table, loaded.table.seat_of(user_id)
    seats = list(enumerate(table.players, 1))
    imported = table.imported.moves if table.imported else 0
    draft = loaded.steps if seat and seat == table.mover else ()
    return OwnTable(
        table=table.id,
        server_id=str(table.guild_id),
        channel_id=str(table.channel_id),
        game=table.game_name,
        status=table.status,
        is_host=table.host_id == user_id,
        names=sorted(names_at(table, user_id)),
        seat=seat,
        seats_left=[s for s, player in seats if user_id in player.former],
        seats_offered=[s for s, player in seats if player.offered_to == user_id],
        deadlines_missed=table.player(seat).missed if seat else 0,
        result=result,
        moves=[
            OwnMove(row.turn, row.move, datetime.fromtimestamp(row.played_at, UTC))
            for row in await read.appearances.moves_at(table.id, imported)
            if table.players_in(row.turn)[row.seat - 1].user_id == user_id
        ],
        unconfirmed_moves=[move for step in draft for move in step.moves],
        orders=_own_orders(loaded.orders[seat]) if seat in loaded.orders else None,
        seconds_off_the_clock=table.player(seat).time_off if seat else 0,
    )


def _own_orders(own: SeatOrders) -> OwnOrders:
    drafted = [move for step in own.draft.steps for move in step.moves] if own.draft else []
    return OwnOrders(
        own.usual, own.for_round, own.deputy, own.plan.moves if own.plan else (), drafted
    )
