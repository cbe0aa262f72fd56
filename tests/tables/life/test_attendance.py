from tests.tables.kit import ANN, refused


async def test_a_presence_is_trusted_for_a_minute_and_an_absence_not_at_all(room):
    table, require = await room.start(), room.tables.attendance.require
    await require(table, ANN)
    room.server.shut_out.add((ANN.id, table.channel_id))
    await room.wait(seconds=59)
    await require(table, ANN)
    await room.wait(seconds=2)
    with refused("shut-out-there"):
        await require(table, ANN)
    room.server.shut_out.clear()
    await require(table, ANN)


async def test_whoever_has_left_keeps_only_the_games_that_are_over(room):
    table, require = await room.start(), room.tables.attendance.require
    room.server.left.add(ANN.id)
    with refused("left-its-server"):
        await require(table, ANN)
    await require(await room.do(room.tables.endings.end, ANN), ANN)
