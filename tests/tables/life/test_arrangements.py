import pytest

from rules import GAMES, Refusal
from tables.life.deals import default_options
from tables.plain import FORGOTTEN, Blanks, Cause, Pace, Player, Status, Table
from tests.tables.kit import ANN, BOB, CLEO, NAMES, SERVER

PARENT = 7


async def arrange(room, game="zooloretto"):
    table = Table(
        guild_id=SERVER,
        channel_id=PARENT,
        host_id=ANN.id,
        game_name=game,
        players=tuple(Player(p.name, p.id) for p in (ANN, BOB, CLEO)),
        options=default_options(GAMES[game]),
        pace=Pace.DAILY,
    )
    async with room.core.database.writing() as transaction:
        return await room.tables.arrangements.add(transaction, table, "Cup")


async def forget_ann(room):
    await room.tables.arrangements.forget(ANN.id, lambda _: Blanks("12345", NAMES, ""))


@pytest.mark.parametrize("game", GAMES)
async def test_the_game_begins_in_a_thread_after_a_restart(room, game):
    await arrange(room, game)
    await room.restart(hours=1)
    await room.wait(hours=1)
    [table] = await room.core.store.tables_of(BOB.id)
    assert (table.status, table.starters) == (Status.PLAYING, (ANN, BOB, CLEO))
    assert room.server.threads == {table.channel_id: (PARENT, "Cup")}
    assert room.pings == [(1, ANN.id, "ping")]


@pytest.mark.logs_errors
async def test_a_thread_made_just_before_a_crash_is_used(room, monkeypatch):
    await arrange(room)
    with monkeypatch.context() as patch:
        patch.setattr(room.tables.dealer, "setup", None)
        await room.wait()
    assert len(room.server.threads) == 1
    await room.restart(hours=1)
    [table] = await room.core.store.tables_of(BOB.id)
    await arrange(room)
    await room.wait(minutes=1)
    assert [table.channel_id == thread for thread in room.server.threads] == [True, False]


async def test_a_refusal_is_told_and_tried_again_ever_more_slowly(room):
    told = []

    async def tell(_transaction, number, _arrangement, refusal):
        told.append((number, refusal.code))

    room.tables.arrangements.when_held_up.append(tell)
    room.server.refusal = Refusal("no-threads-here")
    number = await arrange(room)
    await room.wait(hours=1)
    assert told == [(number, "no-threads-here")] * 4
    room.server.refusal = None
    await room.wait(hours=1)
    assert len(await room.core.store.tables_of(BOB.id)) == 1


async def test_one_cancelled_while_its_thread_is_made_does_not_begin(room, monkeypatch):
    number = await arrange(room)

    async def cancel_meanwhile(*_):
        async with room.core.database.writing() as transaction:
            await room.tables.arrangements.cancel(transaction, number)
        return 99

    monkeypatch.setattr(room.server, "open", cancel_meanwhile)
    await room.wait(days=1)
    assert await room.core.store.tables_of(BOB.id) == []


async def test_someone_forgotten_meanwhile_has_left_it(room):
    await arrange(room)
    await room.clubs.privacy.forget(ANN.id, lambda _: Blanks("12345", NAMES, ""))
    await room.wait()
    [table] = await room.core.store.tables_of(BOB.id)
    assert "Ann" not in repr(table)
    assert (table.host_id, table.player(1).former) == (BOB.id, (FORGOTTEN,))
    assert table.waiting_for == BOB.id


@pytest.mark.parametrize(
    ("meanwhile", "is_answered"), [(True, True), (True, False), (False, False)]
)
async def test_a_deletion_that_changes_the_threads_name_opens_no_second(
    room, monkeypatch, meanwhile, is_answered
):
    named = {}

    async def open_by_name(table, _title):
        if meanwhile:
            await forget_ann(room)
        named[thread_id := 100 + len(named)] = table.players
        if not is_answered and len(named) == 1:
            raise Refusal("thread-refused")
        return thread_id

    def lookalikes(table, _title):
        return [thread_id for thread_id, players in named.items() if players == table.players]

    monkeypatch.setattr(room.server, "open", open_by_name)
    monkeypatch.setattr(room.server, "lookalikes", lookalikes)
    await arrange(room)
    await room.wait()
    await forget_ann(room)
    await room.wait(hours=1)
    [table] = await room.core.store.tables_of(BOB.id)
    assert [*named] == [table.channel_id]


@pytest.mark.parametrize(
    ("old", "new"), [("}", ""), ('"zooloretto"', '"chess"'), ('"players":', '"players":[],"x":')]
)
@pytest.mark.parametrize("found_by", ["its timer", "a move", "a deletion"])
async def test_a_damaged_one_is_dropped_and_stops_nothing(room, old, new, found_by):
    number = await arrange(room)
    async with room.core.database.writing() as transaction:
        details = await transaction.arrangements.get(number)
        await transaction.arrangements.save(number, details.replace(old, new))
        if found_by == "a move":
            await room.tables.arrangements.redirect(transaction, number, PARENT + 1)
    if found_by == "a deletion":
        await forget_ann(room)
    else:
        await room.wait(minutes=1)
    assert await room.core.read.arrangements.get(number) is None
    assert not room.server.threads


@pytest.mark.parametrize("rescued", [False, True])
async def test_a_parked_table_gets_a_new_thread_unless_it_goes_on(room, rescued):
    table = await room.start()
    await room.tables.halts.park(table.id, Cause.CHANNEL_GONE)
    async with room.core.database.writing() as transaction:
        await room.tables.arrangements.rehouse(transaction, table, PARENT)
    if rescued:
        await room.do(room.tables.halts.move, ANN, 55)
    await room.wait(minutes=1)
    table = await room.table()
    assert table.parked is None
    assert [table.post.channel_id] == ([55] if rescued else [*room.server.threads])
    assert len(room.server.threads) == (not rescued)
