from tables.plain import Blanks
from tests.tables.kit import ANN, BOB, CLEO, NAMES, refused


async def test_being_forgotten_is_no_way_into_a_second_hand(room):
    seats = room.tables.seats
    await room.start("artdecko", [ANN, BOB, CLEO], computers=1)
    await room.do(seats.resign, CLEO, NAMES)
    await room.clubs.privacy.forget(BOB.id, lambda _: Blanks("1234", NAMES, ""))
    with refused("may-have-seen-a-hand"):
        await room.do(seats.claim, BOB, 3)
    with refused("may-have-seen-a-hand"):
        await room.do(seats.offer, ANN, 4, BOB)
    await room.do(seats.claim, CLEO, 3)
    assert (await room.do(seats.claim, BOB, 2)).user_ids == [ANN.id, BOB.id, CLEO.id]
