from datetime import timedelta
from functools import partial

import pytest

from clubs.archive import Audience
from clubs.plain import Rating
from db import RatingRow, Reader
from db.queries.results import ResultQueries
from tables.looking.outcomes import read_outcome
from tables.plain import HeadToHead, RatingChange, Status, TablePost
from tests.tables.endgame import deal_the_last_turn
from tests.tables.kit import ANN, BOB, CLEO, MO, NAMES, SAM, SERVER


@pytest.fixture
def last_turn(room, monkeypatch):
    async def start(*people, rated=True):
        ranked = deal_the_last_turn(monkeypatch, people)
        await room.start(people=people, rated=rated)
        return ranked

    return start


async def ladder(room, server=SERVER, game="zooloretto"):
    return [
        (r.name, r.points) for r in (await room.clubs.ratings.leaderboard(server, game, 0)).ratings
    ]


async def tally(room, person):
    stats = await room.clubs.ratings.stats(SERVER, person.id)
    return [(one.games, one.wins, one.rated_games) for one in stats]


async def test_a_rated_game_moves_ratings_on_its_server_and_game_only(room, last_turn):
    winner, loser = await last_turn(ANN, BOB)
    await room.play_on()
    assert await ladder(room) == [(winner.name, 1138), (loser.name, 927)]
    assert (await tally(room, winner), await tally(room, loser)) == ([(1, 1, 1)], [(1, 0, 1)])
    assert await ladder(room, SERVER + 1) == await ladder(room, game="aquaretto") == []


async def test_the_next_game_starts_from_the_last_ones_ratings(room, last_turn):
    for _ in range(2):
        winner, _ = await last_turn(ANN, BOB)
        await room.play_on()
    (name, points), _ = await ladder(room)
    assert (name, await tally(room, winner)) == (winner.name, [(2, 2, 2)])
    assert points > 1138


async def test_an_unrated_game_counts_only_for_stats(room, last_turn):
    _, loser = await last_turn(ANN, BOB, rated=False)
    await room.play_on()
    assert (await ladder(room), await tally(room, loser)) == ([], [(1, 0, 0)])


async def test_a_leaver_ranks_last_and_whoever_took_over_not_at_all(room, last_turn):
    first, second, third = await last_turn(ANN, BOB, CLEO)
    seat = (await room.table()).seat_of(first.id)
    await room.do(room.tables.seats.offer, first, seat, SAM)
    await room.do(room.tables.seats.answer_offer, SAM, seat, accepts=True)
    await room.play_on()
    assert [name for name, _ in await ladder(room)] == [second.name, third.name, first.name]
    assert (await tally(room, second), await tally(room, SAM)) == ([(1, 1, 1)], [])


@pytest.mark.parametrize("ends", [True, False], ids=["the other ends it", "both resign"])
async def test_resigning_is_no_way_round_a_loss(room, ends):
    await room.start(rated=True)
    await room.do(room.tables.seats.resign, ANN, NAMES)
    await (
        room.do(room.tables.endings.end, BOB)
        if ends
        else room.do(room.tables.seats.resign, BOB, NAMES)
    )
    assert await ladder(room) == [("Bob", 1138), ("Ann", 927)]


async def test_a_game_that_is_called_off_with_everyone_seated_does_not_count(room):
    await room.start(rated=True)
    assert (await room.do(room.tables.endings.end, MO)).status is Status.ENDED
    assert (await ladder(room), await tally(room, ANN)) == ([], [])


async def test_a_game_counts_once_across_a_crash(room, last_turn, monkeypatch):
    winner, _ = await last_turn(ANN, BOB)
    with monkeypatch.context() as crash:
        crash.setattr(ResultQueries, "save_rating", lambda *_: 1 / 0)  # after the results
        with pytest.raises(ZeroDivisionError):
            await room.play_on()
    await room.restart()
    assert ((await room.table()).status, await tally(room, winner)) == (Status.PLAYING, [])

    table = await room.play_on()
    await room.tables.halts.note_deleted(table.post.message_id)
    await room.tables.halts.park(table.id, None)
    assert await tally(room, winner) == [(1, 1, 1)]
    assert (await ladder(room))[0] == (winner.name, 1138)


async def test_the_leaderboard_has_pages_and_ones_own_place_and_equals_share_a_rank(room):
    async with room.core.database.writing() as transaction:
        for user_id, mu in enumerate([40, 40, *range(39, 31, -1), 32, *range(30, 19, -1), 20], 1):
            await transaction.results.save_rating(
                SERVER, "zooloretto", RatingRow(user_id, "", mu, 5)
            )
    board = partial(room.clubs.ratings.leaderboard, SERVER, "zooloretto")
    pages = [await board(23, number) for number in (0, 1, 99)]
    ranks = [[rating.rank for rating in page.ratings] for page in pages]
    assert ranks == [[1, 1, *range(3, 11)], [10, *range(12, 21)], [21, 22, 22]]
    assert {page.own for page in pages} == {Rating(22, 23, "", 1200)}
    assert [(await board(user_id, None)).number for user_id in (10, 11, 23, 99)] == [0, 1, 2, 0]


@pytest.mark.parametrize("seconds_later", [0, -60])
async def test_games_count_in_the_order_of_their_ends(room, last_turn, seconds_later):
    first, _ = await last_turn(ANN, BOB)
    older = room.table_id
    await last_turn(ANN, BOB)
    await room.play_on()
    between = dict(await ladder(room))[first.name]
    room.table_id, room.now = older, room.now + timedelta(seconds=seconds_later)
    await room.play_on()

    career = await room.clubs.ratings.career(Reader(SERVER, first.id), first.id)
    assert career.ratings == [1000, between, dict(await ladder(room))[first.name]]


async def test_a_career_has_the_ratings_course_and_the_score_against_each_rival(room, last_turn):
    room.clubs.archive.audience_of = lambda _, channel_id: Audience(channel_id, is_public=True)
    first, second, third = await last_turn(ANN, BOB, CLEO)
    await room.play_on()
    after_one = dict(await ladder(room))
    await room.wait(hours=1)
    await last_turn(first, second)
    await room.do(room.tables.seats.resign, first, NAMES)
    await room.play_on()

    career = await room.clubs.ratings.career(Reader(SERVER, first.id), first.id)
    assert career.ratings == [1000, after_one[first.name], dict(await ladder(room))[first.name]]
    assert career.rivals == [
        HeadToHead(first.name, second.name, 1, 1, 0),
        HeadToHead(first.name, third.name, 1, 0, 0),
    ]
    earlier, later = (
        due.about.outcome for due in room.messages(TablePost) if due.about.table.is_over
    )
    assert later.scores == [HeadToHead(second.name, first.name, 1, 1, 0)]
    assert later.ratings[1] == RatingChange(first.name, *career.ratings[1:])
    assert await read_outcome(room.core.read, (await room.core.store.load(1)).table) == earlier
