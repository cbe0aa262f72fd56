import pytest

from tables.plain import Occasion, Pace, Person, Status
from tests.tables.kit import ANN, BOB, CLEO, NAMES, SAM, refused

CHANGES = {
    "game": lambda lobby, table: lobby.set_game(table, ANN, "aquaretto"),
    "pace": lambda lobby, table: lobby.set_pace(table, ANN, Pace.LIVE),
    "rating": lambda lobby, table: lobby.set_terms(table, ANN, rated=True, hints=False),
}
EVE = Person(6, "Eve")


async def start(room, person):
    try:
        await room.do(room.tables.lobby.prepare_start, person)
    finally:
        await room.settle()
    return await room.do(room.tables.lobby.start, person)


def pinged(room):
    return [user for _, user, _ in room.pings]


@pytest.mark.parametrize("change", CHANGES)
async def test_new_terms_need_the_agreement_of_whoever_had_joined(room, change):
    lobby = room.tables.lobby
    await room.open()
    await CHANGES[change](lobby, await room.load())
    await room.do(lobby.join, CLEO)
    await room.restart()
    for _ in range(3):
        with refused("terms-not-agreed"):
            await start(room, ANN)
    with refused("terms-not-agreed"):
        await room.do(room.tables.lobby.start, ANN)
    assert pinged(room) == [BOB.id]
    await room.do(room.tables.lobby.join, BOB)
    assert pinged(room) == [BOB.id, ANN.id]
    assert (await start(room, ANN)).status is Status.PLAYING


async def test_agreement_is_to_the_terms_that_were_on_show(room):
    lobby, seen = room.tables.lobby, (await room.open(people=[ANN])).terms
    await room.do(lobby.set_pace, ANN, Pace.LIVE)
    assert (await room.do(lobby.join, BOB, seen)).yet_to_accept_terms == [BOB.id]


async def test_going_back_to_the_old_terms_and_small_changes_ask_nobody(room):
    lobby = room.tables.lobby
    await room.open()
    await room.do(lobby.set_pace, ANN, Pace.LIVE)
    await room.do(lobby.set_pace, ANN, Pace.DAILY)
    await room.do(lobby.set_language, ANN, "de")
    await room.do(lobby.set_computers, ANN, 1, NAMES)
    assert (await start(room, ANN)).status is Status.PLAYING


async def test_the_host_hears_when_the_one_who_was_asked_leaves(room):
    await room.open(people=[ANN, BOB, CLEO])
    await room.do(room.tables.lobby.set_pace, ANN, Pace.LIVE)
    await room.do(room.tables.lobby.join, CLEO)
    with refused("terms-not-agreed"):
        await start(room, ANN)
    await room.do(room.tables.lobby.leave, BOB)
    assert pinged(room) == [BOB.id, ANN.id]


async def test_the_host_is_told_of_a_late_guest_but_not_of_a_prompt_one(room):
    await room.open()
    assert room.pings == []
    await room.wait(hours=5)
    assert (await room.do(room.tables.lobby.join, CLEO)).occasion is Occasion.READY
    assert room.pings == [(5, ANN.id, "ping")]


async def test_a_full_lobby_calls_its_host_once_and_any_player_starts_it(room):
    await room.open(people=[ANN, BOB, CLEO, SAM])
    with refused("host-only"):
        await start(room, BOB)
    for request in (room.tables.lobby.join, room.tables.lobby.leave, room.tables.lobby.join):
        await room.do(request, EVE)
    assert pinged(room) == [ANN.id]
    assert (await start(room, BOB)).status is Status.PLAYING


async def test_the_next_guest_takes_over_from_a_host_who_is_gone(room):
    await room.open(people=[ANN, BOB, CLEO, SAM])
    room.server.left |= {ANN.id, BOB.id}
    table = await start(room, CLEO)
    assert (table.host_id, table.user_ids) == (CLEO.id, [CLEO.id, SAM.id])


async def test_a_lobby_with_nobody_but_a_lost_host_closes(room):
    await room.open(people=[ANN])
    room.server.left.add(ANN.id)
    assert (await room.do(room.tables.lobby.without_lost_host, BOB)).status is Status.ENDED


@pytest.mark.parametrize("how", ["left", "shut out"])
async def test_no_game_begins_with_someone_who_cannot_play(room, how):
    table = await room.open(people=[ANN, BOB, CLEO])
    if how == "left":
        room.server.left.add(BOB.id)
    else:
        room.server.shut_out.add((BOB.id, table.channel_id))
    with refused("player-gone"):
        await start(room, ANN)
    assert (await start(room, ANN)).user_ids == [ANN.id, CLEO.id]


async def test_a_rematch_waits_for_nobody_who_is_gone(room):
    await room.start(people=[ANN, BOB, CLEO])
    old = await room.do(room.tables.endings.end, ANN)
    room.server.left.add(BOB.id)
    assert (await room.tables.openings.rematch(old, ANN)).user_ids == [CLEO.id, ANN.id]
