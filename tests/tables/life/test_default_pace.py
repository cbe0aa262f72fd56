import pytest

from tables.plain import Pace
from tests.tables.kit import ANN, BOB, NAMES


@pytest.mark.parametrize(
    ("chosen", "guest", "played"),
    [(None, None, Pace.NONE), (None, BOB, Pace.DAILY), (Pace.DAILY, None, Pace.DAILY)],
)
async def test_computers_alone_need_no_clock_unless_one_is_chosen(room, chosen, guest, played):
    lobby = room.tables.lobby
    await room.open(people=[ANN], pace=None)
    await room.do(lobby.set_computers, ANN, 1, NAMES)
    if chosen:
        await room.do(lobby.set_pace, ANN, chosen)
    if guest:
        await room.do(lobby.join, guest)
    table = await room.do(lobby.start, ANN)
    assert table.pace is played
    assert (table.clock.deadline is None) == (played is Pace.NONE)
