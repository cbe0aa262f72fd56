from datetime import time

import pytest

from clubs.queue.plain import MatchNow, MatchStage, Place, Wishes
from db import RatingRow
from render.messages.privacy import blanks_at
from rules import GAMES, Refusal
from tables.plain import ClubMessage, Pace, PersonalSettings
from tests.tables.kit import ANN, BOB, CLEO, SAM, SERVER, refused

HERE = Place(7, 7, "en")
ZOO = ("zooloretto",)


async def enter(room, *people, games=ZOO, counts=(2,), pace=Pace.DAILY, place=HERE):
    for person in people:
        await room.clubs.seeking.enter(SERVER, person, Wishes(games, counts, pace), place)
    await room.wait()


async def answer(room, *people, number=1, yes=True):
    for person in people:
        await room.clubs.seeking.answer(SERVER, person, number, yes=yes)
    await room.settle()
    await room.wait()


def asked(room):
    dues = (due for due in room.messages(ClubMessage) if isinstance(due.subject, MatchNow))
    return [set(due.pings) for due in dues]


async def waiting(room):
    views = {p: await room.clubs.seeking.view(SERVER, p.id) for p in (ANN, BOB, CLEO, SAM)}
    return {person for person, view in views.items() if view.own}


async def rate(room, person, mu):
    async with room.core.database.writing() as transaction:
        await transaction.results.save_rating(SERVER, ZOO[0], RatingRow(person.id, "", mu, 1))


@pytest.mark.parametrize("game", GAMES)
async def test_the_last_yes_starts_one_game_through_a_restart(room, game):
    await enter(room, ANN, BOB, games=(game,), counts=(3,))
    assert asked(room) == []
    await enter(room, CLEO, games=tuple(GAMES), counts=(2, 3))
    assert asked(room) == [{1, 2, 3}]
    await answer(room, ANN, ANN, BOB)
    await room.restart(days=2)  # an outage costs nobody their time to answer
    with refused("match-not-yours"):
        await answer(room, SAM)
    await answer(room, CLEO)
    with refused("match-is-settled"):
        await answer(room, CLEO)
    [table] = await room.core.store.tables_of(ANN.id)
    assert (table.game_name, table.rated, table.is_running) == (game, True, True)
    assert sorted(table.user_ids) == [1, 2, 3]
    assert list(room.server.threads) == [table.channel_id]
    assert await waiting(room) == set()


@pytest.mark.parametrize(
    "other",
    [
        {"games": ("aquaretto",)},
        {"counts": (3,)},
        {"pace": Pace.WAKING},
        {"place": Place(8, 8, "en")},
    ],
)
async def test_no_wait_matches_what_does_not_fit_and_entries_expire(room, other):
    await enter(room, ANN)
    await enter(room, BOB, **other)
    await room.wait(hours=71)
    assert await waiting(room) == {ANN, BOB}
    await room.wait(hours=97)
    assert (asked(room), await waiting(room)) == ([], set())
    assert sorted(due.recipient for due in room.messages(ClubMessage)) == [ANN.id, BOB.id]
    await room.wait(days=7)
    assert ANN.name not in await room.core.read.queues.get(SERVER)
    assert await room.core.read.timers.next_time() is None


async def test_the_largest_table_comes_first_and_then_the_closest(room):
    await rate(room, BOB, 28)
    await enter(room, ANN, BOB, CLEO, SAM, counts=(2, 3))
    assert asked(room) == [{1, 3, 4}]


async def test_far_ratings_are_matched_only_after_a_wait(room):
    await rate(room, BOB, 35)  # 400 points, which is under three steps
    await enter(room, ANN, BOB)
    await room.wait(minutes=119)
    assert asked(room) == []
    await room.wait(minutes=1)
    assert asked(room) == [{1, 2}]


@pytest.mark.parametrize(("pace", "rival"), [(Pace.DAILY, CLEO), (Pace.LIVE, BOB)])
async def test_shared_waking_hours_count_unless_the_game_is_live(room, pace, rival):
    nights = {ANN: (0, 8), BOB: (12, 20), CLEO: (1, 9)}
    for person, night in nights.items():
        own = PersonalSettings("UTC", tuple(map(time, night)))
        await room.tables.people.change_settings(person.id, lambda _, own=own: own)
    await enter(room, ANN, BOB, CLEO, pace=pace)
    assert asked(room) == [{ANN.id, rival.id}]
    assert {how for *_, how in room.pings} == {"ping" if pace is Pace.LIVE else "silent"}


@pytest.mark.parametrize("pair", [(ANN, BOB), (BOB, ANN), (BOB, CLEO)])
async def test_nobody_is_matched_with_someone_whom_they_avoid(room, pair):
    await room.clubs.seeking.avoid(pair[0].id, pair[1].id, on=True)
    await enter(room, ANN, BOB, CLEO, counts=(3,))
    await room.wait(days=2)
    assert asked(room) == []
    await enter(room, SAM, counts=(3,))
    [match] = asked(room)
    assert not {person.id for person in pair} <= match


async def test_avoiding_calls_off_a_match_and_can_be_taken_back(room):
    await enter(room, ANN, BOB)
    await room.clubs.seeking.avoid(BOB.id, ANN.id, on=True)
    with refused("match-is-settled"):
        await answer(room, ANN)
    await room.wait(hours=3)
    assert (len(asked(room)), await waiting(room)) == (1, {ANN, BOB})
    await room.clubs.seeking.avoid(BOB.id, ANN.id, on=False)
    await room.wait()
    assert len(asked(room)) == 2


@pytest.mark.parametrize("how", ["declines", "is silent", "is forgotten"])
async def test_the_others_keep_their_place_when_one_drops_out(room, how):
    await enter(room, ANN, BOB, CLEO)
    await answer(room, ANN)
    if how == "declines":
        await answer(room, BOB, yes=False)
    elif how == "is forgotten":
        await room.clubs.privacy.forget(BOB.id, blanks_at)
    await room.wait(hours=24 * (how == "is silent"))
    assert asked(room) == [{1, 2}, {1, 3}]
    assert await waiting(room) == {ANN, CLEO}


async def test_someone_who_has_left_the_server_is_passed_over(room):
    room.server.left.add(ANN.id)
    await enter(room, ANN, BOB, CLEO)
    assert (asked(room), await waiting(room)) == ([{2, 3}], {BOB, CLEO})


async def test_a_match_without_a_thread_is_given_up_and_not_started_later(room):
    room.server.refusal = Refusal("no-threads-here")
    await enter(room, ANN, BOB)
    await answer(room, ANN, BOB)
    await room.wait(hours=1)
    assert MatchStage.FAILED in await room.core.read.queues.get(SERVER)
    room.server.refusal = None
    await room.wait(days=2)
    assert room.server.threads == {}


async def test_a_match_whose_arrangement_is_damaged_is_given_up(room):
    room.server.refusal = Refusal("no-threads-here")
    await enter(room, ANN, BOB)
    await answer(room, ANN, BOB)
    async with room.core.database.writing() as transaction:
        await transaction.arrangements.save(1, "{")
    await room.wait(minutes=10)
    assert MatchStage.FAILED in await room.core.read.queues.get(SERVER)


@pytest.mark.parametrize("days", [0, 8], ids=["waiting", "expired"])
async def test_entries_and_avoidances_are_exported_and_forgotten(room, days):
    await enter(room, ANN)
    await room.wait(days=days)
    await room.clubs.seeking.avoid(ANN.id, BOB.id, on=True)
    own, theirs = [await room.clubs.privacy.export(person.id) for person in (ANN, BOB)]
    assert (own.queues[0].games, own.avoided_ids, theirs.avoided_ids) == (ZOO, ["2"], [])
    await room.clubs.privacy.forget(ANN.id, blanks_at)
    gone = await room.clubs.privacy.export(ANN.id)
    assert (gone.queues, gone.avoided_ids) == ([], [])


async def test_a_damaged_queue_forgets_people_and_starts_afresh(room):
    await enter(room, ANN)
    async with room.core.database.writing() as transaction:
        await transaction.queues.save(SERVER, (await transaction.queues.get(SERVER))[:-1])
    await room.clubs.privacy.forget(ANN.id, blanks_at)
    assert ANN.name not in await room.core.read.queues.get(SERVER)
    await enter(room, BOB, CLEO)
    assert asked(room) == [{BOB.id, CLEO.id}]
