"""The messages that follow from a change."""

from dataclasses import replace

from db import POST, Owner, Transaction
from tables import events
from tables.core.change import Change
from tables.core.outbox import Outbox
from tables.plain import (
    Clock,
    Content,
    MirrorEnd,
    MirrorNotice,
    MirrorPost,
    MirrorQuestion,
    Occasion,
    Occupant,
    OfferQuestion,
    PauseNotice,
    Person,
    Player,
    SeatNotice,
    Signpost,
    Table,
    TableCall,
    TableContent,
    TablePost,
    ThreadUpkeep,
    VoteQuestion,
)


async def announce(outbox: Outbox, transaction: Transaction, change: Change) -> None:
    table, before = change.table, change.before
    owner = Owner("table", table.id)

    async def put(content: Content, topic: str | None = None) -> None:
        await outbox.put(transaction, owner, content, change.actor, topic)

    for event in change.events:
        if content := _content(event, change):
            await put(content, _topic(content))
    if change.position_changed or _shown(table) != _shown(before):
        await put(TablePost(), POST)
    for channel_id, mirror in (await _mirrors(transaction, change)).items():
        await put(mirror, f"mirror {channel_id}")
    closed = change.happened(events.TableClosed)
    if closed and table.signpost:
        await put(Signpost())
    if closed or (
        table.has_begun and (not before.has_begun or change.happened(events.SeatChanged))
    ):
        await put(ThreadUpkeep(), "thread")


async def _mirrors(transaction: Transaction, change: Change) -> dict[int, MirrorPost | MirrorEnd]:
    """By channel. A new mirror shows the table at once, and none hears of reminders."""
    table, before = change.table, change.before
    is_new_post = change.has_posted_anew and not is_reminder(table)
    is_news = is_new_post or (table.paused, table.status) != (before.paused, before.status)
    asked = (events.MirrorAsked, events.MirrorAllowed)
    fresh = [event.channel_id for event in change.events if isinstance(event, asked)]
    found: dict[int, MirrorPost | MirrorEnd] = {
        e.channel_id: MirrorEnd() for e in change.events if isinstance(e, events.MirrorStopped)
    }
    if table.has_begun and (is_news or fresh):
        for channel_id, one_message in (await transaction.mirrors.allowed(table.id)).items():
            if is_news or channel_id in fresh:
                found[channel_id] = MirrorPost(channel_id, one_message)
    return found


def is_reminder(table: Table) -> bool:
    return table.occasion in (
        Occasion.REMINDER,
        Occasion.OVERDUE,
        Occasion.SHUT_OUT,
        Occasion.STALLED,
        Occasion.FELL_BACK,
    )


def _topic(content: TableContent) -> str | None:
    if isinstance(content, VoteQuestion):
        return f"vote {content.number}"
    return "call" if isinstance(content, TableCall) else None


def _content(event: events.TableEvent, change: Change) -> TableContent | None:
    match event:
        case events.VoteChanged(motion):
            return VoteQuestion(motion.question, motion.number, motion.asked_again)
        case events.VoteClosed(motion, verdict):
            by = change.actor.name if isinstance(change.actor, Person) else ""
            return VoteQuestion(motion.question, motion.number, motion.asked_again, verdict, by)
        case events.SeatOffered(seat, to):
            return OfferQuestion(seat, to)
        case events.SeatChanged(old, new, how) if how:
            return SeatNotice(how, _occupant(old), _occupant(new))
        case events.CallChanged():
            return TableCall(answered=change.table.is_gathered)
        case events.Paused(person):
            return PauseNotice(person.name)
        case events.MirrorAsked(channel_id, person, allowed):
            return MirrorNotice(channel_id) if allowed else MirrorQuestion(channel_id, person.name)
    return None


def _occupant(player: Player) -> Occupant:
    return Occupant(player.name, player.user_id, player.level)


def _shown(table: Table) -> tuple[object, ...]:
    """What its post shows, apart from the position."""
    clock = table.clock
    return (
        replace(
            table, step=0, clock=Clock(), motions=(), motions_raised=0, gathering=None, called_at=0
        ),
        table.is_gathered,
        clock.deadline,
        clock.overdue,
        clock.back_at,
        clock.shut_out,
    )
