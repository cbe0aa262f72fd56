from tests.tables.kit import ANN, BOB, NAMES, refused

SECRET, OPEN = 7, 8


async def test_a_game_moves_only_to_where_all_its_players_can_follow(room):
    await room.start()
    room.server.shut_out.add((BOB.id, SECRET))
    with refused("cannot-follow"):
        await room.do(room.tables.halts.move, ANN, SECRET)
    room.server.left.add(BOB.id)
    assert (await room.do(room.tables.halts.move, ANN, SECRET)).channel_id == SECRET


async def test_whoever_cannot_see_a_rated_game_misses_no_deadline_and_may_move_it(room):
    table = await room.start(rated=True)
    await room.play_on(turns=1)
    room.server.shut_out.add((BOB.id, table.channel_id))
    room.sent.clear()
    await room.wait(days=10)
    assert (await room.table()).player(2).missed == 0
    assert sorted(room.pings) == [(12, ANN.id, "ping"), (12, BOB.id, "ping")]
    await room.do(room.tables.halts.move, BOB, OPEN)
    await room.wait(days=1)
    assert (await room.table()).player(2).missed == 1


async def test_the_seat_of_someone_shut_out_after_their_deadlines_stays_theirs(room):
    table = await room.start(rated=True)
    await room.wait(days=3)
    room.server.shut_out.add((ANN.id, table.channel_id))
    lateness = room.tables.lateness
    with refused("mover-shut-out"):
        await room.do(lateness.open_seat, BOB, table.moment, NAMES)
    with refused("mover-shut-out"):
        await room.do(lateness.stand_in, BOB, table.moment)
    with refused("mover-shut-out"):
        await room.do(room.tables.seats.release, BOB, 1, NAMES)


async def test_a_friendly_game_goes_on_without_them(room):
    table = await room.start()
    room.server.shut_out.add((ANN.id, table.channel_id))
    await room.wait(days=3)
    table = await room.do(room.tables.lateness.open_seat, BOB, table.moment, NAMES)
    assert table.player(1).is_open
