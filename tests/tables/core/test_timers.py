import asyncio
from datetime import timedelta

import pytest


async def test_a_timer_set_while_the_dispatcher_looks_for_the_next_goes_off(room, monkeypatch):
    timers, queries, rang = room.core.timers, room.core.read.timers, asyncio.Event()
    read_next_time = queries.next_time

    async def ring(owner_id):
        await timers.move("bell", owner_id, None)
        rang.set()

    async def overtaken():
        monkeypatch.undo()
        time = await read_next_time()
        await timers.move("bell", 1, room.core.now())
        await asyncio.sleep(0.01)  # its alarm goes off before the answer is back
        return time

    timers.handle("bell", ring)
    monkeypatch.setattr(queries, "next_time", overtaken)
    await timers.start()
    async with asyncio.timeout(10):
        await rang.wait()
    await timers.stop()
    assert await read_next_time() is None


@pytest.mark.logs_errors
@pytest.mark.parametrize(("set_to", "minutes"), [(0, 10), (3600, 60), (None, None)])
async def test_a_failure_puts_off_only_a_timer_that_is_still_due(room, set_to, minutes):
    timers, now = room.core.timers, room.core.now()

    async def fail(owner_id):
        await timers.move("bell", owner_id, None if set_to is None else now + set_to)
        raise RuntimeError

    timers.handle("bell", fail)
    await timers.move("bell", 1, now)
    await timers.run_due()
    expected = minutes and now + timedelta(minutes=minutes).seconds
    assert await room.core.read.timers.next_time() == expected


async def test_a_timer_whose_table_is_deleted_as_it_goes_off_is_no_error(room):
    timers = room.core.timers

    async def ring(table_id):
        await timers.move("bell", table_id, None)
        await room.core.store.load(table_id)

    timers.handle("bell", ring)
    await timers.move("bell", 99, room.core.now())
    await timers.run_due()
    assert await room.core.read.timers.next_time() is None


async def test_a_slow_handler_holds_up_no_other_timer_and_is_not_run_twice(room, monkeypatch):
    monkeypatch.setattr("tables.core.timers._SLOW_SECONDS", 0.01)
    timers, now, rang, last = room.core.timers, room.core.now(), [], asyncio.Event()

    async def dawdle(owner_id):
        rang.append(owner_id)
        room.now += timedelta(seconds=60)
        await last.wait()
        await timers.move("slow", owner_id, None)

    async def ring(owner_id):
        rang.append(owner_id)
        await timers.move("bell", owner_id, None)
        if owner_id == 20:
            last.set()

    timers.handle("slow", dawdle)
    timers.handle("bell", ring)
    await timers.move("slow", 0, now - 1)
    for owner_id in range(1, 21):
        await timers.move("bell", owner_id, now + 60 * (owner_id == 20))
    async with asyncio.timeout(20):
        try:
            await asyncio.shield(timers.run_due())
        finally:
            last.set()
    assert sorted(rang) == list(range(21))
    assert await room.core.read.timers.next_time() is None
