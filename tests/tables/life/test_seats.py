import asyncio

import pytest

from rules import Refusal
from tables.plain import Handover, OfferQuestion, SeatNotice, Status
from tests.tables.kit import ANN, BOB, CLEO, MO, NAMES, SAM, refused


@pytest.fixture
async def seats(room):
    """Three people at a table with hidden cards."""
    await room.start("artdecko", [ANN, BOB, CLEO])
    return room.tables.seats


def notices(room):
    return [(due.content.how, due.content.old.name, due.pings) for due in room.messages(SeatNotice)]


async def test_resigning_hands_seat_turn_and_hosting_on(room, seats):
    table = await room.do(seats.resign, ANN, NAMES)
    assert (table.player(1).name, table.player(1).is_open) == ("Gizmo", True)
    assert (table.waiting_for, table.host_id) == (BOB.id, BOB.id)
    assert notices(room) == [(Handover.RESIGNED, "Ann", ())]
    with refused("not-seated"):
        await room.do(seats.resign, ANN, NAMES)


async def test_computers_do_not_play_on_alone(room):
    await room.start(people=[ANN], computers=2)
    assert (await room.do(room.tables.seats.resign, ANN, NAMES)).status is Status.ENDED


async def test_a_seat_goes_only_to_the_person_who_accepts(room, seats):
    await room.do(seats.offer, ANN, 1, SAM)
    assert [due.pings for due in room.messages(OfferQuestion)] == [(SAM.id,)]
    for other in (ANN, BOB):
        with refused("offer-not-yours"):
            await room.do(seats.answer_offer, other, 1, accepts=True)

    table = await room.do(seats.answer_offer, SAM, 1, accepts=True)
    assert (table.waiting_for, table.seat_of(ANN.id)) == (SAM.id, None)
    with refused("offer-gone"):
        await room.do(seats.answer_offer, SAM, 1, accepts=True)


@pytest.mark.parametrize("person", [SAM, ANN], ids=["declined", "withdrawn"])
async def test_an_offer_is_closed_from_either_end(room, seats, person):
    before = await room.table()
    await room.do(seats.offer, ANN, 1, SAM)
    assert (await room.do(seats.answer_offer, person, 1, accepts=False)).players == before.players


async def test_an_offer_that_is_withdrawn_before_it_goes_out_is_never_sent(room, seats):
    room.delivering = False
    await room.do(seats.offer, ANN, 1, SAM)
    room.delivering = True
    await room.do(seats.answer_offer, ANN, 1, accepts=False)
    assert room.messages(OfferQuestion) == []


async def test_nobody_takes_a_second_seat_among_hidden_cards(room, seats):
    await room.do(seats.resign, CLEO, NAMES)
    await room.do(seats.claim, SAM, 3)
    await room.do(seats.resign, BOB, NAMES)
    with refused("has-a-seat"):
        await room.do(seats.claim, ANN, 2)
    with refused("has-seen-a-hand"):
        await room.do(seats.claim, CLEO, 2)
    with refused("has-seen-a-hand"):
        await room.do(seats.offer, ANN, 1, CLEO)
    assert (await room.do(seats.claim, BOB, 2)).seat_of(BOB.id) == 2


async def test_whoever_comes_back_gets_their_own_seat(room, seats):
    for person in (BOB, CLEO):
        await room.do(seats.resign, person, NAMES)
    assert (await room.do(seats.claim, CLEO, 2)).seat_of(CLEO.id) == 3


async def test_where_nothing_is_hidden_a_former_player_may_take_another_seat(room):
    await room.start()
    seats = room.tables.seats
    await room.do(seats.resign, BOB, NAMES)
    await room.do(seats.offer, ANN, 1, BOB)
    assert (await room.do(seats.answer_offer, BOB, 1, accepts=True)).waiting_for == BOB.id


async def test_of_two_who_claim_a_seat_at_once_the_first_gets_it(room, seats):
    await room.do(seats.resign, CLEO, NAMES)
    loaded = await room.load()
    claims = (seats.claim(loaded, person, 3) for person in (SAM, MO))
    first, second = await asyncio.gather(*claims, return_exceptions=True)
    assert first.seat_of(SAM.id) == 3
    assert isinstance(second, Refusal)
    assert second.code == "seat-taken"


async def test_the_seat_of_someone_who_has_left_the_server_can_be_opened(room, seats):
    with refused("seat-not-yours"):
        await room.do(seats.release, BOB, 1, NAMES)
    room.server.left.add(ANN.id)
    assert (await room.do(seats.release, BOB, 1, NAMES)).waiting_for == BOB.id
    with refused("seat-has-computer"):
        await room.do(seats.release, BOB, 1, NAMES)
    with refused("no-such-seat"):
        await room.do(seats.release, BOB, 4, NAMES)


async def test_whoever_loses_their_seat_is_told(room, seats):
    await room.do(seats.release, MO, 2, NAMES)
    assert notices(room) == [(Handover.OPENED, "Bob", (BOB.id,))]


async def test_earlier_turns_keep_the_names_of_those_who_played_them(room):
    await room.start()
    await room.play("draw", "load 1")
    await room.wait(hours=25)
    await room.do(room.tables.lateness.stand_in, ANN, (await room.table()).moment)
    await room.do(room.tables.seats.resign, ANN, NAMES)
    table = await room.do(room.tables.seats.claim, SAM, 1)
    movers = [table.players_in(turn)[seat - 1] for turn, seat in [(1, 1), (2, 2), (3, 1), (5, 1)]]
    assert [(player.name, bool(player.level)) for player in movers] == [
        ("Ann", False),
        ("Bob", True),
        ("Gizmo", True),
        ("Sam", False),
    ]
