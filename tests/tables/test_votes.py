from dataclasses import replace
from datetime import time

import pytest

from tables import Owner
from tables.plain import Question, Status, Verdict, VoteQuestion
from tests.tables.kit import ANN, BOB, CLEO, NAMES, refused


@pytest.fixture
async def endings(room):
    """Ann hosts Bob, Cleo and a computer."""
    await room.start(people=[ANN, BOB, CLEO], computers=1)
    return room.tables.endings


async def verdict_of(room, request, *arguments, **options):
    """What the question's message is then edited to say."""
    room.delivering = False
    await room.do(request, *arguments, **options)
    due = (await room.tables.due.of(Owner("table", room.table_id))).messages
    [vote] = [one for one in due if isinstance(one.content, VoteQuestion)]
    assert not vote.is_new
    return vote.content.verdict


def pinged(room):
    return [due.pings for due in room.messages(VoteQuestion)]


async def test_it_ends_when_all_the_people_agree(room, endings):
    await room.do(endings.end, BOB)
    assert (await room.do(endings.answer, CLEO, 1, agrees=True)).status is Status.PLAYING
    with refused("already-agreed"):
        await room.do(endings.answer, CLEO, 1, agrees=True)
    assert await verdict_of(room, endings.answer, ANN, 1, agrees=True) is Verdict.CARRIED
    assert (await room.table()).status is Status.ENDED


async def test_one_no_settles_it_and_its_buttons_answer_no_later_question(room, endings):
    await room.do(endings.end, BOB)
    assert await verdict_of(room, endings.answer, CLEO, 1, agrees=False) is Verdict.LOST
    assert (await room.do(endings.end, BOB)).motion(Question.END).agreed == (2,)
    with refused("question-settled"):
        await room.do(endings.answer, ANN, 1, agrees=True)


async def test_asking_again_is_a_yes_and_pings_nobody_twice(room, endings):
    await room.do(endings.end, BOB)
    assert (await room.do(endings.end, CLEO)).motion(Question.END).agreed == (2, 3)
    assert pinged(room) == [(ANN.id, CLEO.id), ()]


async def test_the_question_wakes_nobody(room, endings):
    night = (time(22), time(8))
    await room.tables.people.change_settings(ANN.id, lambda old: replace(old, quiet_hours=night))
    await room.do(endings.end, BOB)
    assert pinged(room) == [(CLEO.id,)]


async def test_it_lapses_when_its_asker_plays_on_but_not_when_another_does(room, endings):
    await room.do(endings.end, BOB)
    assert (await room.play("draw", "load 1", "draw")).motions
    assert (await room.play("load 1")).motions == ()


async def test_it_lapses_when_a_seat_changes_hands(room, endings):
    await room.do(endings.end, BOB)
    assert await verdict_of(room, room.tables.seats.resign, CLEO, NAMES) is Verdict.LAPSED


async def test_it_lapses_when_the_game_ends_without_it(room, endings):
    await room.do(endings.end, BOB)
    assert await verdict_of(room, endings.end, ANN) is Verdict.LAPSED


async def test_a_question_that_did_not_go_out_is_asked_after_a_restart(room, endings):
    room.delivering = False
    await room.do(endings.end, BOB)
    room.delivering = True
    await room.restart(hours=1)
    assert pinged(room) == [(ANN.id, CLEO.id)]


async def test_a_question_that_is_settled_before_it_goes_out_is_never_asked(room, endings):
    room.delivering = False
    await room.do(endings.end, BOB)
    room.delivering = True
    await room.do(endings.end, ANN)
    assert (pinged(room), await room.core.outbox.owners_waiting()) == ([], [])


async def test_a_turn_is_taken_back_once_all_the_others_agree(room, endings):
    undo, drawn = room.tables.undo, await room.play("draw")
    await room.play("load 1")
    await room.do(undo.ask, ANN)
    assert (await room.do(undo.answer, BOB, 1, agrees=True)).waiting_for == BOB.id
    table = await room.do(undo.answer, CLEO, 1, agrees=True)
    assert (table.turn, table.waiting_for, table.motions) == (drawn.turn, ANN.id, ())
    assert await room.core.store.count_moves(table.id) == 1


async def test_a_request_to_take_back_lapses_with_the_next_move(room, endings):
    await room.play("draw", "load 1")
    await room.do(room.tables.undo.ask, ANN)
    await room.play("draw")
    with refused("question-settled"):
        await room.do(room.tables.undo.answer, CLEO, 1, agrees=True)


async def test_two_questions_are_answered_apart(room, endings):
    await room.play("draw", "load 1")
    await room.do(room.tables.undo.ask, ANN)
    await room.do(endings.end, CLEO)
    table = await room.do(room.tables.undo.answer, BOB, 1, agrees=False)
    assert [(motion.question, motion.number) for motion in table.motions] == [(Question.END, 2)]
