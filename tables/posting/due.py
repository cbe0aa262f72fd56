"""The outbox's entries made ready to send: what they show now, and whom they ping."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace

from db import OutboxRow, Owner
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.core.settings import personal_settings, server_settings
from tables.life.admission import is_busy
from tables.looking.outcomes import read_outcome
from tables.looking.snapshots import read_snapshot
from tables.plain import (
    Content,
    DueMessage,
    Handover,
    MirrorEnd,
    MirrorPost,
    MirrorQuestion,
    Occasion,
    OfferQuestion,
    Post,
    SeatNotice,
    Signpost,
    Snapshot,
    Status,
    Table,
    TableCall,
    TableNow,
    TablePost,
    ThreadUpkeep,
    TurnNotices,
    VoteQuestion,
)
from tables.posting.announcements import is_reminder
from tables.posting.digests import is_left_to_digest
from tables.refusals import Damaged
from tables.timing import hours

_log = logging.getLogger("turnpost.outbox")
_POSTS = (TablePost, MirrorPost)
_LAST = (*_POSTS, Signpost, ThreadUpkeep)
"""In this order. A thread that is archived takes no more edits."""

Entries = Sequence[tuple[OutboxRow, Content]]
Preparer = Callable[[int, Sequence[DueMessage]], AsyncIterator[DueMessage]]
"""Given an owner's id and its bare messages, fills in those to send. The rest are dropped."""


@dataclass(frozen=True)
class Batch:
    messages: Sequence[DueMessage] = ()
    post_follows: bool = False
    """A post is held back while computers and orders play, since one post tells all their turns."""


class DueMessages:
    def __init__(self, core: Core) -> None:
        self._core = core
        self.others: dict[str, Preparer] = {}
        """By kind, for every owner that is no table."""

    async def of(self, owner: Owner) -> Batch:
        """In the order in which to send them."""
        entries = await self._core.outbox.entries(owner)
        if not entries:
            return Batch()
        if owner.kind == "table":
            return await self._of_table(owner.id, entries)
        bare = [_bare(*entry) for entry in entries]
        ready = [due async for due in self.others[owner.kind](owner.id, bare)]
        return Batch(await self._keep_only(ready, entries))

    async def _of_table(self, table_id: int, entries: Entries) -> Batch:
        """The post comes last, so that it is in sight."""
        if (about := await self._table_now(table_id, entries)) is None:
            return Batch()
        held = about.plays_itself
        entries = [entry for entry in entries if not (held and isinstance(entry[1], _POSTS))]
        ready = [
            due
            for row, content in sorted(entries, key=lambda entry: _rank(entry[1]))
            if (due := await self._ready(row, content, about))
        ]
        return Batch(await self._keep_only(ready, entries), held)

    async def _keep_only(self, ready: Sequence[DueMessage], entries: Entries) -> list[DueMessage]:
        """Events have overtaken the other entries."""
        outbox, rows = self._core.outbox, {row.id: row for row, _ in entries}
        kept = {due.id for due in ready}
        for overtaken in (_bare(row, content) for row, content in entries if row.id not in kept):
            await outbox.drop(overtaken)
        return [outbox.minding_attempts(due, rows[due.id]) for due in ready]

    async def _table_now(self, table_id: int, entries: Entries) -> TableNow | None:
        """None if nothing can be sent."""
        loaded = await self._core.store.load_if_kept(table_id)
        if loaded is None or loaded.table.parked:
            return None
        table = loaded.table
        has_post = any(isinstance(content, _LAST) for _, content in entries)
        drawn = has_post and table.has_begun and not loaded.plays_itself
        snapshot = await self._public_snapshot(loaded) if drawn else None
        server = await server_settings(self._core.read, table.guild_id)
        outcome = await read_outcome(self._core.read, table) if table.is_over else None
        return TableNow(table, snapshot, server, loaded.plays_itself, outcome)

    async def _public_snapshot(self, loaded: LoadedTable) -> Snapshot | None:
        try:
            return await read_snapshot(self._core.read, loaded, None)
        except Damaged:
            if loaded.table.status is Status.PLAYING:
                raise
            _log.warning("Table %s is damaged, so its last post has no picture", loaded.table.id)
            return None

    async def _ready(self, row: OutboxRow, content: Content, about: TableNow) -> DueMessage | None:
        """None for a message that events have overtaken."""
        table = about.table
        due = replace(_bare(row, content), about=about, channel_id=table.channel_id)
        shown = due.shown
        match content:
            case TablePost():
                due = replace(due, number=table.post_number, is_last=False)
                return await self._post(due, table, row.caused_by) if due.is_new else due
            case MirrorPost(channel_id, one_message):
                number = 0 if one_message else table.post_number
                mirror = replace(due, channel_id=channel_id, number=number)
                return replace(mirror, is_last=False, silent=True) if about.snapshot else None
            case MirrorEnd():
                return (
                    replace(due, channel_id=shown.channel_id, number=shown.number)
                    if shown
                    else None
                )
            case Signpost():
                lobby = table.signpost and about.snapshot and Post(*table.signpost, 0, 0, "")
                return replace(due, channel_id=lobby.channel_id, shown=lobby) if lobby else None
            case ThreadUpkeep() if table.is_over:
                # A rematch may have the thread by now.
                return None if await is_busy(self._core.read, table.channel_id) else due
            case VoteQuestion():
                return await self._vote(due, content, table, row.attempt_number)
            case TableCall() if table.gathering and not table.is_gathered:
                return await self._pinging(replace(due, is_last=False), table.yet_to_arrive)
            case TableCall():
                return due if due.shown else None
            case OfferQuestion(seat, person):
                is_open = table.player(seat).offered_to == person and not table.is_over
                return await self._pinging(due, [person]) if is_open else None
            case MirrorQuestion():
                return None if table.is_over else await self._pinging(due, [table.host_id])
            case SeatNotice(Handover.OPENED, old) if old.user_id:
                # The table drops off their list, so they would not hear of it otherwise.
                return await self._pinging(due, [old.user_id])
        return due

    async def _post(self, due: DueMessage, table: Table, clicked: int | None) -> DueMessage:
        called, mover = [user for user in _called(table) if user != clicked], table.waiting_for
        if mover not in called or table.is_direct:
            return await self._pinging(due, called)
        own = await personal_settings(self._core.read, mover)
        if is_left_to_digest(table, own, self._core.now()):
            return await self._pinging(due, [user for user in called if user != mover])
        due = await self._pinging(due, sorted(called, key=lambda user: user != mover))
        reminds = own.reminders_by_dm and is_reminder(table) and not due.silent
        wants_dm = reminds or own.turn_notices is not TurnNotices.PING
        return replace(due, by_dm=wants_dm and mover in due.pings)

    async def _vote(
        self, due: DueMessage, vote: VoteQuestion, table: Table, attempted: int | None
    ) -> DueMessage | None:
        motion = table.motion(vote.question)
        if motion is None or motion.number != vote.number:
            return replace(due, number=due.shown.number) if due.shown else None
        # A first question that may have arrived keeps its nonce, or it would ping again.
        number = vote.asked_again if due.shown or attempted is None else attempted
        due = replace(due, number=number, is_last=False)
        # Asking again shows the question again, in case it was lost, but pings nobody twice.
        return due if due.shown else await self._pinging(due, table.yet_to_agree(motion))

    async def _pinging(self, due: DueMessage, users: Sequence[int]) -> DueMessage:
        pings, silent = await self.whom_to_ping(users)
        return replace(due, pings=pings, silent=silent)

    async def whom_to_ping(self, users: Sequence[int]) -> tuple[tuple[int, ...], bool]:
        """And whether silently. That holds for all or for none, so sleepers may be left out."""
        read, now = self._core.read, self._core.now()
        awake = [
            u for u in users if hours.reachable_at(await personal_settings(read, u), now) <= now
        ]
        return tuple(awake or users), bool(users) and not awake


def _bare(row: OutboxRow, content: Content) -> DueMessage:
    shown = Post(*row.shown) if row.shown else None
    return DueMessage(id=row.id, content=content, changes=row.due, shown=shown)


def _rank(content: Content) -> int:
    return _LAST.index(type(content)) if isinstance(content, _LAST) else -1


def _called(table: Table) -> list[int]:
    """Whom a new post is for: the mover, or those whom the table's news concerns."""
    if table.status is Status.LOBBY:
        return {
            Occasion.REMATCH: table.user_ids,
            Occasion.INVITATION: [p.user_id for p in table.yet_to_join if p.user_id],
            Occasion.NEW_TERMS: table.yet_to_accept_terms,
            Occasion.DECLINED: [table.host_id],
            Occasion.READY: [table.host_id],
        }.get(table.occasion, [])
    if table.has_begun and (table.is_over or table.occasion is Occasion.SHUT_OUT):
        return table.user_ids
    if table.is_gathered:
        return []
    if table.occasion is Occasion.STALLED:
        return table.user_ids
    others = table.kept_waiting if table.occasion is Occasion.OVERDUE else []
    return [table.waiting_for, *others] if table.waiting_for else []
