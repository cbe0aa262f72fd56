import pytest

from rules import GAMES, Score
from tables.plain import Course, FollowerNews
from tests.tables.kit import ANN, BOB, CLEO, MO, SAM, refused


async def follow(room, person=SAM, channel_id=None):
    table = await room.table()
    await room.tables.followers.add(table, person.id, channel_id or table.channel_id, "en")
    await room.settle()


def told(room):
    return [due.content.rounds for due in room.messages(FollowerNews)]


async def play_round(room):
    first = (await room.table()).round
    while (await room.table()).round == first:
        await room.play_on(1)


@pytest.mark.parametrize("game", GAMES)
async def test_each_round_is_told_once_with_its_public_scores(room, game):
    await room.start(game)
    await follow(room)
    await follow(room)
    expected = []
    for _ in range(3):
        await play_round(room)
        loaded = await room.load()
        expected.append(GAMES[game].seen_scores(loaded.seen_by(None).view))
        await room.restart()
    await room.do(room.tables.endings.end, MO)
    assert told(room) == [0, 1, 2, 3, None]
    _, *rounds, last = room.messages(FollowerNews)
    assert [due.about.course.scores[-1] for due in rounds] == expected
    assert [due.silent for due in rounds] == [not d.about.course.has_new_leader for d in rounds]
    assert not last.silent
    assert await room.core.read.followers.of_person(SAM.id) == []
    with refused("stale"):
        await follow(room)


async def test_the_course_is_scored_from_the_spectators_view_alone(room, monkeypatch):
    game, viewers = GAMES["artdecko"], []
    await room.start(game.name)
    await room.play_on(4)
    view = game.view
    monkeypatch.setattr(game, "view", lambda state, seat: viewers.append(seat) or view(state, seat))
    monkeypatch.setattr(game, "scores", None)
    course = await room.tables.history.course(await room.load())
    assert (viewers, len(course.scores), course.round_ends) == ([None] * 5, 5, (2, 4))


@pytest.mark.parametrize(
    ("before", "after", "is_new"),
    [
        ((3, 1), (4, 9), True),
        ((3, 3), (4, 3), True),
        ((3, 1), (5, 4), False),
        ((3, 1), (4, 4), False),
    ],
)
def test_a_new_leader_is_alone_in_front(before, after, is_new):
    rows = ((0, 0), before, (0, 99), after)  # a lead in the middle of a round is none
    course = Course(tuple(tuple(Score((("x", n),)) for n in row) for row in rows), (1, 3))
    assert course.has_new_leader is is_new


async def test_nobody_hears_of_a_game_that_they_can_no_longer_see(room):
    table = await room.start()
    await room.do(room.tables.mirrors.ask, ANN, 9)
    room.server.shut_out |= {(SAM.id, table.channel_id)}
    await follow(room, SAM, 9)
    await follow(room, CLEO)
    room.server.left.add(CLEO.id)
    await play_round(room)
    await room.do(room.tables.mirrors.stop, BOB, 9)
    await play_round(room)
    heard = [(due.recipient, due.content.rounds) for due in room.messages(FollowerNews)]
    assert heard == [(SAM.id, 0), (CLEO.id, 0), (SAM.id, 1)]


async def test_stopping_drops_what_is_still_to_be_told(room):
    table = await room.start()
    await follow(room)
    room.delivering = False
    await play_round(room)
    await room.tables.followers.remove(table.id, SAM.id)
    room.delivering = True
    await play_round(room)
    assert told(room) == [0]


@pytest.mark.tuned(most_followers=1)
async def test_a_table_has_only_so_many(room):
    await room.start()
    await follow(room)
    with refused("too-many-followers"):
        await follow(room, CLEO)
