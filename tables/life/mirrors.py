"""Other channels that get a copy of a table's posts. Nothing is copied without the host's yes."""

from db import Transaction
from rules import Refusal
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Actor, MirrorAllowed, MirrorAsked, MirrorStopped, TableMoved
from tables.permissions import Right, may, require
from tables.plain import Person, Table
from tables.refusals import Stale

_MOST = 3


class Mirrors:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def ask(
        self, loaded: LoadedTable, person: Person, channel_id: int, *, one_message: bool = False
    ) -> None:
        async with self._core.changes.to(loaded, person) as change:
            table = change.table
            if table.is_over:
                raise Stale(table)
            if channel_id == table.channel_id:
                raise Refusal("watch-same-channel")
            _check_room(await self._core.read.mirrors.of_table(table.id), channel_id)
            allowed = may(table, person, Right.ALLOW_MIRROR)
            change.events.append(MirrorAsked(channel_id, person, allowed, one_message))

    async def answer(
        self, loaded: LoadedTable, person: Person, channel_id: int, *, allows: bool
    ) -> None:
        async with self._core.changes.to(loaded, person) as change:
            require(change.table, person, Right.ALLOW_MIRROR)
            mirrors = await self._core.read.mirrors.of_table(change.table.id)
            if mirrors.get(channel_id) is not False:
                raise Refusal("question-settled")
            if allows:
                _check_room(mirrors, channel_id)
            change.events.append((MirrorAllowed if allows else MirrorStopped)(channel_id))

    async def stop(self, table: LoadedTable | int, actor: Actor, channel_id: int) -> None:
        """An `Agent` stands for the other channel: it is gone, or its manager asks."""
        async with self._core.changes.to(table, actor) as change:
            if isinstance(actor, Person):
                require(change.table, actor, Right.STOP_MIRROR)
            change.events.append(MirrorStopped(channel_id))

    async def shown_in(self, channel_id: int) -> list[LoadedTable]:
        """The tables of other channels, not yet over, that this one may show."""
        table_ids = await self._core.read.mirrors.tables_shown_in(channel_id)
        return [one for one in await self._core.store.load_many(table_ids) if not one.table.is_over]

    async def touching(self, channel_id: int, here: Table | None) -> list[tuple[Table, int]]:
        """Each (table, channel that shows it) with one end in this channel."""
        found = []
        if here and not here.is_over:
            outgoing = await self._core.read.mirrors.of_table(here.id)
            found = [(here, target) for target, allowed in outgoing.items() if allowed]
        return found + [(loaded.table, channel_id) for loaded in await self.shown_in(channel_id)]


async def keep_mirrors(transaction: Transaction, change: Change) -> None:
    table, mirrors, stopped = change.table, transaction.mirrors, list[int]()
    for event in change.events:
        match event:
            case MirrorAsked(channel_id, _, allowed, one_message):
                await mirrors.save(table.id, channel_id, allowed=allowed, one_message=one_message)
            case MirrorAllowed(channel_id):
                await mirrors.allow(table.id, channel_id)
            case MirrorStopped(channel_id):
                await mirrors.remove(table.id, channel_id)
            case TableMoved() if change.before.has_begun:
                # The host let others watch the old channel, and the new one may be more private.
                stopped += await mirrors.of_table(table.id)
            case TableMoved() if table.channel_id in await mirrors.of_table(table.id):
                # A lobby on its way into a thread keeps them, but no channel mirrors itself.
                stopped.append(table.channel_id)
    for channel_id in stopped:
        await mirrors.remove(table.id, channel_id)
        change.events.append(MirrorStopped(channel_id))


def _check_room(mirrors: dict[int, bool], channel_id: int) -> None:
    if mirrors.get(channel_id):
        raise Refusal("already-watched")
    if sum(mirrors.values()) >= _MOST:
        raise Refusal("too-many-mirrors", most=_MOST)
