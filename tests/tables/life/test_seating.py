import pytest

from tables import Venue
from tables.plain import FORGOTTEN, Blanks, Occasion, Person, Status
from tests.tables.kit import ANN, BOB, CLEO, NAMES, SAM, SERVER, refused

CHANNEL = 7


async def invite(room, *guests, game="zooloretto"):
    table = await room.tables.openings.new_game(Venue(SERVER, CHANNEL, "en"), ANN, game, guests)
    room.table_id = table.id
    await room.settle()
    return table


async def hosted_from_aside(room):
    await room.open(people=[ANN, BOB, CLEO])
    return await room.do(room.tables.seating.remove, ANN, ANN.id)


async def test_guests_are_pinged_once_and_nobody_plays_unasked(room):
    assert (await invite(room, BOB, ANN, CLEO, BOB)).user_ids == [ANN.id, BOB.id, CLEO.id]
    await room.do(room.tables.lobby.join, BOB)
    with refused("invited-yet-to-join"):
        await room.do(room.tables.lobby.start, ANN)
    await room.do(room.tables.lobby.join, CLEO)
    assert [user for _, user, _ in room.pings] == [BOB.id, CLEO.id, ANN.id]
    assert (await room.do(room.tables.lobby.start, ANN)).status is Status.PLAYING


@pytest.mark.tuned(most_tables_a_person=1)
async def test_an_invitation_counts_among_ones_tables_only_once_it_is_accepted(room):
    invitation = await invite(room, BOB)
    await room.open(people=[BOB])
    room.table_id = invitation.id
    with refused("person-at-most"):
        await room.do(room.tables.lobby.join, BOB)


@pytest.mark.parametrize(
    ("answer", "occasion"), [("join", Occasion.READY), ("leave", Occasion.DECLINED)]
)
async def test_the_host_hears_of_the_last_answer_even_if_it_is_no(room, answer, occasion):
    await invite(room, BOB, CLEO)
    await room.do(getattr(room.tables.lobby, answer), BOB)
    assert [user for _, user, _ in room.pings] == [BOB.id, CLEO.id]
    assert (await room.do(room.tables.lobby.leave, CLEO)).occasion is occasion
    assert [user for _, user, _ in room.pings] == [BOB.id, CLEO.id, ANN.id]


async def test_a_guest_needs_a_seat_and_sight_of_the_channel(room):
    room.server.shut_out.add((BOB.id, CHANNEL))
    with refused("cannot-see-channel"):
        await invite(room, BOB)
    with refused("too-many-for-game"):
        await invite(room, *(type(SAM)(n, "Guest") for n in range(10, 14)), game="artdecko")


async def test_only_the_host_removes_or_shuffles(room):
    await room.open(people=[ANN, BOB, CLEO])
    with refused("host-only"):
        await room.do(room.tables.seating.remove, BOB, CLEO.id)
    with refused("host-only"):
        await room.do(room.tables.seating.shuffle, BOB)
    assert (await room.do(room.tables.seating.remove, ANN, BOB.id)).user_ids == [ANN.id, CLEO.id]
    orders = {tuple((await room.do(room.tables.seating.shuffle, ANN)).user_ids) for _ in range(8)}
    assert orders == {(ANN.id, CLEO.id), (CLEO.id, ANN.id)}


async def test_a_host_without_a_seat_starts_the_game_and_stays_its_host(room):
    await hosted_from_aside(room)
    await room.do(room.tables.lobby.set_computers, ANN, 1, NAMES)
    await room.do(room.tables.lobby.start, ANN)
    table = await room.do(room.tables.seats.resign, BOB, NAMES)
    assert (table.host_id, table.host_name, table.user_ids) == (ANN.id, "Ann", [CLEO.id])


async def test_they_can_sit_down_again_or_hand_the_lobby_on(room):
    await hosted_from_aside(room)
    assert (await room.do(room.tables.lobby.join, ANN)).host_aside == ""
    await hosted_from_aside(room)
    assert (await room.do(room.tables.lobby.leave, ANN)).host_name == "Bob"
    await hosted_from_aside(room)
    room.server.left.add(ANN.id)
    assert (await room.do(room.tables.lobby.join, SAM)).host_name == "Bob"


async def test_computers_do_not_play_alone(room):
    await room.open(people=[ANN])
    await room.do(room.tables.seating.remove, ANN, ANN.id)
    for count in (1, 2):
        await room.do(room.tables.lobby.set_computers, ANN, count, NAMES)
    with refused("needs-a-person"):
        await room.do(room.tables.lobby.start, ANN)


async def test_such_a_host_is_exported_and_forgotten(room):
    await hosted_from_aside(room)
    await room.do(room.tables.lobby.start, ANN)
    [own] = (await room.clubs.privacy.export(ANN.id)).tables
    assert (own.is_host, own.names) == (True, ["Ann"])
    await room.clubs.privacy.forget(ANN.id, lambda _: Blanks(["1", "2"], NAMES, ""))
    table = await room.table()
    assert "Ann" not in repr(table)
    assert table.host_id not in (ANN.id, FORGOTTEN)


async def test_a_host_without_a_seat_goes_by_their_new_name(room):
    await room.open()
    await room.do(room.tables.seating.remove, ANN, ANN.id)
    await room.clubs.names.note(SERVER, Person(BOB.id, "Robert"))
    assert (await room.table()).host_name == "Ann"
    await room.clubs.names.note(SERVER, Person(ANN.id, "Annika"))
    assert (await room.table()).host_name == "Annika"
