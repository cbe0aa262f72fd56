"""What comes between a reading and its writing is not lost."""

import asyncio
from dataclasses import replace

import pytest

from db import Owner
from tables.plain import MirrorPost, Status
from tests.tables.kit import ANN, MO, SERVER

MIRROR = 77


async def mirror_posts(room):
    batch = await room.tables.due.of(Owner("table", room.table_id))
    return [due for due in batch.messages if isinstance(due.content, MirrorPost)]


async def test_a_message_that_is_given_up_stays_due_for_a_change_that_came_meanwhile(room):
    await room.start()
    room.delivering = False
    await room.do(room.tables.mirrors.ask, ANN, MIRROR)
    [refused] = await mirror_posts(room)
    await room.play("draw", "load 1")
    await room.core.outbox.drop(refused)
    [again] = await mirror_posts(room)
    await room.core.outbox.drop(again)
    assert not await mirror_posts(room)


async def test_a_repeat_can_be_given_up(room):
    await room.start()
    room.delivering = False
    await room.do(room.tables.mirrors.ask, ANN, MIRROR)
    await room.core.outbox.attempting(*await mirror_posts(room))
    [repeat] = await mirror_posts(room)
    assert repeat.needs_edit
    await room.core.outbox.drop(repeat)
    assert not await mirror_posts(room)


async def test_two_changes_to_a_persons_settings_both_hold(room):
    people = room.tables.people
    await asyncio.gather(
        people.change_settings(ANN.id, lambda old: replace(old, words_only=True)),
        people.change_settings(ANN.id, lambda old: replace(old, reminders_by_dm=True)),
    )
    settings = await people.settings(ANN.id)
    assert (settings.words_only, settings.reminders_by_dm) == (True, True)


@pytest.mark.logs_errors
async def test_a_change_under_way_does_not_revive_a_table_that_is_set_aside(room):
    await room.start()
    await room.play_on(2)
    async with room.core.database.writing() as transaction:
        await transaction.facts._run("UPDATE moves SET events = '{' WHERE ply = 1")
    async with room.core.changes.to(room.table_id, ANN) as change:
        setting_aside = asyncio.create_task(
            room.tables.endings.set_aside(room.table_id, SERVER, MO)
        )
        await asyncio.wait([setting_aside], timeout=0.05)
        change.table = replace(change.table, hints=False)
    await setting_aside
    assert (await room.table()).status is Status.ENDED
