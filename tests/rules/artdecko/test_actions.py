import itertools

import pytest
from msgspec.structs import replace

from rules.artdecko import ARTDECKO, events
from rules.artdecko.moves import End
from rules.artdecko.position import Hanging
from tests.rules.artdecko.tables import (
    board,
    discard,
    ended,
    gallery,
    hall,
    hand,
    legal,
    play,
    played,
    rated,
    table,
)

RICH = "gold5 gold5 gold5 gold5 pop"

# A turn


def test_a_turn_is_two_actions_which_may_be_the_same_and_there_is_no_passing():
    once = play(table(), "haggle pop")
    twice = play(once, "haggle gold1")
    assert not legal(table(), "end")
    assert not legal(once, "end")
    assert legal(twice) == legal(twice, "end")
    assert ARTDECKO.to_move(twice) == 1
    after = play(twice, "end")
    assert (ARTDECKO.to_move(after), ARTDECKO.turn(after), after.position.actions) == (2, 2, 2)


def test_with_an_empty_hand_the_other_action_lapses():
    assert legal(play(table("gold1"), "acquire g1 pop", "pay gold1")) == ["end"]


def test_haggling_discards_one_and_draws_two():
    state = play(table("gold1 pop", "gold5 surreal gold2"), "haggle pop")
    assert (hand(state), discard(state)) == ("gold1 gold5 surreal", "pop")
    assert state.cards[0].deck == ("gold2",)


# Acquiring


def test_declaring_changes_nothing_and_then_only_paying_is_legal():
    before = table("gold2 gold2-tip pop")
    state = play(before, "acquire g2 pop")
    assert board(state, due=None) == before
    assert legal(state) == ["pay gold2", "pay gold2-tip"]


def test_only_what_the_hand_can_pay_for_is_offered_and_each_once():
    assert legal(table("gold1 pop"), "acquire") == [
        "acquire g1 pop",
        "acquire g1 surreal",
        "acquire g2 pop",
        "acquire g2 surreal",
    ]


@pytest.mark.parametrize(("name", "rise"), [("g1", 3), ("g2", 4), ("g3", 5), ("g4", 6)])
def test_a_painting_goes_to_the_discard_pile_and_its_rating_rises(name, rise):
    state = play(table(RICH), f"acquire {name} surreal", "pay gold5")
    assert discard(state) == "gold5 surreal"
    assert state.position.gallery(name).paintings == ("pop", "pop")
    assert state.position.ratings == (0, 0, 0, rise, 0, 0)
    assert state.position.player(1).bought == ("surreal",)


def test_a_three_costs_5_raises_gold_and_is_replaced_at_once_while_any_are_left():
    before = replace(table(RICH), threes=("gold3-errand",))
    state = play(before, "acquire bank gold3-patron", "pay gold5")
    assert (state.position.threes, state.threes) == (("gold3-errand", "gold3-critic"), ())
    assert (state.position.rating("gold"), discard(state)) == (3, "gold3-patron gold5")
    state = play(state, "acquire bank gold3-errand", "pay gold5")
    assert state.position.threes == ("gold3-critic",)
    assert not legal(table("gold2 gold2"), "acquire bank")


def test_a_five_costs_8_raises_gold_and_can_run_out():
    state = play(board(table(RICH), fives=1), "acquire bank gold5", "pay gold5 gold5")
    assert (state.position.rating("gold"), state.position.fives) == (4, 0)
    assert not legal(state, "acquire bank gold5")
    assert not legal(table("gold5 gold2"), "acquire bank gold5")
    assert legal(table("gold5 gold2 gold1"), "acquire bank gold5")


@pytest.mark.parametrize("limited", [False, True])
def test_one_per_gallery_forbids_a_second_purchase_there_in_the_same_turn(limited):
    state = play(table(RICH, one_per_gallery=limited), "acquire g1 pop", "pay gold5")
    assert bool(legal(state, "acquire g1")) != limited
    assert legal(state, "acquire g2")
    assert legal(ended(state), "acquire g1")


def test_one_per_gallery_does_not_limit_the_bank():
    state = play(table(RICH, one_per_gallery=True), "acquire bank gold5", "pay gold5 gold5")
    assert legal(state, "acquire bank gold5")


# Exhibiting


def test_an_exhibit_leaves_the_deck_scores_the_highest_free_space_and_raises_the_rating():
    before = hall(table(RICH), "h1", "pop wild", hung="2:surreal")
    state = play(before, "exhibit h1 pop", "pay gold5")
    assert state.position.hall("h1").hung[-1] == Hanging(1, "pop", "pop", 7)
    assert state.position.hall("h1").invitations == ("wild",)
    assert "pop" not in state.cards[0].owned
    assert (state.position.rating("pop"), state.position.ribbons(1)) == (4, 8)
    assert dict(ARTDECKO.scores(state)[0].parts)["exhibits"] == 7


def test_an_edition_may_leave_the_rating_alone_on_an_exhibit():
    state = play(table(RICH, edition={"museum.rise": 0}), "exhibit h1 pop", "pay gold5")
    assert state.position.rating("pop") == 0


def test_a_wild_is_used_when_no_exact_invitation_is_open():
    state = play(table("gold5 nouveau"), "exhibit h1 nouveau", "pay gold5")
    assert state.position.hall("h1").invitations == ("pop", "surreal")


def test_a_painting_needs_an_invitation():
    state = hall(table("gold5 nouveau pop"), "h1", "pop pop surreal")
    assert legal(state, "exhibit h1") == ["exhibit h1 pop"]


def test_a_painting_cannot_help_pay_for_itself_but_its_twin_can():
    assert not legal(table("gold1 gold2 pop"), "exhibit")
    assert legal(play(table("gold1 gold2 pop pop"), "exhibit h1 pop")) == ["pay gold1 gold2 pop"]


def test_the_ninth_ribbon_is_the_last():
    state = hall(
        hall(table("gold5 gold5 pop pop"), "h4", hung="1:pop " * 4), "h5", hung="1:pop " * 4
    )
    assert not legal(play(state, "exhibit h1 pop", "pay gold5"), "exhibit")
    assert legal(play(hall(state, "h5", hung=""), "exhibit h1 pop", "pay gold5"), "exhibit")


# Paying


@pytest.mark.parametrize(
    ("rating", "pays"),
    [(0, 1), (5, 1), (6, 2), (13, 2), (14, 3), (24, 4), (35, 4), (36, 5), (50, 6), (70, 6)],
)
def test_a_painting_pays_by_its_rating_and_gold_pays_its_number(rating, pays):
    position = rated(table(), pop=rating, gold=rating).position
    cards = ("pop", "surreal", "gold1-rumour", "gold2", "gold3-errand", "gold5")
    assert [position.pays(card) for card in cards] == [pays, 1, 1, 2, 3, 5]


def test_payment_is_at_the_ratings_as_they_stood_and_the_next_at_the_new_ones():
    state = play(rated(table("pop pop pop"), pop=5), "acquire g2 pop")
    assert legal(state) == ["pay pop pop"]
    assert legal(play(state, "pay pop pop", "acquire g2 pop")) == ["pay pop"]


def test_there_is_no_change():
    state = play(table("gold1 gold5"), "acquire g2 pop", "pay gold5")
    assert legal(state, "acquire") == ["acquire g1 pop", "acquire g1 surreal"]


@pytest.mark.parametrize("price", range(14))
def test_the_legal_payments_are_just_those_with_no_card_to_spare(price):
    worth = {"gold1": 1, "gold2": 2, "gold2-tip": 2, "gold5": 5, "pop": 3}
    cards = ["gold1", "gold1", "gold2", "gold2-tip", "gold5", "pop", "pop"]
    state = gallery(rated(table(" ".join(cards)), pop=14), "g1", "pop", price=price)
    expected = {
        " ".join(("pay", *some))
        for count in range(len(cards) + 1)
        for some in itertools.combinations(cards, count)
        if (paid := sum(map(worth.get, some))) >= price
        and all(paid - worth[card] < price for card in some)
    }
    assert legal(play(state, "acquire g1 pop")) == sorted(expected)


# Ending the turn


def test_any_cards_may_be_dropped_and_the_hand_is_filled_to_five():
    state = board(table("gold2 pop pop", "gold5 " * 6), actions=0)
    drops = ["end", "end gold2", "end gold2 pop", "end gold2 pop pop", "end pop", "end pop pop"]
    assert legal(state) == drops
    state = play(state, "end pop")
    assert (hand(state), discard(state)) == ("gold2 gold5 gold5 gold5 pop", "pop")


def test_a_larger_hand_is_kept():
    assert hand(ended(table("pop " * 7))) == " ".join(["pop"] * 7)


def test_the_last_moves_of_a_turn_can_be_counted_and_indexed():
    moves = ARTDECKO.legal_moves(board(table("gold1 gold1 gold2-tip pop"), actions=0))
    assert [moves[index] for index in range(len(moves))] == list(moves)
    assert (moves[-1], moves[1:3]) == (list(moves)[-1], tuple(moves)[1:3])
    with pytest.raises(IndexError):
        moves[len(moves)]


def test_a_huge_hand_can_end_its_turn_without_every_way_being_listed():
    state = board(table("nouveau pop renaissance surreal impression gold5 gold1 " * 12), actions=0)
    assert len(ARTDECKO.legal_moves(state)) == 13**7
    assert End(("pop",) * 13) not in ARTDECKO.legal_moves(state)
    assert len(play(state, "end pop").cards[0].hand) == 83


def test_no_gallery_is_topped_up_while_none_is_empty():
    state = play(table(RICH), "acquire g1 pop", "pay gold5", "acquire g1 pop", "pay gold5", "end")
    assert state.position.gallery("g1").paintings == ("surreal",)


def test_an_empty_gallery_tops_up_all_and_alone_trades_its_price_for_the_next_higher():
    before = gallery(gallery(table(RICH), "g1", "pop pop"), "g3", "pop")
    state = ended(play(before, "acquire g3 pop", "pay gold5"))
    assert state.position.gallery("g1").paintings == ("pop", "pop", before.paintings[0])
    assert state.position.gallery("g3").paintings == before.paintings[1:4]
    assert [one.price for one in state.position.galleries] == [1, 2, 4, 4]
    assert state.position.reserve == (2, 3, 3, 5, 8)


def test_two_galleries_that_run_empty_trade_in_their_order():
    state = gallery(gallery(table(RICH), "g3", "pop", price=4), "g4", "pop")
    state = play(state, "acquire g4 pop", "pay gold5", "acquire g3 pop", "pay gold5", "end")
    assert [one.price for one in state.position.galleries] == [1, 2, 5, 8]


def test_a_price_stays_when_the_reserve_has_none_higher():
    state = ended(
        play(gallery(table(RICH), "g4", "pop", price=8), "acquire g4 pop", "pay gold5 gold5")
    )
    assert (state.position.gallery("g4").price, len(state.position.reserve)) == (8, 6)


def test_a_gallery_that_stays_empty_for_want_of_paintings_trades_only_once():
    state = replace(gallery(gallery(table(RICH), "g1", "pop"), "g2", "pop"), paintings=("nouveau",))
    state = ended(ended(play(state, "acquire g2 pop", "pay gold5")))
    first, second, *_ = state.position.galleries
    assert (first.paintings, second.paintings, second.price) == (("pop", "nouveau"), (), 3)


# Drawing


def test_an_empty_deck_is_shuffled_from_the_discard_pile_with_this_turns_cards():
    state, happened = played(table("gold1 pop", "gold5"), "haggle pop")
    assert hand(state) == "gold1 gold5 pop"
    assert happened[1:] == [
        events.Drew(1, 1, ("gold5",)),
        events.Shuffled(1, 1),
        events.Drew(1, 1, ("pop",)),
    ]


def test_the_discard_pile_waits_until_a_card_is_needed():
    state = play(table("gold1 pop", "gold5 gold5"), "haggle pop")
    assert (state.cards[0].deck, discard(state)) == ((), "pop")


def test_with_deck_and_discard_pile_empty_fewer_cards_are_drawn():
    assert hand(ended(table("pop", "gold2", "gold5"))) == "gold2 gold5 pop"


def test_each_shuffle_has_chance_of_its_own_from_the_seed():
    state = table("pop", "", "gold1 gold2 gold5 nouveau pop renaissance surreal impression")
    others = (state, replace(state, seed="other"), replace(state, shuffles=1))
    assert len({play(one, "haggle pop").cards[0] for one in (state, *others)}) == 3
    assert play(state, "haggle pop").shuffles == 1
