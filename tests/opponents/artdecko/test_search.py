"""The `hard` player."""

import pytest

from opponents import appraise, choose
from rules import Chance, Setup
from rules.artdecko import ARTDECKO
from rules.artdecko.position import Player
from tests.rules.artdecko.tables import board, hall, holding, play, table


def chosen(state):
    return str(choose(ARTDECKO, ARTDECKO.view(state, state.position.mover), "hard", Chance(1)))


def value(state, text):
    move = ARTDECKO.read_move(state, text)
    return dict(appraise(ARTDECKO, ARTDECKO.view(state, state.position.mover), Chance(1), move))[
        move
    ]


def test_in_its_last_turn_it_hangs_a_painting_in_the_best_hall_within_reach():
    state = board(table("gold5 gold5 gold5 pop"), ending="rating", actions=1)
    assert chosen(state) == "exhibit h5 pop"
    assert value(state, "haggle pop") < value(state, "exhibit h1 pop") < -5


def test_it_keeps_the_painting_that_its_next_hand_can_exhibit():
    state = board(table("pop", deck="gold5 " * 6), actions=0)
    assert chosen(state) == "end"
    assert value(state, "end pop") < -5


def test_it_drops_a_card_that_only_takes_a_better_ones_place():
    assert chosen(board(table("gold1 gold5", deck="gold2 " * 8), actions=0)) == "end gold1"


def test_it_pays_so_that_the_second_action_is_still_possible():
    state = board(table("gold5 nouveau pop"), ending="rating")
    assert chosen(play(hall(state, "h1", "pop pop pop"), "acquire g1 surreal")) == "pay nouveau"


def test_played_out_to_the_end_a_move_is_worth_what_it_changes_in_the_scores():
    state = holding(table(players=2), 2, "gold5 gold5 pop", "gold1")
    state = board(holding(state, 1, "gold1"), ending="rating", mover=2, actions=1)
    for one in state.position.halls:
        state = hall(state, one.name, bonus="most-nouveau")
    # Every painting is accounted for, so that the guesses are all right.
    state = board(state, players=tuple(Player(own.owned) for own in state.cards))
    points = {name: state.position.hall(name).next_points for name in ("h1", "h3")}
    assert value(state, "exhibit h1 pop") == pytest.approx(points["h1"] - points["h3"])


def test_an_opening_mistake_is_not_made_out_to_decide_the_game():
    state = ARTDECKO.start(Setup(players=2, seed=1))
    assert -6 < min(value(state, str(move)) for move in ARTDECKO.legal_moves(state)) < -2
