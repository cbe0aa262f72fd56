from dataclasses import replace

import pytest

from rules import Chance
from rules.artdecko import ARTDECKO, events
from tests.render.artdecko.reading import PRESENTER, choices, menu, scene, ticked
from tests.rules.artdecko.tables import (
    board,
    gallery,
    hall,
    play,
    played,
    rated,
    recorded,
    start,
    table,
)


def flagged(step):
    return {choice.move for choice in choices(step) if choice.emoji == "⚠️"}


def test_the_purchase_that_will_empty_the_deck_is_flagged_all_the_way():
    state = recorded("last-paintings")
    seat = state.position.mover

    def step(state, path=()):
        return PRESENTER.menu(scene(state, seat), path)

    purchase = f"acquire g4 {state.position.gallery('g4').paintings[0]}"
    assert purchase in flagged(step(state))
    due = play(state, purchase)
    [pay] = choices(step(due, ("picked", *(item.key for item in step(due).picker.items))))
    assert pay.label == "Pay · ends the game"
    paid = play(due, pay.move)
    for one in (due, paid):
        assert PRESENTER.alarm(scene(one, seat), ()) == (
            "This turn ends the game: restocking the galleries uses up the painting deck.",
            "ends the game",
        )
    assert "will be the last round" in PRESENTER.notices(scene(paid, None))[0]
    ends = choices(step(board(paid, actions=0)))
    assert all("ends the game" in one.label for one in ends if one.move.startswith("end"))


def test_the_last_idle_action_and_the_end_after_it_are_flagged():
    state = board(start(), round=10, mover=3)

    def step(state):
        return PRESENTER.menu(scene(state, 3), ())

    assert not flagged(step(state))
    assert "unless someone acquires" in step(state).details[-1]
    hand = state.cards[2].hand
    assert flagged(step(board(state, actions=1))) == {f"haggle {card}" for card in hand}
    assert "end" in flagged(step(board(state, actions=0)))


def test_a_favours_invitations_and_the_payment_are_flagged_too():
    state = play(rated(table("gold3-favour gold5 pop"), pop=69), "use gold3-favour")
    assert len(flagged(menu(state, ("invite", "h1", "pop")))) == 3
    [pay] = choices(ticked(play(state, "exhibit h1 pop as wild"), "gold5"))
    assert pay.label == "Pay · makes this the last round"


def test_the_alarm_sounds_only_for_an_end_that_is_not_yet_confirmed():
    state, happened = played(rated(table(), pop=69), "acquire g1 pop", "pay gold1")
    assert PRESENTER.alarm(scene(state), ()) is None
    alarm = PRESENTER.alarm(replace(scene(state), events=tuple(happened)), ())
    assert alarm.text.endswith("last round, so you get no other: a rating reaches 70.")


SOON = {
    "museum": lambda state: hall(
        hall(hall(state, "h3", hung="1:pop " * 3), "h4", hung="2:pop " * 4), "h5", hung="2:pop " * 4
    ),
    "rating": lambda state: rated(state, pop=62, surreal=64, gold=66),
    "paintings": lambda _: recorded("last-paintings"),
    "idle": lambda state: board(state, round=10),
}


@pytest.mark.parametrize("ending", SOON)
def test_no_move_sets_off_the_end_unflagged_and_no_flag_is_false(ending):
    reached = set()
    for seed in range(12):
        state, chance, promised = SOON[ending](start(2, seed)), Chance(seed), None
        while not state.position.ending:
            seat, moves = state.position.mover, ARTDECKO.legal_moves(state)
            if ending == "idle":
                moves = [move for move in moves if str(move).startswith(("haggle", "end"))]
            move, looking = chance.pick(moves), scene(state, seat)
            warned = PRESENTER.describe(looking, move).startswith(("ends the", "makes this"))
            promised = promised or (state.position.turn if warned else None)
            assert promised in (None, state.position.turn)
            state, happened = ARTDECKO.apply(state, move)
            assert warned or not any(isinstance(one, events.EndSetOff) for one in happened)
        reached.add(state.position.ending)
    assert ending in reached


@pytest.mark.parametrize(
    ("hand", "purchase", "then"),
    [
        ("gold5 gold1", "g2 pop", "haggle, discarding 1-gold · draw 2 at once, no going back"),
        ("gold5", "g2 pop", "draw 5 and end your turn"),
        ("gold5", "bank gold3-patron", "draw 5 and end your turn"),
    ],
)
def test_paying_by_hand_names_the_moves_that_then_take_themselves(hand, purchase, then):
    state = gallery(table(hand), "g1", "pop", price=2)
    step = ticked(play(state, f"acquire {purchase}"), "gold5")
    assert step.details[-1] == f"Then, as you have no other choice: {then}"
