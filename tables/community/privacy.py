"""Handing a person their data, and forgetting them."""

import logging
from collections.abc import Callable
from dataclasses import replace

from db import WholeTable
from rules import Seat
from tables.community.personal_data import gather, names_at
from tables.life.lobby import unseat
from tables.life.seats import open_seat
from tables.plain import FORGOTTEN, Blanks, Person, PersonalData, Player, Status, Table
from tables.refusals import Damaged
from tables.storage.store import NOBODY, Store
from tables.storage.stored import Stored

_log = logging.getLogger("turnpost.privacy")


class Privacy:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def export(self, user_id: int) -> PersonalData:
        return await gather(self._store, user_id)

    async def forget(self, user_id: int, blanks_at: Callable[[Table], Blanks]) -> list[int]:
        """Returns the tables that are too damaged to be changed.

        A table is struck off the person's list last, so that a second try finishes the first.
        """
        store, damaged = self._store, []
        for table_id in await store.read.appearances.of_person(user_id):
            try:
                if whole := await store.read.tables.get(table_id):
                    await self._forget_at(whole, user_id, blanks_at)
            except Damaged as error:
                _log.error("Table %s cannot forget someone: %s", table_id, error)
                damaged.append(table_id)
        # Only now can no game end and give them another result.
        async with store.database.writing() as queries:
            await queries.results.forget(user_id)
            await queries.notes.forget(user_id)
            await queries.people.remove(user_id)
        return damaged

    async def _forget_at(
        self, whole: WholeTable, user_id: int, blanks_at: Callable[[Table], Blanks]
    ) -> None:
        store, table = self._store, Stored.read(whole).table
        blanks = blanks_at(table)
        async with store.database.writing() as queries:
            await queries.appearances.clear_post(user_id, table.id, blanks.post_line)
        # Editing an old post could reopen its thread. One that is on its way, though, would
        # store their name again, so another has to follow it.
        at_rest = table.is_over and (table.parked or not whole.post.due)
        change = store.amending(table.id) if at_rest else store.changing(table.id, NOBODY)
        async with change as stored:
            _give_up_seat(stored, user_id, blanks)
            _blank_out(stored, user_id, blanks)
        async with store.database.writing() as queries:
            await queries.appearances.remove(user_id, table.id)


def _give_up_seat(stored: Stored, user_id: int, blanks: Blanks) -> None:
    seat = stored.table.seat_of(user_id)
    if seat is None or stored.table.is_over:
        return
    if stored.table.status is Status.LOBBY:
        unseat(stored, user_id)
    else:
        open_seat(stored, seat, blanks.computer_names)


def _blank_out(stored: Stored, user_id: int, blanks: Blanks) -> None:
    """That somebody began in a seat, or left it, stays known: the others' places depend on it."""
    table, names = stored.table, names_at(stored.table, user_id)

    def blanked(seat: Seat, player: Player) -> Player:
        # A computer that stood in for one turn did so under the name of the seat's player.
        stood_in = player.level and player.name in names and user_id in _sitters(table, seat)
        if player.user_id == user_id or stood_in:
            player = replace(player, name=blanks.seat_labels[seat - 1], user_id=None, missed=0)
        return replace(
            player,
            offered_to=None if player.offered_to == user_id else player.offered_to,
            former=tuple(FORGOTTEN if other == user_id else other for other in player.former),
        )

    stored.change(
        host_id=FORGOTTEN if table.host_id == user_id else table.host_id,
        players=tuple(blanked(seat, player) for seat, player in enumerate(table.players, 1)),
        stints=tuple(replace(s, player=blanked(s.seat, s.player)) for s in table.stints),
        starters=tuple(
            Person(FORGOTTEN, "") if person and person.id == user_id else person
            for person in table.starters
        ),
    )


def _sitters(table: Table, seat: Seat) -> tuple[int | None, ...]:
    return (*table.player(seat).former, table.player(seat).user_id)
