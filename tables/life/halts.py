"""Halting a table and getting it going again: pausing, parking, moving house."""

from dataclasses import replace

from db import Owner, Transaction
from rules import Refusal
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Agent, Paused, Resumed, TableOpened
from tables.members import Absence
from tables.permissions import Right, may, require
from tables.plain import Cause, Occasion, Person, Player, Status, Table
from tables.refusals import Stale
from tables.timing import time_off

_MOST_REPOSTS = 3


class Halts:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def pause(self, loaded: LoadedTable, person: Person) -> Table:
        async with self._core.changes.to(loaded, person) as change:
            require(change.table, person, Right.PAUSE)
            if not change.table.is_running:
                raise Stale(change.table)
            time_off.begin_pause(change, person)
            change.table = replace(change.table, paused=True)
            change.events.append(Paused(person))
        return change.table

    async def resume(self, loaded: LoadedTable, person: Person) -> Table:
        """A table that is paused, put away or parked."""
        async with self._core.changes.to(loaded, person) as change:
            table = change.table
            require(table, person, Right.PAUSE)
            if table.is_over or table.status is Status.LOBBY:
                raise Stale(table)
            if table.is_running and not table.parked:
                raise Refusal("already-running")
            carry_on(change)
        return change.table

    async def move(self, loaded: LoadedTable, person: Person, channel_id: int) -> Table:
        """Only to where all its people can follow. Any player may, if one is shut out now."""
        old = loaded.table
        require(old, person, Right.RESCUE)
        shut_out = await self._shut_out(old, channel_id)
        rescue = not may(old, person, Right.MOVE) and await self._shut_out(old, old.channel_id)
        async with self._core.changes.to(loaded, person) as change:
            table = change.table
            require(table, person, Right.RESCUE)
            if table.is_over:
                raise Stale(table)
            if table.is_open and not table.parked:
                if table.channel_id == channel_id:
                    raise Refusal("already-here")
                require(table, person, Right.RESCUE if rescue else Right.MOVE)
            if shut_out:
                raise Refusal("cannot-follow", name=shut_out[0].name)
            if table.clock.shut_out:
                change.table = replace(table, clock=replace(table.clock, runs_for=None))
            change.move_to(channel_id)
            carry_on(change)
        return change.table

    async def _shut_out(self, table: Table, channel_id: int) -> list[Player]:
        absent = await self._core.members.absent(table.guild_id, channel_id, table.user_ids)
        return [p for p in table.people if absent.get(p.user_id or 0) is Absence.SHUT_OUT]

    async def park(self, table: LoadedTable | int, cause: Cause | None) -> None:
        """Stop the clock and the messages of a table that cannot reach its channel.

        With no cause, they go on again.
        """
        async with self._core.changes.to(table, Agent.HOUSEKEEPING) as change:
            change.table = replace(change.table, parked=cause)

    async def try_again(self, loaded: LoadedTable, channel_id: int) -> None:
        """Someone in that channel is missing a post, so one that is held up gets another chance."""
        if loaded.table.parked and loaded.table.channel_id == channel_id:
            await self.park(loaded, None)
        elif loaded.post_is_due:
            self._core.outbox.wake_sender(Owner("table", loaded.table.id))

    async def note_deleted(self, message_id: int) -> None:
        """If that was an open table's live post, another is now due."""
        if table_id := await self._core.read.outbox.table_posted_as(message_id):
            async with self._core.changes.to(table_id, Agent.HOUSEKEEPING) as change:
                if (table := change.table).is_open:
                    # Whoever keeps deleting it, perhaps another bot, is not to be fought.
                    count = table.deletions + 1
                    parked = Cause.POSTS_DELETED if count > _MOST_REPOSTS else table.parked
                    change.table = replace(table, deletions=count, parked=parked)


async def unpark_for_people(_: Transaction, change: Change) -> None:
    """Whoever acts at a parked table gives its channel another try."""
    if change.table.parked and isinstance(change.actor, Person):
        change.table = replace(change.table, parked=None)


def carry_on(change: Change) -> None:
    if not change.table.is_open:
        change.events.append(TableOpened())
    status = Status.PLAYING if change.table.has_begun else Status.LOBBY
    time_off.end_pause(change)
    change.table = replace(change.table, status=status, parked=None)
    change.post_anew(Occasion.RESUMED)
    change.events.append(Resumed())
