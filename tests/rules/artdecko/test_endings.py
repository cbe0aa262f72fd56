import pytest
from msgspec.structs import replace

from rules import Chance
from rules.artdecko import ARTDECKO, events
from rules.artdecko.endings import could_end, ending_ahead
from rules.artdecko.position import Progress
from tests.rules.artdecko.tables import (
    board,
    ended,
    gallery,
    hall,
    holding,
    play,
    played,
    rated,
    start,
    table,
)

RICH = "gold5 gold5 gold3-critic pop pop"


def turns_left(state):
    count = 0
    while ARTDECKO.to_move(state) and count < 99:
        state, count = ended(state), count + 1
    return count


def test_the_twelfth_painting_in_the_museum_sets_off_the_end_and_the_round_is_finished():
    state = table(RICH)
    for name, count in (("h3", 2), ("h4", 4), ("h5", 4)):
        state = hall(state, name, hung="2:pop " * count)
    state = play(state, "exhibit h1 pop", "pay gold5")
    assert state.position.ending is None
    state = play(state, "exhibit h1 pop", "pay gold5")
    assert (state.position.ending, turns_left(state)) == ("museum", 3)


@pytest.mark.parametrize(("left", "ending"), [(4, None), (3, "paintings"), (2, "paintings")])
def test_the_painting_deck_is_empty_once_its_last_card_is_dealt(left, ending):
    state = replace(gallery(table(RICH), "g1", "pop"), paintings=("nouveau",) * left)
    assert ended(play(state, "acquire g1 pop", "pay gold5")).position.ending == ending


def test_set_off_by_the_last_seats_refill_the_game_ends_with_that_turn():
    state = replace(gallery(table(), "g1", "pop"), paintings=("nouveau",))
    state = play(board(holding(state, 3, "gold5"), mover=3), "acquire g1 pop", "pay gold5")
    state, happened = played(state, "end")
    assert happened[-2:] == [events.EndSetOff("paintings"), events.GameEnded()]
    assert (ARTDECKO.to_move(state), ARTDECKO.turn(state)) == (None, 2)


@pytest.mark.parametrize(("rating", "ending"), [(66, None), (67, "rating"), (69, "rating")])
@pytest.mark.parametrize("purchase", ["g1 pop", "bank gold3-patron"])
def test_any_rating_that_reaches_70_sets_off_the_end(purchase, rating, ending):
    state = rated(table(RICH), pop=rating, gold=rating)
    assert play(state, f"acquire {purchase}", "pay gold5").position.ending == ending


def test_the_end_is_set_off_for_good_and_only_once():
    moves = ("acquire g4 pop", "pay gold5", "use gold3-critic pop", "acquire g4 pop", "pay gold5")
    state, happened = played(rated(table(RICH), pop=69), *moves)
    assert happened.count(events.EndSetOff("rating")) == 1
    assert turns_left(rated(state, pop=0)) == 3


def test_ten_rounds_with_nothing_acquired_or_exhibited_end_the_game():
    assert turns_left(table()) == 30
    assert turns_left(table(edition={"idle_rounds": 2})) == 6


@pytest.mark.parametrize("deal", ["acquire g1 pop", "exhibit h1 pop"])
def test_a_deal_starts_the_count_of_idle_rounds_anew(deal):
    state = board(table(RICH), round=10)
    assert turns_left(state) == 3
    assert turns_left(play(state, deal, "pay gold5")) == 33


def test_a_view_tells_how_near_each_ending_is():
    state = rated(hall(start(), "h1", hung="1:pop 2:pop"), surreal=31, gold=9)
    state = board(replace(state, paintings=state.paintings[5:]), round=7, last_deal=2)
    assert ARTDECKO.view(state, None).endings == (
        Progress("museum", 2, 12),
        Progress("paintings", 5, 48),
        Progress("rating", 31, 70),
        Progress("idle", 4, 10),
    )


NEAR = {
    "museum": lambda state: hall(
        hall(hall(state, "h3", hung="1:pop " * 2), "h4", hung="2:pop " * 4), "h5", hung="2:pop " * 4
    ),
    "rating": lambda state: rated(state, pop=60, surreal=62, gold=64),
    "paintings": lambda state: replace(state, paintings=state.paintings[:5]),
    "idle": lambda state: board(state, round=10, mover=2, actions=1),
}


@pytest.mark.parametrize("ending", NEAR)
def test_the_quick_look_misses_no_ending_however_many_moves_ahead(ending):
    foreseen = set()
    for seed in range(12):
        state, chance = NEAR[ending](start(2, seed)), Chance(seed)
        while not state.position.ending:
            first, moves = state, []
            while state.position.turn == first.position.turn:
                moves.append(chance.pick(ARTDECKO.legal_moves(state)))
                for before, ahead in ((state, []), (state, moves[-1:]), (first, moves)):
                    coming = ending_ahead(before, *ahead)
                    assert not coming or could_end(ARTDECKO.view(before, None), *ahead)
                    foreseen.add(coming)
                state, _ = ARTDECKO.apply(state, moves[-1])
    assert ending in foreseen


def test_the_quick_look_rules_out_every_move_while_the_end_is_far():
    state = table(RICH)
    view = ARTDECKO.view(state, None)
    assert not any(could_end(view, move) for move in ARTDECKO.legal_moves(state))
