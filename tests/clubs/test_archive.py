import pytest

from clubs.archive import Audience
from clubs.plain import GameSearch
from db import Reader
from tables.plain import NO_SERVER
from tests.tables.endgame import deal_the_last_turn
from tests.tables.kit import ANN, BOB, CLEO, MO, SAM, SERVER

PARENT = 7


@pytest.fixture
def finish(room, monkeypatch):
    async def play(*people, audience=None, **where):
        deal_the_last_turn(monkeypatch, people)
        room.clubs.archive.audience_of = lambda *_: audience
        await room.start(people=people, **where)
        room.clubs.archive.audience_of = lambda *_: None  # its thread is deleted
        await room.wait(minutes=1)
        return (await room.play_on()).id

    return play


async def listed(room, person, search=None, page=0, **channels):
    reader = Reader(SERVER, person.id, **channels)
    found = await room.clubs.archive.page(reader, search or GameSearch(), page)
    return [game.snapshot.table.id for game in found.games]


async def test_games_are_found_by_person_rival_and_game_the_newest_first(room, finish):
    for people in ((ANN, BOB), (BOB, CLEO), (ANN, BOB, CLEO)):
        await finish(*people, audience=Audience(PARENT, True))
    await finish(ANN, BOB, audience=Audience(PARENT, True), server=SERVER + 1)
    await room.start()
    await room.do(room.tables.endings.end, MO)
    await room.start()
    await room.restart()
    assert await listed(room, SAM) == [3, 2, 1]
    assert await listed(room, SAM, GameSearch(ANN.id)) == [3, 1]
    assert await listed(room, SAM, GameSearch(BOB.id, CLEO.id, "zooloretto")) == [3, 2]
    assert await listed(room, SAM, GameSearch(game="aquaretto")) == []


async def test_pages_hold_every_game_once_and_pass_over_a_damaged_one(room, finish):
    for _ in range(8):
        await finish(ANN, BOB)
    assert [await listed(room, ANN, page=n) for n in (0, 99)] == [[8, 7, 6, 5, 4, 3], [2, 1]]
    async with room.core.database.writing() as transaction:
        row = (await transaction.tables.get(2)).row
        await transaction.tables.save(row._replace(state="{"))
    assert await listed(room, ANN, page=1) == [1]


@pytest.mark.parametrize(
    ("audience", "channels", "shows"),
    [
        (Audience(PARENT, True), {}, True),
        (Audience(PARENT, True), {"closed_channels": [PARENT]}, False),
        (Audience(PARENT, False), {"open_channels": [PARENT]}, True),
        (Audience(PARENT, False), {}, False),
        (None, {}, False),
    ],
    ids=["public and gone", "since closed", "since opened", "private and gone", "never seen"],
)
async def test_who_knows_of_a_game(room, finish, audience, channels, shows):
    table_id, reader = await finish(ANN, BOB, audience=audience), Reader(SERVER, SAM.id, **channels)
    assert await listed(room, BOB, **channels) == [table_id]
    assert await listed(room, SAM, **channels) == [table_id] * shows
    assert await room.clubs.archive.shows(reader, table_id) is shows
    assert len((await room.clubs.ratings.career(reader, ANN.id)).rivals) == shows


async def test_whoever_left_and_whoever_took_over_both_find_the_game(room, monkeypatch):
    deal_the_last_turn(monkeypatch, (ANN, BOB))
    await room.start()
    await room.do(room.tables.seats.offer, ANN, 1, SAM)
    await room.do(room.tables.seats.answer_offer, SAM, 1, accepts=True)
    await room.play_on()
    for person in (ANN, SAM):
        page = await room.clubs.archive.page(Reader(SERVER, person.id), GameSearch(person.id), 0)
        assert (page.count, page.names) == (1, [person.name])


async def test_a_game_that_moves_is_as_private_as_its_new_channel(room, monkeypatch):
    deal_the_last_turn(monkeypatch, (ANN, BOB))
    room.clubs.archive.audience_of = lambda _, channel: (
        None if channel == 9 else Audience(PARENT, True)
    )
    await room.start()
    await room.do(room.tables.halts.move, ANN, 9)
    await room.play_on()
    assert (await listed(room, ANN), await listed(room, SAM, open_channels=[PARENT])) == ([1], [])


async def test_a_game_in_direct_messages_is_its_players_alone(room):
    await room.start(people=[ANN], computers=1, server=NO_SERVER)
    await room.play_on()
    for person, count in ((ANN, 1), (BOB, 0)):
        page = await room.clubs.archive.page(Reader(NO_SERVER, person.id), GameSearch(ANN.id), 0)
        assert page.count == count
